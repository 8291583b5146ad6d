package dev.reflag.domain.webhook;

import dev.reflag.domain.tree.Scope;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A receiver that is told about the exposures in a scope, or a mailbox that is told about its owner's projects.
 *
 * @param scope everything for a mailbox
 * @param shownUrl without the path and query, which often are a password; a mailbox's address
 * @param secrets as they are stored, which is encrypted
 * @param allowPrivate whether an instance admin has let it be on a private network or on loopback
 */
public record Subscription(
        UUID id,
        Scope scope,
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
        SLACK,
        /** For a mailbox. */
        EMAIL;

        public static final List<Format> OF_WEBHOOKS = List.of(STANDARD, SLACK);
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

    /** Its messages are not signed, and its address is no secret. */
    public static Subscription mailbox(String address, Instant created) {
        return new Subscription(
                UUID.randomUUID(),
                Scope.EVERYTHING,
                address,
                Format.EMAIL,
                new Secrets("", "", null, null),
                false,
                "owners",
                created);
    }

    public boolean isMailbox() {
        return format == Format.EMAIL;
    }

    @Override
    public String toString() {
        return (isMailbox() ? "mail " : "webhook ") + id + " to " + shownUrl;
    }
}
