package dev.reflag.application.store;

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
    record Token(UUID id, String name, Role role, @Nullable Long groupId, Instant created) {
        public Caller caller() {
            return new Caller(name, role, groupId);
        }
    }

    void add(Token token, String secretHash);

    Optional<Token> withHash(String secretHash);

    /** Those of the scope's groups, oldest first. Instance-wide ones are in the widest scope only. */
    List<Token> in(Scope scope);

    void remove(UUID id);
}
