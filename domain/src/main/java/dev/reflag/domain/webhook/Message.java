package dev.reflag.domain.webhook;

import dev.reflag.domain.advisory.Exposure;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one subscriber is told at one time. It is stored until it is delivered, so its shape is a format.
 *
 * @param group the subscriber's; none for the instance
 * @param news none in a ping
 */
public record Message(
        Instant at, @Nullable String group, @Nullable News news) {
    /** The gravest thing in a message. */
    public enum Type {
        FOUND("exposure.found"),
        CLEARED("exposure.cleared"),
        LEFT("exposure.left"),
        PING("ping");

        private final String label;

        Type(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /**
     * How one advisory's exposures differ from what the subscriber was told before.
     *
     * @param left projects that were moved out of the group or deleted, by the path that the subscriber was told
     * @param standing all the advisory's exposures in the group, after this news
     */
    public record News(
            String advisory,
            String summary,
            Part<Exposure> found,
            Part<Cleared> cleared,
            Part<String> left,
            Standing standing) {}

    /**
     * @param total exposures
     * @param items the first ones
     */
    public record Part<T>(long total, long projects, List<T> items) {
        public Part {
            items = List.copyOf(items);
        }
    }

    /** A match that no longer counts as an exposure. */
    public record Cleared(Exposure exposure, Reason reason) {}

    /** Why a match no longer counts. */
    public enum Reason {
        WITHDRAWN,
        NARROWED,
        EXCEPTED
    }

    /** Counts of exposures. */
    public record Standing(long current, long past) {}

    public Type type() {
        if (news == null) {
            return Type.PING;
        }
        if (news.found().total() > 0) {
            return Type.FOUND;
        }
        return news.cleared().total() > 0 ? Type.CLEARED : Type.LEFT;
    }

    public @Nullable String advisory() {
        return news == null ? null : news.advisory();
    }
}
