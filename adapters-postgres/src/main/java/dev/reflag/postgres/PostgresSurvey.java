package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.NAMESPACES;
import static dev.reflag.postgres.internal.schema.Tables.PROJECTS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_COMPONENTS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_COMPONENT_VERSIONS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_OCCURRENCE_REFS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_SNAPSHOTS;

import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Survey;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.tree.Scope;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jooq.Condition;
import org.jooq.Cursor;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Name;
import org.jooq.Record1;
import org.jooq.Record2;
import org.jooq.Record3;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;
import org.jspecify.annotations.Nullable;

/** Reads snapshots and not their refs, and only those of the projects that may be in doubt. */
record PostgresSurvey(DSLContext dsl) implements Survey {
    private static final int ROWS_AT_ONCE = 2_000;

    @Override
    public List<Kind> kinds(Scope scope, @Nullable String ref, Instant staleBefore, Predicate<Set<String>> doubtful) {
        if (ref != null || scope.projectId() != null) {
            return kinds(ScopeCondition.of(scope), ref, staleBefore);
        }
        Select<Record1<Long>> suspect = mayBeInDoubt(staleBefore, doubtful);
        return dsl.fetchExists(suspect)
                ? kinds(ScopeCondition.of(scope).and(PROJECTS.ID.in(suspect)), null, staleBefore)
                : List.of();
    }

    private List<Kind> kinds(Condition projects, @Nullable String ref, Instant staleBefore) {
        Field<Long> project = PROJECTS.ID.as("project");
        Field<String> name = SBOM_SNAPSHOTS.REF.as("ref");
        Field<Boolean> archived = DSL.field(PROJECTS.ARCHIVED.isTrue().or(NAMESPACES.WITHIN_ARCHIVE.isTrue()))
                .as("is_archived");
        Field<String> source = SBOM_SNAPSHOTS
                .ECOSYSTEMS
                .cast(String.class)
                .concat(
                        DSL.field(SBOM_SNAPSHOTS.LAST_SEEN.lt(staleBefore)).cast(String.class),
                        SBOM_SNAPSHOTS.LOCK_FILE.cast(String.class),
                        DSL.field(SBOM_SNAPSHOTS.GAP.isNull()).cast(String.class));
        Field<String[]> sources = DSL.arrayAgg(source).as("sources");
        Table<?> refs = DSL.select(project, name, archived, sources)
                .from(PROJECTS)
                .join(NAMESPACES)
                .on(NAMESPACES.ID.eq(PROJECTS.NAMESPACE_ID))
                .leftJoin(SBOM_SNAPSHOTS)
                .on(
                        SBOM_SNAPSHOTS.PROJECT_ID.eq(PROJECTS.ID),
                        ref == null ? DSL.noCondition() : SBOM_SNAPSHOTS.REF.eq(ref))
                .where(projects)
                .groupBy(PROJECTS.ID, SBOM_SNAPSHOTS.REF, NAMESPACES.WITHIN_ARCHIVE)
                .asTable("refs");
        // As one text, so that the example's project and ref belong together.
        Field<String> example = DSL.min(project.cast(String.class)
                .concat(DSL.inline(" "), DSL.coalesce(name, DSL.inline("")))
                .collate("C"));
        return dsl.select(example, DSL.count())
                .from(refs)
                .groupBy(archived, sources)
                .orderBy(example)
                .fetch(row -> {
                    String[] parts = row.value1().split(" ", 2);
                    return new Kind(Long.parseLong(parts[0]), parts[1].isEmpty() ? null : parts[1], row.value2());
                });
    }

