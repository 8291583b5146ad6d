package dev.reflag.application.testing;

import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.advisory.Match;
import dev.reflag.domain.webhook.Message;
import java.time.Instant;
import java.util.List;

/** Sample webhook messages. */
public final class Messages {
    private static final Instant MARCH = Instant.parse("2026-03-01T10:00:00Z");

    private Messages() {}

    /** One with every part, in which the text is the advisory's summary and the package's name. */
    public static Message everything(String advisory, String text) {
        Exposure exposure = new Exposure(
                advisory,
                "acme/api",
                "main",
                "lock",
                "npm",
                text,
                "1.0.0",
                Match.LISTED,
                Exposure.State.PAST,
                MARCH,
                MARCH.plusSeconds(3_600),
                "c1",
                "c2",
                MARCH.plusSeconds(5_400),
                "c3",
                List.of("express"),
                false,
                false,
                true,
                false,
                null);
        return new Message(
                MARCH.plusSeconds(7_200),
                "acme",
                null,
                new Message.News(
                        advisory,
                        text,
                        new Message.Part<>(250, 40, List.of(exposure)),
                        new Message.Part<>(1, 1, List.of(new Message.Cleared(exposure, Message.Reason.NARROWED))),
                        new Message.Part<>(2, 1, List.of("acme/tool")),
                        new Message.Standing(200, 50)));
    }
}
