package dev.reflag.application;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.webhooks.Subscriptions;
import dev.reflag.application.webhooks.WebhookSender.Kind;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.webhook.Subscription;
import dev.reflag.domain.webhook.WebhookUrl;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WebhookPaceTest extends WebhookUseCases {
    private static final Duration TICK = Duration.ofMillis(100);

    private final List<Instant> attempts = new ArrayList<>();

    @BeforeEach
    void uploadAPackageAndNoteTheAttempts() {
        done(upload("acme/api", "a@1.0.0"));
        answerWith(Kind.DELIVERED);
    }

    @Test
    void noMessageGoesToAReceiverBeforeItsRetryAfter() {
        UUID slow = subscribe("acme");
        answerWith(Kind.FAILED);
        sender.quiet = Duration.ofSeconds(120);
        publishFive();

        pass(Duration.ofSeconds(119));
        assertThat(attempts).hasSize(1);

        answerWith(Kind.DELIVERED);
        sender.quiet = Duration.ZERO;
        pass(Duration.ofSeconds(5));
        assertThat(heard(slow)).hasSize(5);
    }

    @Test
    void slackGetsOneMessageASecond() {
        reflag.webhooks()
                .subscribe(
                        ADMIN,
                        new Subscriptions.Request(
                                null,
                                null,
                                WebhookUrl.parse("https://slack.invalid/hush"),
                                Subscription.Format.SLACK,
                                false));
        publishFive();

        pass(Duration.ofSeconds(7));

        assertThat(attempts).hasSize(5);
        assertThat(IntStream.range(1, 5).mapToObj(i -> Duration.between(attempts.get(i - 1), attempts.get(i))))
                .allMatch(gap -> gap.toMillis() >= 1_000);
    }

    private void publishFive() {
        publish(IntStream.range(0, 5)
                .mapToObj(i -> advisory("MAL-" + i, listed("a", "1.0.0")))
                .toArray(Advisory[]::new));
    }

    private void answerWith(Kind kind) {
        sender.answer = delivery -> {
            attempts.add(store.now());
            return kind;
        };
    }

    private void pass(Duration time) {
        for (long tick = 0; tick < time.dividedBy(TICK); tick++) {
            work();
            store.advanceClock(TICK);
        }
    }
}
