package dev.reflag.postgres;

import static dev.reflag.postgres.SqlArrays.isAny;
import static dev.reflag.postgres.internal.schema.Tables.NAMESPACES;
import static dev.reflag.postgres.internal.schema.Tables.PLACED_PROJECTS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_OCCURRENCES;

import dev.reflag.domain.tree.Project;
import dev.reflag.postgres.internal.schema.tables.SbomOccurrences;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record;
import org.jooq.RowId;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/** The table {@code sbom_occurrences}. Whoever writes it holds the project's row. */
record Occurrences(DSLContext dsl) {
    private static final SbomOccurrences OCCURRENCES = SBOM_OCCURRENCES;

    /** Their ids, by version id. Other refs of the source may have some of them already. */
    Map<Long, Long> findOrCreate(Project project, long sourceId, List<ComponentVersions.Ids> versions) {
        Map<Long, Long> ids = new HashMap<>();
        Consumer<Record> note = row -> ids.put(row.get(OCCURRENCES.COMPONENT_VERSION_ID), row.get(OCCURRENCES.ID));
        dsl.select(OCCURRENCES.COMPONENT_VERSION_ID, OCCURRENCES.ID)
                .from(OCCURRENCES)
                .where(OCCURRENCES.SOURCE_ID.eq(sourceId))
                .forEach(note);
        List<ComponentVersions.Ids> missing = versions.stream()
                .filter(each -> !ids.containsKey(each.version()))
                .toList();
        if (!missing.isEmpty()) {
            Unnested<ComponentVersions.Ids> rows = new Unnested<>("added", missing);
            dsl.insertInto(
                            OCCURRENCES,
                            OCCURRENCES.PROJECT_ID,
                            OCCURRENCES.SOURCE_ID,
                            OCCURRENCES.TRAVERSAL_IDS,
                            OCCURRENCES.COMPONENT_ID,
                            OCCURRENCES.COMPONENT_VERSION_ID)
                    .select(DSL.select(
                                    DSL.val(project.id()),
                                    DSL.val(sourceId),
                                    SqlArrays.arrayOf(
                                            NAMESPACES.ID,
                                            project.traversalIds().ids()),
                                    rows.column(OCCURRENCES.COMPONENT_ID, ComponentVersions.Ids::component),
                                    rows.column(OCCURRENCES.COMPONENT_VERSION_ID, ComponentVersions.Ids::version))
                            .from(rows.table()))
                    .returningResult(OCCURRENCES.COMPONENT_VERSION_ID, OCCURRENCES.ID)
                    .forEach(note);
        }
        return ids;
    }

    /** Gives misplaced ones their project's traversal ids, and returns how many. */
    int align(Collection<Long> projectIds, int limit) {
        // Nobody else can write these rows now, so their physical addresses hold, and save an index look-up each.
        Field<RowId> address = OCCURRENCES.rowid().as("address");
        Table<?> wrong = DSL.select(address, PLACED_PROJECTS.TRAVERSAL_IDS)
                .from(misplaced(projectIds))
                .limit(limit)
                .asTable(PLACED_PROJECTS);
        return dsl.update(OCCURRENCES)
                .set(OCCURRENCES.TRAVERSAL_IDS, PLACED_PROJECTS.TRAVERSAL_IDS)
                .from(wrong)
                .where(OCCURRENCES.rowid().eq(address))
                .execute();
    }

    /** By project id. */
    Map<Long, Long> countMisplaced(Collection<Long> projectIds) {
        Field<Long> count = DSL.count().coerce(SQLDataType.BIGINT);
        return dsl.select(PLACED_PROJECTS.ID, count)
                .from(misplaced(projectIds))
                .groupBy(PLACED_PROJECTS.ID)
                .fetchMap(PLACED_PROJECTS.ID, count);
    }

    private static Table<?> misplaced(Collection<Long> projectIds) {
        return PLACED_PROJECTS
                .join(OCCURRENCES)
                .on(
                        OCCURRENCES.PROJECT_ID.eq(PLACED_PROJECTS.ID),
                        isAny(PLACED_PROJECTS.ID, projectIds),
                        OCCURRENCES.TRAVERSAL_IDS.ne(PLACED_PROJECTS.TRAVERSAL_IDS));
    }
}
