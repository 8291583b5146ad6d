package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.ECOSYSTEM_IMPORTS;

import dev.reflag.application.store.Coverage;
import dev.reflag.postgres.internal.schema.tables.records.EcosystemImportsRecord;
import java.time.Instant;
import java.util.Map;
import java.util.Set;

/** The table {@code ecosystem_imports}. */
record PostgresCoverage(Session session) implements Coverage {
    @Override
    public void recordImport(Set<String> purlTypes) {
        if (purlTypes.isEmpty()) {
            return;
        }
        Instant now = session.now();
        session.dsl()
                .insertInto(ECOSYSTEM_IMPORTS)
                .set(purlTypes.stream()
                        .sorted()
                        .map(type -> new EcosystemImportsRecord(type, now))
                        .toList())
                .onConflict(ECOSYSTEM_IMPORTS.PURL_TYPE)
                .doUpdate()
                .set(ECOSYSTEM_IMPORTS.IMPORTED_AT, now)
                .execute();
    }

    @Override
    public Map<String, Instant> lastImports() {
        return session.dsl()
                .selectFrom(ECOSYSTEM_IMPORTS)
                .fetchMap(ECOSYSTEM_IMPORTS.PURL_TYPE, ECOSYSTEM_IMPORTS.IMPORTED_AT);
    }
}
