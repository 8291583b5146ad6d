package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.SBOM_PAST_COMMITS;

import dev.reflag.application.store.PastCommits;
import dev.reflag.domain.upload.Moment;
import java.time.Instant;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jooq.Records;

/** The table {@code sbom_past_commits}. */
record PostgresPastCommits(DSLContext dsl) implements PastCommits {
    @Override
    public void add(long snapshotId, String commit, Instant at) {
        dsl.insertInto(SBOM_PAST_COMMITS)
                .set(SBOM_PAST_COMMITS.SNAPSHOT_ID, snapshotId)
                .set(SBOM_PAST_COMMITS.COMMIT_ID, commit)
                .set(SBOM_PAST_COMMITS.AS_OF, at)
                .onConflictDoNothing()
                .execute();
    }

    @Override
    public Optional<Instant> timeOf(long snapshotId, String commit) {
        return dsl.select(SBOM_PAST_COMMITS.AS_OF)
                .from(SBOM_PAST_COMMITS)
                .where(SBOM_PAST_COMMITS.SNAPSHOT_ID.eq(snapshotId), SBOM_PAST_COMMITS.COMMIT_ID.eq(commit))
                .fetchOptional(SBOM_PAST_COMMITS.AS_OF);
    }

    @Override
    public Optional<Moment> firstAfter(long snapshotId, Instant time) {
        return dsl.select(SBOM_PAST_COMMITS.AS_OF, SBOM_PAST_COMMITS.COMMIT_ID)
                .from(SBOM_PAST_COMMITS)
                .where(SBOM_PAST_COMMITS.SNAPSHOT_ID.eq(snapshotId), SBOM_PAST_COMMITS.AS_OF.gt(time))
                .orderBy(SBOM_PAST_COMMITS.AS_OF)
                .limit(1)
                .fetchOptional(Records.mapping(Moment::new));
    }
}
