package dev.reflag.application.forges;

import java.time.Duration;

/** A forge gave no whole answer. The message is in Reflag's own words, and holds no secret. */
public final class ForgeFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Duration quiet;

    public ForgeFailure(String message) {
        this(message, Duration.ZERO);
    }

    /** @param quiet for how long the forge has asked to be left alone */
    public ForgeFailure(String message, Duration quiet) {
        super(message);
        this.quiet = quiet;
    }

    public Duration quiet() {
        return quiet;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
