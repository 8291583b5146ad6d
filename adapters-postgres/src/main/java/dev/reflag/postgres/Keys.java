package dev.reflag.postgres;

import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.UUID;

/** Fixed-size keys for text of any length. They are stored, so how they are made is a format. */
final class Keys {
    private static final ThreadLocal<MessageDigest> SHA_256 = ThreadLocal.withInitial(() -> {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    });

    private Keys() {}

    static UUID of(PackageId id) {
        return of(id.type(), id.name());
    }

    static UUID of(PackageVersion release) {
        return of(release.id().type(), release.id().name(), release.version());
    }

    /** The first 128 bits of the SHA-256 of the parts, each ended by NUL, which stored text never holds. */
    static UUID of(String... parts) {
        MessageDigest digest = SHA_256.get();
        for (String part : parts) {
            digest.update(part.getBytes(StandardCharsets.UTF_8));
            digest.update((byte) 0);
        }
        ByteBuffer hash = ByteBuffer.wrap(digest.digest());
        return new UUID(hash.getLong(), hash.getLong());
    }
}
