package dev.reflag.postgres;

import static dev.reflag.postgres.SqlArrays.isAny;
import static dev.reflag.postgres.internal.schema.Tables.PLACED_PROJECTS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_OCCURRENCE_REFS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_SNAPSHOTS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_SOURCES;
import static dev.reflag.postgres.internal.schema.Tables.WIDEST_ROW;

import dev.reflag.application.store.Refs;
import dev.reflag.application.work.Task;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.tree.Scope;
import dev.reflag.postgres.internal.schema.tables.SbomOccurrenceRefs;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;
import org.jspecify.annotations.Nullable;

/** Every statement here starts from an index on exactly the rows that it returns. */
record PostgresRefs(DSLContext dsl) implements Refs {
    private static final SbomOccurrenceRefs REFS = SBOM_OCCURRENCE_REFS;

    private record Stored(
            long id,
            long snapshotId,
            long versionId,
            String name,
            String version,
            @Nullable String purl,
            List<String> licenses) {}

    private record Origin(long projectId, String ref, String source) {}

    /** A batch shares either its versions or its snapshots, so each is read once here and not once a ref in a join. */
    @Override
    public List<Row> load(List<Long> ids) {
        List<Stored> refs = stored(ids);
        if (refs.isEmpty()) {
            return List.of();
        }
        Map<Long, Origin> origins = origins(refs);
        Map<Long, PackageVersion> releases = new ComponentVersions(dsl)
                .releases(refs.stream().map(Stored::versionId).collect(Collectors.toSet()));
        List<Row> rows = new ArrayList<>(refs.size());
        for (Stored ref : refs) {
            // Outside a snapshot, a ref's branch can have been deleted between the statements.
            Origin origin = origins.get(ref.snapshotId());
            if (origin != null) {
                rows.add(new Row(
                        ref.id(),
                        origin.projectId(),
                        origin.ref(),
                        origin.source(),
                        ref.versionId(),
                        Objects.requireNonNull(releases.get(ref.versionId())),
                        ref.name(),
                        ref.version(),
                        ref.purl(),
                        ref.licenses()));
            }
        }
        return rows;
    }

    private List<Stored> stored(List<Long> ids) {
        Field<String[]> licenses = RepeatedArrays.of(REFS.LICENSES);
        List<Field<?>> columns = List.of(
                REFS.ID, REFS.SNAPSHOT_ID, REFS.COMPONENT_VERSION_ID, REFS.NAME, REFS.VERSION, REFS.PURL, licenses);
        return dsl.select(columns)
                .from(IdRuns.of(ids.stream().mapToLong(Long::longValue)).rows(REFS, REFS.ID, columns))
                .fetch(row -> new Stored(
                        row.get(REFS.ID),
                        row.get(REFS.SNAPSHOT_ID),
                        row.get(REFS.COMPONENT_VERSION_ID),
                        row.get(REFS.NAME),
                        row.get(REFS.VERSION),
                        row.get(REFS.PURL),
                        List.of(row.get(licenses))));
    }

    /** By snapshot id. */
    private Map<Long, Origin> origins(List<Stored> refs) {
        List<Field<?>> columns =
                List.of(SBOM_SNAPSHOTS.ID, SBOM_SNAPSHOTS.PROJECT_ID, SBOM_SNAPSHOTS.REF, SBOM_SNAPSHOTS.SOURCE_ID);
        Field<String> source = DSL.field(
                DSL.select(SBOM_SOURCES.NAME).from(SBOM_SOURCES).where(SBOM_SOURCES.ID.eq(SBOM_SNAPSHOTS.SOURCE_ID)));
        return dsl.select(SBOM_SNAPSHOTS.ID, SBOM_SNAPSHOTS.PROJECT_ID, SBOM_SNAPSHOTS.REF, source)
                .from(IdRuns.of(refs.stream().mapToLong(Stored::snapshotId))
                        .rows(SBOM_SNAPSHOTS, SBOM_SNAPSHOTS.ID, columns))
                .collect(Collectors.toMap(
                        row -> row.get(SBOM_SNAPSHOTS.ID),
                        row -> new Origin(
                                row.get(SBOM_SNAPSHOTS.PROJECT_ID), row.get(SBOM_SNAPSHOTS.REF), row.get(source))));
    }

