package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.ADVISORY_MATCHES;
import static dev.reflag.postgres.internal.schema.Tables.CHANGES;
import static dev.reflag.postgres.internal.schema.Tables.EXEMPTIONS;
import static dev.reflag.postgres.internal.schema.Tables.FIRST_MATCHES;
import static dev.reflag.postgres.internal.schema.Tables.MATCH_STATE;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_COMPONENTS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_COMPONENT_VERSIONS;

import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Matches;
import dev.reflag.application.work.EventKind;
import dev.reflag.domain.advisory.Match;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.tree.Scope;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Record;
import org.jooq.Record1;
import org.jooq.Result;
import org.jooq.Select;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;
import org.jspecify.annotations.Nullable;

/** The tables {@code advisory_matches} and {@code match_state}. */
record PostgresMatches(Session session) implements Matches {
    private static final String LOCK = "matches";
    static final Condition UNVERSIONED = ADVISORY_MATCHES.MATCH.eq(DSL.inline(Match.UNVERSIONED.name()));

    /** Whether a row of {@code exemptions} counts now. */
    static final Condition IN_FORCE = EXEMPTIONS
            .ENDED_AT
            .isNull()
            .and(EXEMPTIONS.EXPIRES_AT.gt(DSL.function("statement_timestamp", SQLDataType.INSTANT)));

    @Override
    public void lockShared() {
        session.lock(LOCK, true);
    }

    @Override
    public void lockExclusive() {
        session.lock(LOCK, false);
    }

    @Override
    public List<Inventory.StoredVersion> takeNewVersions() {
        return session.takeNewVersions();
    }

    @Override
    public List<Inventory.StoredVersion> versions(long after, int limit) {
        return versions(SqlArrays.isAny(
                SBOM_COMPONENT_VERSIONS.ID,
                DSL.select(SBOM_COMPONENT_VERSIONS.ID)
                        .from(SBOM_COMPONENT_VERSIONS)
                        .where(SBOM_COMPONENT_VERSIONS.ID.gt(after))
                        .orderBy(SBOM_COMPONENT_VERSIONS.ID)
                        .limit(limit)));
    }

    @Override
    public List<Inventory.StoredVersion> versions(Collection<Long> ids) {
        return ids.isEmpty() ? List.of() : versions(SqlArrays.isAny(SBOM_COMPONENT_VERSIONS.ID, ids));
    }

    @Override
    public List<Inventory.StoredVersion> matchedBy(@Nullable Collection<String> advisories) {
        return versions(matched(
                advisories == null ? DSL.noCondition() : SqlArrays.isAny(ADVISORY_MATCHES.ADVISORY_XID, advisories)));
    }

    @Override
    public List<Row> on(Collection<Long> versionIds) {
        return session.dsl()
                .selectFrom(ADVISORY_MATCHES)
                .where(SqlArrays.isAny(ADVISORY_MATCHES.COMPONENT_VERSION_ID, versionIds))
                .fetch(row -> new Row(
                        new Exposures.Hit(
                                row.getAdvisoryXid(), row.getComponentVersionId(), Match.valueOf(row.getMatch())),
                        Set.of(row.getExemptionIds())));
    }

    @Override
    public void replace(Collection<Long> versionIds, List<Row> rows) {
        if (!versionIds.isEmpty()) {
            session.dsl()
                    .deleteFrom(ADVISORY_MATCHES)
                    .where(SqlArrays.isAny(ADVISORY_MATCHES.COMPONENT_VERSION_ID, versionIds))
                    .execute();
        }
        Copy copy = new Copy(
                session.connection(),
                ADVISORY_MATCHES,
                ADVISORY_MATCHES.COMPONENT_VERSION_ID,
                ADVISORY_MATCHES.ADVISORY_XID,
                ADVISORY_MATCHES.MATCH,
                ADVISORY_MATCHES.EXEMPTION_IDS);
        rows.forEach(row -> copy.row(
                row.hit().versionId(), row.hit().advisory(), row.hit().match(), List.copyOf(row.exemptions())));
        copy.flush();
        if (!rows.isEmpty()) {
            Unnested<Row> made = new Unnested<>("made", rows);
            session.dsl()
                    .insertInto(
                            FIRST_MATCHES,
                            FIRST_MATCHES.COMPONENT_VERSION_ID,
                            FIRST_MATCHES.ADVISORY_XID,
                            FIRST_MATCHES.FLAGS,
                            FIRST_MATCHES.MATCHED_AT)
                    .select(DSL.select(
                                    made.column(
                                            FIRST_MATCHES.COMPONENT_VERSION_ID,
                                            row -> row.hit().versionId()),
                                    made.column(
                                            FIRST_MATCHES.ADVISORY_XID,
                                            row -> row.hit().advisory()),
                                    made.column(
                                            FIRST_MATCHES.FLAGS,
                                            row -> row.hit().match().flags()),
                                    DSL.val(session.now(), FIRST_MATCHES.MATCHED_AT))
                            .from(made.table()))
                    .onConflictDoNothing()
                    .execute();
        }
    }

    @Override
    public List<Label> labels(Collection<Long> versionIds) {
        return versionIds.isEmpty()
                ? List.of()
                : labels(SqlArrays.isAny(ADVISORY_MATCHES.COMPONENT_VERSION_ID, versionIds));
    }

    @Override
    public List<Label> labels() {
        return labels(DSL.noCondition());
    }

