package dev.reflag.application.store;

import dev.reflag.domain.access.Actor;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.tree.Scope;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Access tokens. Only a hash of the secret is stored. */
public interface Tokens {
    /** @param groupId none means the whole instance */
    record Token(
            UUID id,
            String name,
            Role role,
            @Nullable Long groupId,
            Instant created,
            @Nullable Instant expires,
            @Nullable Instant lastUsed) {
        public boolean isExpired(Instant now) {
            return expires != null && !now.isBefore(expires);
        }

        public Caller caller() {
            return new Caller(Actor.token(id, name), role, groupId);
        }
    }

    void add(Token token, String secretHash);

    Optional<Token> withHash(String secretHash);

    /** Those of the scope's groups, oldest first. Instance-wide ones are in the widest scope only. */
    List<Token> in(Scope scope);

    /** Does nothing if the token is gone, or somebody else is writing it. */
    void recordUse(UUID id, Instant at);

    void remove(UUID id);
}
