package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.INDEX_STATE;

import dev.reflag.application.store.Generations;
import dev.reflag.postgres.internal.schema.tables.records.IndexStateRecord;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** The clock is a column and not a sequence, which can hand out a number again after a crash. */
record PostgresGenerations(DSLContext dsl) implements Generations {
    @Override
    public State state() {
        return stateOf(dsl.fetchSingle(INDEX_STATE));
    }

    @Override
    public State lock() {
        return stateOf(dsl.selectFrom(INDEX_STATE).forUpdate().fetchSingle());
    }

    @Override
    public State nextVersion(long floor) {
        return stateOf(dsl.update(INDEX_STATE)
                .set(
                        INDEX_STATE.VERSION,
                        DSL.greatest(INDEX_STATE.VERSION, DSL.val(floor)).plus(1))
                .returning()
                .fetchSingle());
    }

    @Override
    public void save(@Nullable String live, @Nullable Build build) {
        dsl.update(INDEX_STATE)
                .set(INDEX_STATE.LIVE, live)
                .set(INDEX_STATE.BUILD, build == null ? null : build.generation())
                .set(
                        INDEX_STATE.BUILD_PHASE,
                        build == null ? null : build.phase().name())
                .set(INDEX_STATE.BUILD_CHANGE_ID, build == null ? null : build.changeId())
                .execute();
    }

    private static State stateOf(IndexStateRecord row) {
        return new State(
                row.getInstallation(),
                row.getVersion(),
                row.getLive(),
                row.getBuild() == null
                        ? null
                        : new Build(row.getBuild(), Phase.valueOf(row.getBuildPhase()), row.getBuildChangeId()));
    }
}
