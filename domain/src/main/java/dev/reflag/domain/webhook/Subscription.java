package dev.reflag.domain.webhook;

import dev.reflag.domain.tree.Scope;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A receiver that is told about the exposures of a group and all below it.
 *
 * @param groupId none means the whole instance
 * @param shownUrl without the path and query, which often are a password
 * @param secrets as they are stored, which is encrypted
 * @param allowPrivate whether an instance admin has let it be on a private network or on loopback
 */
public record Subscription(
        UUID id,
        @Nullable Long groupId,
        String shownUrl,
        Format format,
        Secrets secrets,
        boolean allowPrivate,
        String author,
        Instant created) {
    public static final String SECRET_PREFIX = "whsec_";

    /** How the body of a message is written. */
    public enum Format {
        STANDARD,
        SLACK
    }

    /**
     * @param signing signs its messages
     * @param previous signs them too until {@code previousUntil}, which gives the receiver time to change over
     */
    public record Secrets(
            String url,
            String signing,
            @Nullable String previous,
            @Nullable Instant previousUntil) {
        public Secrets map(UnaryOperator<String> each) {
            return new Secrets(
                    each.apply(url),
                    each.apply(signing),
                    previous == null ? null : each.apply(previous),
                    previousUntil);
        }

        public List<String> signingAt(Instant now) {
            return previous != null && previousUntil != null && now.isBefore(previousUntil)
                    ? List.of(signing, previous)
                    : List.of(signing);
        }

        @Override
        public String toString() {
            return "Secrets";
        }
    }

    public Scope scope() {
        return Scope.group(groupId);
    }

    @Override
    public String toString() {
        return "webhook " + id + " to " + shownUrl;
    }
}
