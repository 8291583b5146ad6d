package dev.reflag.domain;

import java.time.Instant;

/** The end of a token or an exception. */
public final class Expiry {
    private static final Instant LATEST = Instant.parse("9999-01-01T00:00:00Z");

    private Expiry() {}

    public static void check(Instant expires, Instant now) {
        if (!expires.isAfter(now) || expires.isAfter(LATEST)) {
            throw Refusal.invalid("the expiry " + expires + " must lie in the future, before the year 9999");
        }
    }
}
