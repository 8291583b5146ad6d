package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.INDEX_STATE;

import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.migration.Context;
import org.flywaydb.core.api.migration.JavaMigration;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/**
 * Format 2: gives all that format 1 stored the identity that the readers give it today. It runs on the tables of format
 * 1, so it and its parts name every column that they touch. Rows are streamed, and changed by a fixed number of joins.
 */
final class IdentityMigration implements JavaMigration {
    @Override
    public MigrationVersion getVersion() {
        return MigrationVersion.fromVersion("2");
    }

    @Override
    public String getDescription() {
        return "mended identities";
    }

    @Override
    public @Nullable Integer getChecksum() {
        return null;
    }

    @Override
    public boolean canExecuteInTransaction() {
        return true;
    }

    @Override
    public void migrate(Context context) {
        DSLContext dsl = Session.dsl(context.getConnection());
        MendedRefs.collect(context.getConnection());
        new RefMending(dsl).run();
        new AdvisoryMending(dsl).run();
        new WorkMending(dsl).run();
        abandonIndexes(dsl);
    }

    /**
     * Their names and flags follow the former rules, so they could answer that an exposure does not exist. Search says
     * that it is incomplete until the index keeper has built another.
     */
    private static void abandonIndexes(DSLContext dsl) {
        dsl.update(INDEX_STATE)
                .setNull(INDEX_STATE.LIVE)
                .setNull(INDEX_STATE.BUILD)
                .setNull(INDEX_STATE.BUILD_PHASE)
                .setNull(INDEX_STATE.BUILD_CHANGE_ID)
                .execute();
    }
}