    @Override
    public void unidentified(Scope scope, Consumer<List<Inventory.StoredVersion>> reader) {
        Condition held = scope.projectId() == null
                ? DSL.exists(DSL.selectOne()
                        .from(SBOM_OCCURRENCE_REFS)
                        .where(SBOM_OCCURRENCE_REFS.COMPONENT_VERSION_ID.eq(SBOM_COMPONENT_VERSIONS.ID)))
                : SBOM_COMPONENT_VERSIONS.ID.in(DSL.select(SBOM_OCCURRENCE_REFS.COMPONENT_VERSION_ID)
                        .from(SBOM_SNAPSHOTS)
                        .join(SBOM_OCCURRENCE_REFS)
                        .on(SBOM_OCCURRENCE_REFS.SNAPSHOT_ID.eq(SBOM_SNAPSHOTS.ID))
                        .where(SBOM_SNAPSHOTS.PROJECT_ID.eq(scope.projectId()), SBOM_SNAPSHOTS.UNMATCHABLE.gt(0)));
        int rows = MemoryBudget.rowsPerStep(new PostgresRefs(dsl).widestRow(), ROWS_AT_ONCE);
        try (Cursor<Record3<Long, String, String>> found = dsl.select(
                        SBOM_COMPONENT_VERSIONS.ID, SBOM_COMPONENTS.NAME, SBOM_COMPONENT_VERSIONS.VERSION)
                .from(SBOM_COMPONENTS)
                .join(SBOM_COMPONENT_VERSIONS)
                .on(SBOM_COMPONENT_VERSIONS.COMPONENT_ID.eq(SBOM_COMPONENTS.ID))
                .where(
                        SBOM_COMPONENTS.PURL_TYPE.eq(DSL.inline(PackageId.UNKNOWN_TYPE)),
                        SBOM_COMPONENT_VERSIONS.VERSION.ne(""),
                        held)
                .fetchSize(rows)
                .fetchLazy()) {
            while (found.hasNext()) {
                reader.accept(found.fetchNext(rows)
                        .map(row -> new Inventory.StoredVersion(
                                row.value1(),
                                new PackageVersion(
                                        new PackageId(PackageId.UNKNOWN_TYPE, row.value2()), row.value3()))));
            }
        }
    }

    @Override
    public boolean hasProject(Scope scope) {
        return dsl.fetchExists(
                PROJECTS.join(NAMESPACES).on(NAMESPACES.ID.eq(PROJECTS.NAMESPACE_ID)), ScopeCondition.of(scope));
    }

    private Select<Record1<Long>> mayBeInDoubt(Instant staleBefore, Predicate<Set<String>> doubtful) {
        List<UUID> keys = mixes().stream()
                .filter(mix -> doubtful.test(Set.of(mix.value2())))
                .map(Record2::value1)
                .toList();
        return DSL.select(PROJECTS.ID)
                .from(PROJECTS)
                .where(DSL.not(PROJECTS.HAS_SBOM))
                .unionAll(DSL.select(SBOM_SNAPSHOTS.PROJECT_ID)
                        .from(SBOM_SNAPSHOTS)
                        .where(SBOM_SNAPSHOTS.GAP.isNotNull()))
                .unionAll(DSL.select(SBOM_SNAPSHOTS.PROJECT_ID)
                        .from(SBOM_SNAPSHOTS)
                        .where(SBOM_SNAPSHOTS.LAST_SEEN.lt(staleBefore)))
                .unionAll(DSL.select(SBOM_SNAPSHOTS.PROJECT_ID)
                        .from(SBOM_SNAPSHOTS)
                        .where(SqlArrays.isAny(SBOM_SNAPSHOTS.ECOSYSTEMS_KEY, keys)));
    }

    /** The distinct sets of ecosystems. It steps through the index from one to the next, where DISTINCT would read it all. */
    private List<Record2<UUID, String[]>> mixes() {
        Name mixes = DSL.name("mixes");
        Field<UUID> key = DSL.field(mixes.append("key"), SQLDataType.UUID);
        Field<String[]> types = DSL.field(mixes.append("types"), SBOM_SNAPSHOTS.ECOSYSTEMS.getDataType());
        Table<?> next = firstMix(SBOM_SNAPSHOTS.ECOSYSTEMS_KEY.gt(key)).asTable(SBOM_SNAPSHOTS);
        return dsl.withRecursive(mixes.fields("key", "types")
                        .as(firstMix(DSL.noCondition())
                                .unionAll(DSL.select(SBOM_SNAPSHOTS.ECOSYSTEMS_KEY, SBOM_SNAPSHOTS.ECOSYSTEMS)
                                        .from(DSL.table(mixes), DSL.lateral(next)))))
                .select(key, types)
                .from(mixes)
                .fetch();
    }

    private static Select<Record2<UUID, String[]>> firstMix(Condition condition) {
        return DSL.select(SBOM_SNAPSHOTS.ECOSYSTEMS_KEY, SBOM_SNAPSHOTS.ECOSYSTEMS)
                .from(SBOM_SNAPSHOTS)
                .where(condition)
                .orderBy(SBOM_SNAPSHOTS.ECOSYSTEMS_KEY)
                .limit(DSL.inline(1));
    }
}
