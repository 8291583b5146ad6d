package dev.reflag.postgres;

import static dev.reflag.postgres.SqlArrays.isAny;
import static dev.reflag.postgres.internal.schema.Tables.HISTORY_GAPS;
import static dev.reflag.postgres.internal.schema.Tables.PLACED_PROJECTS;
import static dev.reflag.postgres.internal.schema.Tables.PROJECTS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_OCCURRENCE_REFS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_REF_HISTORY;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_SNAPSHOTS;
import static dev.reflag.postgres.internal.schema.Tables.SCANNED_BRANCHES;

import dev.reflag.application.store.Scans;
import dev.reflag.domain.history.Scan;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.upload.Moment;
import dev.reflag.postgres.internal.schema.tables.records.HistoryGapsRecord;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.Records;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** The tables {@code scanned_branches} and {@code history_gaps}, and what a scan changes in the inventory. */
record PostgresScans(Session session) implements Scans {
    @Override
    public List<Scan.Branch> branches(long projectId) {
        return session.dsl()
                .select(
                        SCANNED_BRANCHES.REF,
                        SCANNED_BRANCHES.COMMIT_ID,
                        SCANNED_BRANCHES.COMMIT_TIME,
                        SCANNED_BRANCHES.CUT_AT)
                .from(SCANNED_BRANCHES)
                .where(SCANNED_BRANCHES.PROJECT_ID.eq(projectId))
                .fetch(Records.mapping(Scan.Branch::new));
    }

    @Override
    public void setBranches(long projectId, List<Scan.Branch> read, Collection<String> forgotten) {
        List<String> replaced = Stream.concat(forgotten.stream(), read.stream().map(Scan.Branch::ref))
                .toList();
        session.dsl()
                .deleteFrom(SCANNED_BRANCHES)
                .where(SCANNED_BRANCHES.PROJECT_ID.eq(projectId), isAny(SCANNED_BRANCHES.REF, replaced))
                .execute();
        Copy copy = new Copy(session.connection(), SCANNED_BRANCHES);
        read.forEach(branch -> copy.row(projectId, branch.ref(), branch.commit(), branch.time(), branch.cutAt()));
        copy.flush();
    }

    @Override
    public Map<PackageVersion, Long> versionIds(List<Dependency> dependencies) {
        List<ComponentVersions.Ids> ids = session.resolve(dependencies);
        Map<PackageVersion, Long> byRelease = new HashMap<>();
        for (int i = 0; i < ids.size(); i++) {
            byRelease.put(dependencies.get(i).packageVersion(), ids.get(i).version());
        }
        return byRelease;
    }

    @Override
    public List<Row> rows(long projectId, String source, @Nullable Set<String> refs, Collection<Long> versionIds) {
        return new ScannedStays(session, projectId, source).rows(refs, versionIds);
    }

    @Override
    public void edit(long projectId, String source, Edits edits) {
        new ScannedStays(session, projectId, source).edit(edits);
    }

    @Override
    public void place(Collection<Long> snapshotIds, Moment commit) {
        session.dsl()
                .update(SBOM_SNAPSHOTS)
                .set(SBOM_SNAPSHOTS.SCANNED, true)
                .set(SBOM_SNAPSHOTS.LAST_SEEN, Session.CLOCK)
                .set(SBOM_SNAPSHOTS.LAST_COMMIT, commit.commit())
                .set(SBOM_SNAPSHOTS.AS_OF, commit.at())
                .set(
                        SBOM_SNAPSHOTS.COMMIT_TIME,
                        DSL.least(DSL.val(commit.at(), SBOM_SNAPSHOTS.COMMIT_TIME), Session.CLOCK))
                .where(isAny(SBOM_SNAPSHOTS.ID, snapshotIds))
                .execute();
    }

    @Override
    public void dropInherited(long projectId, String ref, String otherRef) {
        var own = SBOM_REF_HISTORY;
        var other = SBOM_REF_HISTORY.as("other");
        var refs = SBOM_OCCURRENCE_REFS;
        session.dsl()
                .deleteFrom(own)
                .where(
                        own.PROJECT_ID.eq(projectId),
                        own.REF.eq(ref),
                        DSL.exists(DSL.selectOne()
                                        .from(other)
                                        .where(
                                                other.PROJECT_ID.eq(projectId),
                                                other.REF.eq(otherRef),
                                                other.SOURCE_ID.eq(own.SOURCE_ID),
                                                other.COMPONENT_VERSION_ID.eq(own.COMPONENT_VERSION_ID),
                                                other.FIRST_COMMIT.eq(own.FIRST_COMMIT),
                                                other.REMOVED_AT.ge(own.LAST_SEEN)))
                                .orExists(DSL.selectOne()
                                        .from(SBOM_SNAPSHOTS)
                                        .join(refs)
                                        .on(refs.SNAPSHOT_ID.eq(SBOM_SNAPSHOTS.ID))
                                        .where(
                                                SBOM_SNAPSHOTS.PROJECT_ID.eq(projectId),
                                                SBOM_SNAPSHOTS.REF.eq(otherRef),
                                                SBOM_SNAPSHOTS.SOURCE_ID.eq(own.SOURCE_ID),
                                                refs.COMPONENT_VERSION_ID.eq(own.COMPONENT_VERSION_ID),
                                                refs.FIRST_COMMIT.eq(own.FIRST_COMMIT))))
                .execute();
    }

