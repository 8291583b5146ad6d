package dev.reflag.messaging.feed;

import dev.reflag.domain.Refusal;
import dev.reflag.messaging.internal.Excerpt;

/** A file of the feed could not be read. A later poll tries again. */
final class FeedFailure extends Exception {
    private static final long serialVersionUID = 1L;

    FeedFailure(String message) {
        super(message);
    }

    FeedFailure(String file, Exception cause) {
        super(
                file + " cannot be read: "
                        + (cause instanceof Refusal ? "" : cause.getClass().getSimpleName() + ": ")
                        + Excerpt.causeOf(cause),
                cause);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
