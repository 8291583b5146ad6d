package dev.reflag.application.testing;

import dev.reflag.application.store.RoleMappings;
import java.util.List;
import java.util.UUID;

record InMemoryRoleMappings(Tables tables) implements RoleMappings {
    @Override
    public void add(Mapping mapping) {
        tables.roleMappings.put(mapping.id(), mapping);
    }

    @Override
    public List<Mapping> all() {
        return List.copyOf(tables.roleMappings.values());
    }

    @Override
    public void remove(UUID id) {
        tables.roleMappings.remove(id);
    }
}
