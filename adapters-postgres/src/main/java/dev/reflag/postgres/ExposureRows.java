package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.ADVISORY_MATCHES;
import static dev.reflag.postgres.internal.schema.Tables.EXEMPTIONS;
import static dev.reflag.postgres.internal.schema.Tables.PROJECTS;
import static dev.reflag.postgres.internal.schema.Tables.RECORDED_PROJECTS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_OCCURRENCE_REFS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_REF_HISTORY;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_SNAPSHOTS;

import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Matches;
import dev.reflag.domain.advisory.Circumstances;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.tree.Scope;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.DataType;
import org.jooq.Field;
import org.jooq.Record;
import org.jooq.Select;
import org.jooq.SelectConditionStep;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;
import org.jspecify.annotations.Nullable;

/**
 * The exposures that pass a filter, as a table: the matches joined with the refs and the history. Places come from the
 * projects, so a move counts at once.
 */
final class ExposureRows {
    static final Field<String> ADVISORY = column("advisory", SQLDataType.CLOB);
    static final Field<String> MATCH = column("match", SQLDataType.CLOB);
    static final Field<Long> VERSION_ID = column("version_id", SQLDataType.BIGINT);
    static final Field<Long> REF_ID = column("ref_id", SQLDataType.BIGINT);
    static final Field<Long> PROJECT_ID = column("project_id", SQLDataType.BIGINT);
    static final Field<String> PROJECT = column("project", SQLDataType.CLOB);
    static final Field<Boolean> DELETED = column("deleted", SQLDataType.BOOLEAN);
    static final Field<Long> SOURCE_ID = column("source_id", SQLDataType.BIGINT);
    static final Field<String> REF = column("ref", SQLDataType.CLOB);
    static final Field<String> NAME = column("name", SQLDataType.CLOB);
    static final Field<String> VERSION = column("version", SQLDataType.CLOB);
    static final Field<String[]> PATH = column("path", SQLDataType.CLOB.array());
    static final Field<Instant> FIRST_SEEN = column("first_seen", SQLDataType.INSTANT);
    static final Field<String> FIRST_COMMIT = column("first_commit", SQLDataType.CLOB);
    static final Field<Instant> LAST_SEEN = column("last_seen", SQLDataType.INSTANT);
    static final Field<String> LAST_COMMIT = column("last_commit", SQLDataType.CLOB);
    static final Field<Instant> REMOVED_AT = column("removed_at", SQLDataType.INSTANT);
    static final Field<String> REMOVED_COMMIT = column("removed_commit", SQLDataType.CLOB);
    static final Field<Boolean> DEV = column("dev", SQLDataType.BOOLEAN);
    static final Field<Boolean> ON_DEFAULT_REF = column("on_default_ref", SQLDataType.BOOLEAN);
    static final Field<Boolean> ARCHIVED = column("is_archived", SQLDataType.BOOLEAN);
    static final Field<Boolean> EXCEPTED = column("excepted", SQLDataType.BOOLEAN);

    static final Field<Instant> STORED_AT = column("stored_at", SQLDataType.INSTANT);

    private static final Field<Long> MATCHED_VERSION = column("matched_version_id", SQLDataType.BIGINT);
    private static final Field<UUID[]> EXEMPTION_IDS = column("exemption_ids", SQLDataType.UUID.array());
    private static final Field<Instant> LEFT_AT = column("left_at", SQLDataType.INSTANT);

    /** Up to so many exposures in all are read sooner than a group is measured. */
    private static final int FEW = 500;

    /** Reaching a ref through a match costs about as much as passing over this many of a project's own. */
    private static final int PASSED_PER_MATCH = 4;

    private final DSLContext dsl;
    private final Exposures.Filter filter;
    private final Table<?> matches;

    ExposureRows(DSLContext dsl, Exposures.Selection selection, Exposures.Filter filter) {
        this.dsl = dsl;
        this.filter = filter;
        this.matches = selection instanceof Exposures.Given given ? given(given) : stored((Exposures.Stored) selection);
    }

