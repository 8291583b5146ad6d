package dev.reflag.postgres;

import static dev.reflag.postgres.SqlArrays.isAny;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_OCCURRENCE_REFS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_REF_HISTORY;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_SNAPSHOTS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_SOURCES;

import dev.reflag.application.store.Scans;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.upload.Moment;
import dev.reflag.postgres.internal.schema.tables.SbomOccurrenceRefs;
import dev.reflag.postgres.internal.schema.tables.SbomRefHistory;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Record2;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** One source's stays, as a scan reads and mends them: its refs, and their history. */
record ScannedStays(Session session, long projectId, String source) {
    private static final SbomOccurrenceRefs REFS = SBOM_OCCURRENCE_REFS;
    private static final SbomRefHistory HISTORY = SBOM_REF_HISTORY;

    /** Starts from the project, since a popular version has rows in all the others. */
    List<Scans.Row> rows(@Nullable Set<String> refs, Collection<Long> versionIds) {
        Set<Long> wanted = Set.copyOf(versionIds);
        Field<Long> sourceId = DSL.field(DSL.select(SBOM_SOURCES.ID)
                .from(SBOM_SOURCES)
                .where(SBOM_SOURCES.PROJECT_ID.eq(projectId), SBOM_SOURCES.NAME.eq(source)));
        Table<?> current = DSL.select(
                        REFS.ID, SBOM_SNAPSHOTS.REF, REFS.COMPONENT_VERSION_ID, REFS.FIRST_SEEN, REFS.FIRST_COMMIT)
                .from(SBOM_SNAPSHOTS)
                .join(REFS)
                .on(REFS.SNAPSHOT_ID.eq(SBOM_SNAPSHOTS.ID))
                .where(SBOM_SNAPSHOTS.SOURCE_ID.eq(sourceId), among(SBOM_SNAPSHOTS.REF, refs))
                .offset(DSL.inline(0))
                .asTable(REFS);
        Field<String> ref = current.field(SBOM_SNAPSHOTS.REF);
        List<Scans.Row> rows = new ArrayList<>(session.dsl()
                .select(REFS.ID, ref, REFS.COMPONENT_VERSION_ID, REFS.FIRST_SEEN, REFS.FIRST_COMMIT)
                .from(current)
                .where(isAny(REFS.COMPONENT_VERSION_ID, wanted))
                .fetch(row -> new Scans.Row(
                        row.get(REFS.ID),
                        row.get(ref),
                        row.get(REFS.COMPONENT_VERSION_ID),
                        new Moment(row.get(REFS.FIRST_SEEN), row.get(REFS.FIRST_COMMIT)),
                        null,
                        false)));
        List<Field<?>> columns = List.of(
                HISTORY.ID,
                HISTORY.REF,
                HISTORY.COMPONENT_VERSION_ID,
                HISTORY.FIRST_SEEN,
                HISTORY.FIRST_COMMIT,
                HISTORY.REMOVED_AT,
                HISTORY.REMOVED_COMMIT,
                HISTORY.SCANNED);
        Table<?> past = DSL.select(columns)
                .from(HISTORY)
                .where(HISTORY.PROJECT_ID.eq(projectId), HISTORY.SOURCE_ID.eq(sourceId), among(HISTORY.REF, refs))
                .offset(DSL.inline(0))
                .asTable(HISTORY);
        rows.addAll(session.dsl()
                .select(columns)
                .from(past)
                .where(isAny(HISTORY.COMPONENT_VERSION_ID, wanted))
                .fetch(row -> new Scans.Row(
                        row.get(HISTORY.ID),
                        row.get(HISTORY.REF),
                        row.get(HISTORY.COMPONENT_VERSION_ID),
                        new Moment(row.get(HISTORY.FIRST_SEEN), row.get(HISTORY.FIRST_COMMIT)),
                        new Moment(row.get(HISTORY.REMOVED_AT), row.get(HISTORY.REMOVED_COMMIT)),
                        row.get(HISTORY.SCANNED))));
        return rows;
    }

    void edit(Scans.Edits edits) {
        Set<Long> replaced = new HashSet<>(edits.erased());
        edits.written().stream().map(Scans.Past::id).filter(Objects::nonNull).forEach(replaced::add);
        Map<Long, Instant> storedAt = replaced.isEmpty()
                ? Map.of()
                : session.dsl()
                        .deleteFrom(HISTORY)
                        .where(isAny(HISTORY.ID, replaced))
                        .returningResult(HISTORY.ID, DSL.coalesce(HISTORY.STORED_AT, HISTORY.FIRST_SEEN))
                        .fetch()
                        .intoMap(Record2::value1, Record2::value2);
        if (!edits.written().isEmpty()) {
            write(edits.written(), storedAt);
        }
        if (!edits.starts().isEmpty()) {
            restart(REFS, REFS.ID, REFS.FIRST_SEEN, REFS.FIRST_COMMIT, edits.starts());
            restart(HISTORY, HISTORY.ID, HISTORY.FIRST_SEEN, HISTORY.FIRST_COMMIT, edits.starts());
        }
    }

    /** @param storedAt by id, for those that are written anew */
    private void write(List<Scans.Past> stays, Map<Long, Instant> storedAt) {
        Instant now = session.now();
        long sourceId = new Snapshots(session.dsl()).sourceId(projectId, source);
        Iterator<Long> newIds = session.newIds(REFS, stays.size()).iterator();
        Copy copy = new Copy(session.connection(), HISTORY, History.COLUMNS.toArray(Field<?>[]::new));
        for (Scans.Past stay : stays) {
            Dependency dependency = stay.dependency();
            copy.row(
                    Objects.requireNonNullElseGet(stay.id(), newIds::next),
                    projectId,
                    sourceId,
                    stay.versionId(),
                    stay.ref(),
                    dependency.name(),
                    dependency.version(),
                    dependency.path(),
                    dependency.provenance().dev(),
                    true,
                    stay.first().at(),
                    stay.first().commit(),
                    stay.last().at(),
                    stay.last().commit(),
                    stay.removed().at(),
                    stay.removed().commit(),
                    stay.id() == null ? now : storedAt.getOrDefault(stay.id(), now));
        }
        copy.flush();
    }

    private void restart(
            Table<?> table, Field<Long> id, Field<Instant> seen, Field<String> commit, Map<Long, Moment> starts) {
        Unnested<Map.Entry<Long, Moment>> rows = new Unnested<>("starts", starts.entrySet());
        Field<Long> startId = rows.column(id, Map.Entry::getKey);
        session.dsl()
                .update(table)
                .set(
                        seen,
                        rows.column(commit, start -> start.getValue().at().toString())
                                .cast(seen))
                .set(commit, rows.column(commit, start -> start.getValue().commit()))
                .from(rows.table())
                .where(id.eq(startId), isAny(id, starts.keySet()))
                .execute();
    }

    private static Condition among(Field<String> ref, @Nullable Set<String> refs) {
        return refs == null ? DSL.noCondition() : isAny(ref, refs);
    }
}
