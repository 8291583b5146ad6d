package dev.reflag.messaging.webhook;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.domain.Text;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.webhook.Message;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A message for Slack's incoming webhooks, as {@code text} alone, which the chat servers that copy them read too.
 * Users' text stands in code spans that it cannot end, where neither markup, links nor mentions count.
 */
final class SlackBody {
    private static final int LINES_PER_PART = 10;
    private static final int LONGEST_TEXT = 200;
    private static final Pattern LINE_BREAKS_AND_CONTROLS = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

    private SlackBody() {}

    static ObjectNode of(Message message) {
        String place = message.group() == null ? "this instance" : quoted(message.group());
        Message.News news = message.news();
        String text = news == null ? "Reflag will post here about malware in " + place + "." : text(news, place);
        return JsonNodeFactory.instance
                .objectNode()
                .put("text", text)
                .put("unfurl_links", false)
                .put("unfurl_media", false);
    }

    private static String text(Message.News news, String place) {
        List<String> lines = new ArrayList<>();
        lines.add("*Malware advisory* " + quoted(news.advisory())
                + (news.summary().isBlank() ? "" : ": " + quoted(news.summary())));
        addPart(lines, "*Exposure found*", news.found(), news.found().total(), SlackBody::line);
        addPart(
                lines,
                "*Cleared*",
                news.cleared(),
                news.cleared().total(),
                cleared -> line(cleared.exposure()) + ": " + StandardBody.label(cleared.reason()));
        addPart(
                lines,
                "*Moved away or deleted, and possibly still exposed*",
                news.left(),
                news.left().projects(),
                SlackBody::quoted);
        lines.add("Exposures to this advisory in " + place + ": "
                + news.standing().current() + " current, " + news.standing().past() + " past.");
        return String.join("\n", lines);
    }

    private static <T> void addPart(
            List<String> lines, String title, Message.Part<T> part, long all, Function<T, String> line) {
        if (all == 0) {
            return;
        }
        lines.add(title + " (" + count(part.total(), "exposure") + " in " + count(part.projects(), "project") + ")");
        List<T> shown = part.items().stream().limit(LINES_PER_PART).toList();
        shown.forEach(item -> lines.add("• " + line.apply(item)));
        if (all > shown.size()) {
            lines.add("• and " + (all - shown.size()) + " more");
        }
    }

    private static String line(Exposure exposure) {
        Instant removed = exposure.removedAt();
        String release = exposure.version() == null ? exposure.name() : exposure.name() + "@" + exposure.version();
        return quoted(exposure.project()) + " " + quoted(exposure.ref()) + " " + quoted(exposure.source()) + ": "
                + quoted(release)
                + " (" + StandardBody.label(exposure.state()) + ", " + StandardBody.label(exposure.match())
                + ") seen from "
                + moment(exposure.firstSeen(), exposure.firstCommit()) + " to "
                + moment(exposure.lastSeen(), exposure.lastCommit())
                + (removed == null ? "" : ", removed " + moment(removed, exposure.removedCommit()));
    }

    private static String moment(Instant time, @Nullable String commit) {
        return time.truncatedTo(ChronoUnit.SECONDS) + (commit == null ? "" : " " + quoted(commit));
    }

    private static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    private static String quoted(String text) {
        String cut = Text.storable(text, LONGEST_TEXT) + (text.length() > LONGEST_TEXT ? "…" : "");
        String oneLine =
                LINE_BREAKS_AND_CONTROLS.matcher(cut).replaceAll(" ").strip().replace('`', '\'');
        return "`"
                + (oneLine.isEmpty() ? "?" : oneLine)
                        .replace("&", "&amp;")
                        .replace("<", "&lt;")
                        .replace(">", "&gt;") + "`";
    }
}
