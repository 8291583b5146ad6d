package dev.reflag.domain.webhook;

import dev.reflag.domain.advisory.Exposure;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one subscriber is told at one time. It is stored until it is delivered, so its shape is a format.
 *
 * @param group the subscriber's, if it is for one
 * @param project likewise
 * @param news none in a ping
 */
public record Message(
        Instant at,
        @Nullable String group,
        @Nullable String project,
        @Nullable News news) {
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

    /** Whether none of the subscriber's exposures to the advisory is left. */
    public boolean leavesNothing() {
        return news != null && news.standing().current() + news.standing().past() == 0;
    }

    /** What the reader should do. None for a ping. */
    public @Nullable String advice() {
        String rotate = "rotate every secret that their builds and developers' machines could reach,"
                + " and record the response in the incident. A new exposure reopens a response that was closed.";
        return switch (type()) {
            case FOUND ->
                Objects.requireNonNull(news).standing().current() > 0
                        ? "Remove the package from these projects, " + rotate
                        : "The package has left these projects, but may have run while it was there. Check the times, "
                                + rotate;
            case CLEARED ->
                leavesNothing()
                        ? "These matches no longer count. If you opened a response for them, close it as not affected."
                        : "Only the cleared matches no longer count; others still stand. See in the incident which projects still need work.";
            case LEFT -> "These projects may still be exposed. Make sure that whoever has them now knows.";
            case PING -> null;
        };
    }

    /** The incident's page, at the address where people reach Reflag. None for a ping. */
    public @Nullable String link(URI site) {
        return news == null
                ? null
                : site.resolve("/incident?id=" + URLEncoder.encode(news.advisory(), StandardCharsets.UTF_8))
                        .toString();
    }

    public @Nullable String advisory() {
        return news == null ? null : news.advisory();
    }
}
