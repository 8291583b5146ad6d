package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.ROLE_MAPPINGS;

import dev.reflag.application.store.RoleMappings;
import dev.reflag.domain.access.Role;
import dev.reflag.postgres.internal.schema.tables.records.RoleMappingsRecord;
import java.util.List;
import java.util.UUID;
import org.jooq.DSLContext;

/** The table {@code role_mappings}. */
record PostgresRoleMappings(DSLContext dsl) implements RoleMappings {
    @Override
    public void add(Mapping mapping) {
        dsl.executeInsert(new RoleMappingsRecord(
                mapping.id(), mapping.providerGroup(), mapping.role().name(), mapping.groupId(), mapping.created()));
    }

    @Override
    public List<Mapping> all() {
        return dsl.selectFrom(ROLE_MAPPINGS)
                .orderBy(ROLE_MAPPINGS.CREATED_AT)
                .fetch(row -> new Mapping(
                        row.getId(),
                        row.getProviderGroup(),
                        Role.valueOf(row.getRole()),
                        row.getGroupId(),
                        row.getCreatedAt()));
    }

    @Override
    public void remove(UUID id) {
        dsl.deleteFrom(ROLE_MAPPINGS).where(ROLE_MAPPINGS.ID.eq(id)).execute();
    }
}
