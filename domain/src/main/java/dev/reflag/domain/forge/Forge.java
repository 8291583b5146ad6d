package dev.reflag.domain.forge;

import java.time.Instant;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A connected forge.
 *
 * @param groupId the group below which its tree is mirrored; none means the top
 */
public record Forge(
        UUID id, ForgeAddress address, @Nullable Long groupId, Secrets secrets, Instant created, Polls polls) {
    /**
     * Both are encrypted.
     *
     * @param access a token or a private key
     * @param hook none if no hook is accepted
     */
    public record Secrets(String access, @Nullable String hook) {
        public Secrets map(UnaryOperator<String> change) {
            return new Secrets(change.apply(access), hook == null ? null : change.apply(hook));
        }

        @Override
        public String toString() {
            return "(secrets)";
        }
    }

    /**
     * @param listed when it was last listed in full
     * @param staleAt from when on that is too long ago
     * @param error why the last poll failed, if it did
     * @param quietUntil it has asked to be left alone until then
     */
    public record Polls(
            @Nullable Instant listed,
            Instant staleAt,
            @Nullable String error,
            Instant next,
            Instant quietUntil) {
        public Polls dueAt(Instant time) {
            return new Polls(listed, staleAt, error, time, quietUntil);
        }

        public Polls failed(String reason) {
            return new Polls(listed, staleAt, reason, next, quietUntil);
        }

        public Polls quiet(Instant until) {
            return new Polls(listed, staleAt, error, next, until.isAfter(quietUntil) ? until : quietUntil);
        }
    }

    public boolean isStale(Instant now) {
        return !now.isBefore(polls.staleAt());
    }

    public Forge with(Polls changed) {
        return new Forge(id, address, groupId, secrets, created, changed);
    }

    public Forge with(Secrets changed) {
        return new Forge(id, address, groupId, changed, created, polls);
    }
}