    @Override
    public List<Inventory.StoredVersion> inFlight(boolean moving) {
        Select<Record1<Instant>> oldestDisplacement = DSL.select(DSL.min(CHANGES.CREATED_AT))
                .from(CHANGES)
                .where(
                        UnsettledChanges.reaching(List.of(EventKind.Reach.PLACES, EventKind.Reach.PROJECTS)),
                        CHANGES.SETTLED_AT.isNull());
        Condition expired = DSL.arrayOverlap(
                ADVISORY_MATCHES.EXEMPTION_IDS,
                exemptionIds(EXEMPTIONS.ENDED_AT.isNull().andNot(IN_FORCE)));
        // A group's exception goes with its group, so it is known by not being a project's.
        Condition ofGroup =
                DSL.not(exemptionIds(EXEMPTIONS.PROJECT_ID.isNotNull()).contains(ADVISORY_MATCHES.EXEMPTION_IDS));
        Select<Record1<Long>> ids = reflagged(CHANGES.SETTLED_AT.isNull())
                .unionAll(reflagged(CHANGES.SETTLED_AT.ge(oldestDisplacement)))
                .unionAll(DSL.select(ADVISORY_MATCHES.COMPONENT_VERSION_ID)
                        .from(ADVISORY_MATCHES)
                        .where(hasAny(ADVISORY_MATCHES.EXEMPTION_IDS), moving ? expired.or(ofGroup) : expired));
        return versions(SqlArrays.isAny(SBOM_COMPONENT_VERSIONS.ID, ids));
    }

    @Override
    public long revision() {
        return session.dsl().fetchSingle(MATCH_STATE).getRevision();
    }

    @Override
    public void raiseRevision() {
        session.dsl()
                .update(MATCH_STATE)
                .set(MATCH_STATE.REVISION, MATCH_STATE.REVISION.plus(1))
                .execute();
    }

    /** Written as the condition of {@code matches_by_exemption} is, so that the planner can use that index. */
    static Condition hasAny(Field<UUID[]> exemptionIds) {
        return exemptionIds.ne(DSL.field("'{}'", UUID[].class));
    }

    private static Select<Record1<Long>> reflagged(Condition changes) {
        return DSL.select(SqlArrays.elementsOf(CHANGES.VERSION_IDS, SBOM_COMPONENT_VERSIONS.ID))
                .from(CHANGES)
                .where(UnsettledChanges.reaching(List.of(EventKind.Reach.FLAGS)), changes);
    }

    private static Field<UUID[]> exemptionIds(Condition condition) {
        return DSL.array(DSL.select(EXEMPTIONS.ID).from(EXEMPTIONS).where(condition));
    }

    private static Condition matched(Condition condition) {
        return SqlArrays.isAny(
                SBOM_COMPONENT_VERSIONS.ID,
                DSL.selectDistinct(ADVISORY_MATCHES.COMPONENT_VERSION_ID)
                        .from(ADVISORY_MATCHES)
                        .where(condition));
    }

    private List<Inventory.StoredVersion> versions(Condition condition) {
        return session.dsl()
                .select(
                        SBOM_COMPONENT_VERSIONS.ID,
                        SBOM_COMPONENTS.PURL_TYPE,
                        SBOM_COMPONENTS.NAME,
                        SBOM_COMPONENT_VERSIONS.VERSION)
                .from(SBOM_COMPONENT_VERSIONS)
                .join(SBOM_COMPONENTS)
                .on(SBOM_COMPONENTS.ID.eq(SBOM_COMPONENT_VERSIONS.COMPONENT_ID))
                .where(condition)
                .orderBy(SBOM_COMPONENT_VERSIONS.ID)
                .fetch(row -> new Inventory.StoredVersion(row.get(SBOM_COMPONENT_VERSIONS.ID), release(row)));
    }

    private List<Label> labels(Condition condition) {
        Result<? extends Record> rows = session.dsl()
                .select(
                        SBOM_COMPONENTS.PURL_TYPE,
                        SBOM_COMPONENTS.NAME,
                        SBOM_COMPONENT_VERSIONS.VERSION,
                        ADVISORY_MATCHES.ADVISORY_XID,
                        ADVISORY_MATCHES.EXEMPTION_IDS)
                .from(ADVISORY_MATCHES)
                .join(SBOM_COMPONENT_VERSIONS)
                .on(SBOM_COMPONENT_VERSIONS.ID.eq(ADVISORY_MATCHES.COMPONENT_VERSION_ID))
                .join(SBOM_COMPONENTS)
                .on(SBOM_COMPONENTS.ID.eq(SBOM_COMPONENT_VERSIONS.COMPONENT_ID))
                .where(UNVERSIONED.not(), condition)
                .fetch();
        Set<UUID> exemptionIds = rows.stream()
                .flatMap(row -> Stream.of(row.get(ADVISORY_MATCHES.EXEMPTION_IDS)))
                .collect(Collectors.toSet());
        Map<UUID, Scope> inForce = exemptionIds.isEmpty()
                ? Map.of()
                : session.dsl()
                        .selectFrom(EXEMPTIONS)
                        .where(SqlArrays.isAny(EXEMPTIONS.ID, exemptionIds), IN_FORCE)
                        .fetchMap(EXEMPTIONS.ID, row -> new Scope(row.getGroupId(), row.getProjectId()));
        return rows.map(row -> new Label(
                release(row),
                row.get(ADVISORY_MATCHES.ADVISORY_XID),
                Stream.of(row.get(ADVISORY_MATCHES.EXEMPTION_IDS))
                        .map(inForce::get)
                        .filter(Objects::nonNull)
                        .collect(Collectors.toSet())));
    }

    private static PackageVersion release(Record row) {
        return new PackageVersion(
                new PackageId(row.get(SBOM_COMPONENTS.PURL_TYPE), row.get(SBOM_COMPONENTS.NAME)),
                row.get(SBOM_COMPONENT_VERSIONS.VERSION));
    }
}