    private ExposureRows(DSLContext dsl, Table<?> matches, Exposures.Filter filter) {
        this.dsl = dsl;
        this.filter = filter;
        this.matches = matches;
    }

    /** Leaves out the matches that no exception concerns. */
    ExposureRows withExemptions() {
        return new ExposureRows(
                dsl,
                DSL.selectFrom(matches)
                        .where(PostgresMatches.hasAny(EXEMPTION_IDS))
                        .asTable("m"),
                filter);
    }

    /** Has the columns of this class, and the excepted rows too. */
    Table<?> table() {
        boolean fromProjects = startsFromProjects();
        Select<Record> held = matched(current(), SBOM_SNAPSHOTS.PROJECT_ID, SBOM_SNAPSHOTS.REF, fromProjects);
        if (filter.state() != Exposure.State.CURRENT) {
            held = held.unionAll(matched(past(), SBOM_REF_HISTORY.PROJECT_ID, SBOM_REF_HISTORY.REF, fromProjects));
        }
        Table<Record> found = held.asTable("found");
        Field<UUID[]> exemptionIds = found.field(EXEMPTION_IDS);
        Condition excepted = PostgresMatches.hasAny(exemptionIds)
                .and(DSL.exists(DSL.selectOne()
                        .from(EXEMPTIONS)
                        .where(
                                EXEMPTIONS.ID.eq(DSL.any(exemptionIds)),
                                PostgresMatches.IN_FORCE,
                                EXEMPTIONS
                                        .PROJECT_ID
                                        .eq(RECORDED_PROJECTS.ID)
                                        .or(EXEMPTIONS.GROUP_ID.eq(DSL.any(RECORDED_PROJECTS.TRAVERSAL_IDS))))));
        return DSL.select(
                        found.asterisk(),
                        RECORDED_PROJECTS.PATH.as(PROJECT),
                        DSL.field(RECORDED_PROJECTS.DELETED_AT.isNotNull()).as(DELETED),
                        DSL.coalesce(LEFT_AT, RECORDED_PROJECTS.DELETED_AT).as(REMOVED_AT),
                        DSL.field(excepted).as(EXCEPTED),
                        DSL.field(REF.eq(RECORDED_PROJECTS.DEFAULT_REF)).as(ON_DEFAULT_REF),
                        RECORDED_PROJECTS.ARCHIVED.as(ARCHIVED))
                .from(found)
                .join(RECORDED_PROJECTS)
                .on(RECORDED_PROJECTS.ID.eq(PROJECT_ID))
                .where(ScopeCondition.recordedProjects(filter), circumstances(filter.circumstances()))
                .asTable("exposed");
    }

    /** Commit times can run backwards, so an exposure reaches from the earliest of its times to the latest. */
    private static Condition circumstances(Circumstances asked) {
        Field<Instant> removed = DSL.coalesce(LEFT_AT, RECORDED_PROJECTS.DELETED_AT);
        return DSL.and(
                given(
                        asked.from(),
                        from -> DSL.or(
                                removed.isNull(),
                                removed.gt(from),
                                DSL.greatest(FIRST_SEEN, LAST_SEEN).ge(from))),
                given(
                        asked.to(),
                        to -> DSL.least(FIRST_SEEN, LAST_SEEN, removed).le(to)),
                given(
                        asked.defaultRef(),
                        wanted ->
                                DSL.field(REF.eq(RECORDED_PROJECTS.DEFAULT_REF)).eq(wanted)),
                given(asked.archived(), RECORDED_PROJECTS.ARCHIVED::eq),
                given(asked.dev(), wanted -> DSL.coalesce(DEV, false).eq(wanted)));
    }

    private static <T> Condition given(@Nullable T wanted, Function<T, Condition> condition) {
        return wanted == null ? DSL.noCondition() : condition.apply(wanted);
    }

