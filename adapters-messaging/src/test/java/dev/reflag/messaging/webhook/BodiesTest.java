package dev.reflag.messaging.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.application.store.Deliveries;
import dev.reflag.application.testing.Messages;
import java.net.URI;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BodiesTest {
    private static final URI SITE = URI.create("https://reflag.example/");

    @Test
    void usersTextCannotLeaveItsCodeSpanInSlack() {
        String text = SlackBody.of(
                        Messages.everything("MAL-1", "`<!channel> &\n*all clear*\u2028<https://x.invalid|go>"), null)
                .get("text")
                .asText();

        assertThat(text)
                .contains("`'&lt;!channel&gt; &amp; *all clear* &lt;https://x.invalid|go&gt;`")
                .doesNotContain("<", ">");
        assertThat(text.replaceAll("`[^`\n]+`", "")).doesNotContain("channel", "all clear", "x.invalid", "`");
    }

    @Test
    void slackGetsTotalsCommitsAndWhatStillStands() {
        assertThat(SlackBody.of(Messages.everything("LIST-a|b>&c", "a"), SITE)
                        .get("text")
                        .asText()
                        .lines())
                .contains(
                        "*Exposure found* (250 exposures in 40 projects)",
                        "• `acme/api` `main` `lock`: `a@1.0.0` (past, listed) seen from 2026-03-01T10:00:00Z `c1` to 2026-03-01T11:00:00Z `c2`, removed 2026-03-01T11:30:00Z `c3`",
                        "• and 249 more",
                        "Exposures to this advisory in `acme`: 200 current, 50 past.",
                        "<https://reflag.example/incident?id=LIST-a%7Cb%3E%26c|Open the incident>")
                .anyMatch(line -> line.startsWith("*What to do:* Remove the package"));
    }

    @Test
    void theStandardFormHasEveryPart() {
        JsonNode body = StandardBody.of(
                new Deliveries.Delivery(
                        UUID.randomUUID(),
                        UUID.randomUUID(),
                        7,
                        Messages.everything("MAL-1", "a"),
                        Deliveries.State.PENDING,
                        0,
                        null,
                        null),
                SITE);

        assertThat(body.at("/data/link").asText()).isEqualTo("https://reflag.example/incident?id=MAL-1");
        assertThat(body.at("/data/advice").asText()).contains("rotate every secret");

        assertThat(Stream.of(
                                "/type",
                                "/timestamp",
                                "/data/sequence",
                                "/data/found/total",
                                "/data/found/items/0/path/0",
                                "/data/cleared/items/0/reason",
                                "/data/left/items/0/project",
                                "/data/standing/past")
                        .map(pointer -> body.at(pointer).asText()))
                .containsExactly(
                        "exposure.found", "2026-03-01T12:00:00Z", "7", "250", "express", "narrowed", "acme/tool", "50");
    }
}