    @Override
    public List<Long> ids(long after, int limit) {
        return dsl.select(REFS.ID)
                .from(REFS)
                .where(REFS.ID.gt(after))
                .orderBy(REFS.ID)
                .limit(limit)
                .fetch(REFS.ID);
    }

    @Override
    public List<Owned> walk(Task.WalkRefs walk, int limit) {
        Field<Long> owner = switch (walk.owner()) {
            case VERSION -> REFS.COMPONENT_VERSION_ID;
            case SNAPSHOT -> REFS.SNAPSHOT_ID;
        };
        Table<?> owners = DSL.unnest(SqlArrays.arrayOf(owner, walk.ownerIds()))
                .withOrdinality()
                .as("owners", "id", "place");
        Field<Long> ownerId = DSL.field(DSL.name("owners", "id"), SQLDataType.BIGINT);
        Field<Long> place = DSL.field(DSL.name("owners", "place"), SQLDataType.BIGINT);
        Field<Long> afterRef =
                DSL.when(place.eq(DSL.inline(1L)), walk.afterRef()).otherwise(DSL.inline(0L));
        // A row comparison pins the plan to the owner's index. With "id > ?" the planner may walk the primary key
        // through the whole table instead, hoping to meet the owner's rows early.
        Table<?> found = DSL.select(REFS.ID)
                .from(REFS)
                .where(DSL.row(owner, REFS.ID).gt(ownerId, afterRef), owner.le(ownerId), inScope(walk.scope()))
                .orderBy(owner, REFS.ID)
                .limit(limit)
                .asTable(REFS);
        return dsl.select(ownerId, REFS.ID)
                .from(owners)
                .crossJoin(DSL.lateral(found))
                .orderBy(place, REFS.ID)
                .limit(limit)
                .fetch(row -> new Owned(row.get(ownerId), row.get(REFS.ID)));
    }

    private static Condition inScope(Scope scope) {
        if (scope.equals(Scope.EVERYTHING)) {
            return DSL.noCondition();
        }
        return REFS.SNAPSHOT_ID.in(DSL.select(SBOM_SNAPSHOTS.ID)
                .from(SBOM_SNAPSHOTS)
                .join(PLACED_PROJECTS)
                .on(PLACED_PROJECTS.ID.eq(SBOM_SNAPSHOTS.PROJECT_ID))
                .where(ScopeCondition.placedProjects(scope)));
    }

    @Override
    public Map<Long, Long> countByVersion(Collection<Long> versionIds) {
        if (versionIds.isEmpty()) {
            return Map.of();
        }
        Field<Long> count = DSL.count().coerce(SQLDataType.BIGINT);
        return dsl.select(REFS.COMPONENT_VERSION_ID, count)
                .from(REFS)
                .where(isAny(REFS.COMPONENT_VERSION_ID, versionIds))
                .groupBy(REFS.COMPONENT_VERSION_ID)
                .fetchMap(REFS.COMPONENT_VERSION_ID, count);
    }

    @Override
    public Map<Long, Details> details(Collection<Long> ids) {
        return dsl.select(REFS.ID, REFS.PATH)
                .select(Provenances.COLUMNS)
                .from(REFS)
                .where(isAny(REFS.ID, ids))
                .fetchMap(REFS.ID, row -> new Details(List.of(row.get(REFS.PATH)), Provenances.of(row)));
    }

    @Override
    public long widestOf(List<Long> ids) {
        Field<Integer> width = DSL.octetLength(REFS.NAME)
                .plus(DSL.octetLength(REFS.VERSION))
                .plus(DSL.coalesce(DSL.octetLength(REFS.PURL), DSL.inline(0)))
                .plus(DSL.octetLength(REFS.LICENSES.cast(String.class)));
        return dsl.select(DSL.coalesce(DSL.max(width), DSL.inline(0)))
                .from(IdRuns.of(ids.stream().mapToLong(Long::longValue))
                        .rows(REFS, REFS.ID, List.of(REFS.NAME, REFS.VERSION, REFS.PURL, REFS.LICENSES)))
                .fetchSingle()
                .value1();
    }

    @Override
    public long widestRow() {
        return dsl.select(DSL.max(WIDEST_ROW.BYTES))
                .from(WIDEST_ROW)
                .fetchSingle()
                .value1();
    }
}
