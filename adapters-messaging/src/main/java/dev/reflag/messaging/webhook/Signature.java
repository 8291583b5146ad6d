package dev.reflag.messaging.webhook;

import dev.reflag.application.access.Hmac;
import dev.reflag.domain.webhook.Subscription;
import java.nio.charset.StandardCharsets;
import java.util.Base64;

/** The symmetric scheme of Standard Webhooks 1.0: HMAC-SHA256 over {@code id.timestamp.body}. */
final class Signature {
    private Signature() {}

    static String of(String secret, String messageId, long epochSecond, byte[] body) {
        byte[] key = Base64.getDecoder().decode(secret.substring(Subscription.SECRET_PREFIX.length()));
        byte[] head = (messageId + "." + epochSecond + ".").getBytes(StandardCharsets.UTF_8);
        return "v1," + Base64.getEncoder().encodeToString(Hmac.sha256(key, head, body));
    }
}