    /** A project's refs are few. For a group, it takes the shorter way, and counts no further than it needs to tell. */
    private boolean startsFromProjects() {
        Scope scope = filter.scope();
        if (scope.groupId() == null) {
            return scope.projectId() != null;
        }
        if (!matchesReach(FEW)) {
            return false;
        }
        long refs = dsl.select(DSL.coalesce(DSL.sum(SBOM_SNAPSHOTS.COMPONENTS), BigDecimal.ZERO))
                .from(SBOM_SNAPSHOTS)
                .where(inScope(SBOM_SNAPSHOTS.PROJECT_ID))
                .fetchSingle()
                .value1()
                .longValue();
        return refs / PASSED_PER_MATCH <= FEW || matchesReach(refs / PASSED_PER_MATCH);
    }

    /** Whether the matches have so many refs, current and past, in all groups together. */
    private boolean matchesReach(long refs) {
        Table<?> reached = DSL.lateral(DSL.selectOne()
                .from(SBOM_OCCURRENCE_REFS)
                .where(SBOM_OCCURRENCE_REFS.COMPONENT_VERSION_ID.eq(MATCHED_VERSION))
                .unionAll(DSL.selectOne()
                        .from(SBOM_REF_HISTORY)
                        .where(SBOM_REF_HISTORY.COMPONENT_VERSION_ID.eq(MATCHED_VERSION)))
                .limit(refs)
                .asTable("reached"));
        return dsl.fetchCount(DSL.selectOne().from(matches, reached).limit(refs)) == refs;
    }

    /** Left to itself, the planner may read every project's refs of a matching version to find those of a few. */
    private Select<Record> matched(
            SelectConditionStep<? extends Record> refs,
            Field<Long> projectId,
            Field<String> ref,
            boolean fromProjects) {
        SelectConditionStep<? extends Record> wanted =
                refs.and(filter.ref() == null ? DSL.noCondition() : ref.eq(filter.ref()));
        Table<?> held = (fromProjects ? wanted.and(inScope(projectId)).offset(DSL.inline(0)) : wanted).asTable("held");
        return DSL.select(held.fields())
                .select(matches.fields())
                .from(matches)
                .join(held)
                .on(VERSION_ID.eq(MATCHED_VERSION));
    }

    private SelectConditionStep<? extends Record> current() {
        // A deleted project's refs are past from its deletion on, and reach the history a little later.
        Condition state = filter.state() != Exposure.State.PAST
                ? DSL.noCondition()
                : SqlArrays.isAny(
                        SBOM_SNAPSHOTS.PROJECT_ID,
                        DSL.select(PROJECTS.ID).from(PROJECTS).where(PROJECTS.DELETED_AT.isNotNull()));
        return DSL.select(
                        SBOM_OCCURRENCE_REFS.ID.as(REF_ID),
                        SBOM_OCCURRENCE_REFS.COMPONENT_VERSION_ID.as(VERSION_ID),
                        SBOM_SNAPSHOTS.PROJECT_ID.as(PROJECT_ID),
                        SBOM_SNAPSHOTS.SOURCE_ID.as(SOURCE_ID),
                        SBOM_SNAPSHOTS.REF.as(REF),
                        SBOM_OCCURRENCE_REFS.NAME.as(NAME),
                        SBOM_OCCURRENCE_REFS.VERSION.as(VERSION),
                        SBOM_OCCURRENCE_REFS.PATH.as(PATH),
                        SBOM_OCCURRENCE_REFS.DEV.as(DEV),
                        SBOM_OCCURRENCE_REFS.STORED_AT.as(STORED_AT),
                        SBOM_OCCURRENCE_REFS.FIRST_SEEN.as(FIRST_SEEN),
                        SBOM_OCCURRENCE_REFS.FIRST_COMMIT.as(FIRST_COMMIT),
                        SBOM_SNAPSHOTS.AS_OF.as(LAST_SEEN),
                        SBOM_SNAPSHOTS.LAST_COMMIT.as(LAST_COMMIT),
                        DSL.castNull(LEFT_AT).as(LEFT_AT),
                        DSL.castNull(REMOVED_COMMIT).as(REMOVED_COMMIT))
                .from(SBOM_OCCURRENCE_REFS)
                .join(SBOM_SNAPSHOTS)
                .on(SBOM_SNAPSHOTS.ID.eq(SBOM_OCCURRENCE_REFS.SNAPSHOT_ID))
                .where(state);
    }

