package dev.reflag.application.testing;

import dev.reflag.application.store.Coverage;
import java.time.Instant;
import java.util.Map;
import java.util.Set;

record InMemoryCoverage(Tables tables) implements Coverage {
    @Override
    public void recordImport(Set<String> purlTypes) {
        purlTypes.forEach(type -> tables.imports.put(type, tables.now()));
    }

    @Override
    public Map<String, Instant> lastImports() {
        return Map.copyOf(tables.imports);
    }
}
