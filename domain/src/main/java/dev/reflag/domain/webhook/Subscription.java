package dev.reflag.domain.webhook;

import dev.reflag.domain.tree.Scope;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A receiver that is told about the exposures of a group and all below it.
 *
 * @param groupId none means the whole instance
 * @param secret signs its messages
 * @param allowPrivate whether an instance admin has let it be on a private network or on loopback
 */
public record Subscription(
        UUID id,
        @Nullable Long groupId,
        WebhookUrl url,
        Format format,
        String secret,
        boolean allowPrivate,
        String author,
        Instant created) {
    public static final String SECRET_PREFIX = "whsec_";

    /** How the body of a message is written. */
    public enum Format {
        STANDARD,
        SLACK
    }

    public Scope scope() {
        return Scope.group(groupId);
    }

    @Override
    public String toString() {
        return "webhook " + id + " to " + url;
    }
}
