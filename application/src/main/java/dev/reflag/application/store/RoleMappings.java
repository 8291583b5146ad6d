package dev.reflag.application.store;

import dev.reflag.domain.access.Role;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Which roles the members of the identity provider's groups have. A mapping goes with its group. */
public interface RoleMappings {
    /** @param groupId none means the whole instance */
    record Mapping(
            UUID id,
            String providerGroup,
            Role role,
            @Nullable Long groupId,
            Instant created) {}

    void add(Mapping mapping);

    /** Oldest first. */
    List<Mapping> all();

    void remove(UUID id);
}