    private static SelectConditionStep<? extends Record> past() {
        return DSL.select(
                        SBOM_REF_HISTORY.ID.as(REF_ID),
                        SBOM_REF_HISTORY.COMPONENT_VERSION_ID.as(VERSION_ID),
                        SBOM_REF_HISTORY.PROJECT_ID.as(PROJECT_ID),
                        SBOM_REF_HISTORY.SOURCE_ID.as(SOURCE_ID),
                        SBOM_REF_HISTORY.REF.as(REF),
                        SBOM_REF_HISTORY.NAME.as(NAME),
                        SBOM_REF_HISTORY.VERSION.as(VERSION),
                        SBOM_REF_HISTORY.PATH.as(PATH),
                        SBOM_REF_HISTORY.DEV.as(DEV),
                        SBOM_REF_HISTORY.STORED_AT.as(STORED_AT),
                        SBOM_REF_HISTORY.FIRST_SEEN.as(FIRST_SEEN),
                        SBOM_REF_HISTORY.FIRST_COMMIT.as(FIRST_COMMIT),
                        SBOM_REF_HISTORY.LAST_SEEN.as(LAST_SEEN),
                        SBOM_REF_HISTORY.LAST_COMMIT.as(LAST_COMMIT),
                        SBOM_REF_HISTORY.REMOVED_AT.as(LEFT_AT),
                        SBOM_REF_HISTORY.REMOVED_COMMIT.as(REMOVED_COMMIT))
                .from(SBOM_REF_HISTORY)
                .where(DSL.noCondition());
    }

    private Condition inScope(Field<Long> projectId) {
        Long only = filter.scope().projectId();
        return only != null && filter.formerProjects().isEmpty()
                ? projectId.eq(only)
                : SqlArrays.isAny(
                        projectId,
                        DSL.select(RECORDED_PROJECTS.ID)
                                .from(RECORDED_PROJECTS)
                                .where(ScopeCondition.recordedProjects(filter)));
    }

    private static Table<?> stored(Exposures.Stored stored) {
        Set<String> advisories = stored.advisories();
        return DSL.select(
                        ADVISORY_MATCHES.ADVISORY_XID.as(ADVISORY),
                        ADVISORY_MATCHES.COMPONENT_VERSION_ID.as(MATCHED_VERSION),
                        ADVISORY_MATCHES.MATCH.as(MATCH),
                        ADVISORY_MATCHES.EXEMPTION_IDS.as(EXEMPTION_IDS))
                .from(ADVISORY_MATCHES)
                .where(
                        advisories == null
                                ? DSL.noCondition()
                                : SqlArrays.isAny(ADVISORY_MATCHES.ADVISORY_XID, advisories),
                        stored.unversionedOnly() ? PostgresMatches.UNVERSIONED : DSL.noCondition())
                .asTable("m");
    }

    private static Table<?> given(Exposures.Given given) {
        Unnested<Matches.Row> rows = new Unnested<>("given", given.rows());
        return DSL.select(
                        rows.column(ADVISORY, row -> row.hit().advisory()).as(ADVISORY),
                        rows.column(MATCHED_VERSION, row -> row.hit().versionId())
                                .as(MATCHED_VERSION),
                        rows.column(MATCH, row -> row.hit().match().name()).as(MATCH),
                        rows.arrayColumn(EXEMPTION_IDS, row -> List.copyOf(row.exemptions()))
                                .as(EXEMPTION_IDS))
                .from(rows.table())
                .asTable("m");
    }

    private static <T> Field<T> column(String name, DataType<T> type) {
        return DSL.field(DSL.name(name), type);
    }
}