    @Override
    public void addGaps(long projectId, List<Scan.Gap> gaps) {
        for (Scan.Gap gap : gaps) {
            HistoryGapsRecord row = new HistoryGapsRecord(
                    projectId, gap.source(), gap.began().commit(), gap.began().at(), gap.ended(), gap.reason());
            session.dsl()
                    .insertInto(HISTORY_GAPS)
                    .set(row)
                    .onConflict(HISTORY_GAPS.PROJECT_ID, HISTORY_GAPS.SOURCE, HISTORY_GAPS.COMMIT_ID)
                    .doUpdate()
                    .set(row)
                    .execute();
        }
    }

    @Override
    public List<Scan.Gap> gaps(long projectId) {
        return session.dsl()
                .selectFrom(HISTORY_GAPS)
                .where(HISTORY_GAPS.PROJECT_ID.eq(projectId))
                .orderBy(HISTORY_GAPS.BEGAN_AT.desc())
                .fetch(row -> new Scan.Gap(
                        row.getSource(),
                        new Moment(row.getBeganAt(), row.getCommitId()),
                        row.getEndedAt(),
                        row.getReason()));
    }

    @Override
    public Optional<Instant> uploadsSince(long projectId) {
        return session.dsl()
                .select(PROJECTS.UPLOADS_SINCE)
                .from(PROJECTS)
                .where(PROJECTS.ID.eq(projectId))
                .fetchOptional(PROJECTS.UPLOADS_SINCE);
    }

    @Override
    public List<String> knownOnlyAfter(Scope scope, @Nullable Instant time) {
        Condition scanned = DSL.exists(DSL.selectOne()
                .from(SCANNED_BRANCHES)
                .where(
                        SCANNED_BRANCHES.PROJECT_ID.eq(PLACED_PROJECTS.ID),
                        SCANNED_BRANCHES.REF.eq(PLACED_PROJECTS.DEFAULT_REF),
                        SCANNED_BRANCHES.CUT_AT.isNull().or(SCANNED_BRANCHES.CUT_AT.le(time))));
        Condition uploaded = DSL.exists(DSL.selectOne()
                .from(PROJECTS)
                .where(PROJECTS.ID.eq(PLACED_PROJECTS.ID), PROJECTS.UPLOADS_SINCE.le(time)));
        Condition erased = DSL.exists(DSL.selectOne()
                .from(PROJECTS)
                .where(
                        PROJECTS.ID.eq(PLACED_PROJECTS.ID),
                        time == null ? PROJECTS.HISTORY_KEPT_FROM.isNotNull() : PROJECTS.HISTORY_KEPT_FROM.gt(time)));
        return projects(scope, scanned.or(uploaded).not().or(erased));
    }

    @Override
    public List<String> withGaps(Scope scope, @Nullable Instant from, @Nullable Instant to) {
        return projects(
                scope,
                PLACED_PROJECTS.ID.in(DSL.select(HISTORY_GAPS.PROJECT_ID)
                        .from(HISTORY_GAPS)
                        .where(
                                from == null ? DSL.noCondition() : HISTORY_GAPS.ENDED_AT.ge(from),
                                to == null ? DSL.noCondition() : HISTORY_GAPS.BEGAN_AT.le(to))));
    }

    @Override
    public Optional<Instant> keptFrom(long projectId) {
        return session.dsl()
                .select(PROJECTS.HISTORY_KEPT_FROM)
                .from(PROJECTS)
                .where(PROJECTS.ID.eq(projectId))
                .fetchOptional(PROJECTS.HISTORY_KEPT_FROM);
    }

    private List<String> projects(Scope scope, Condition condition) {
        return session.dsl()
                .select(PLACED_PROJECTS.PATH)
                .from(PLACED_PROJECTS)
                .where(ScopeCondition.placedProjects(scope), condition)
                .orderBy(PLACED_PROJECTS.PATH.collate("C"))
                .fetch(PLACED_PROJECTS.PATH);
    }
}
