package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.SBOM_OCCURRENCE_REFS;

import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.store.Inventory;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.upload.Position;
import dev.reflag.postgres.internal.schema.tables.SbomOccurrenceRefs;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jooq.DSLContext;
import org.jooq.Field;

/** Applies one upload: writes the difference to the stored snapshot, in a number of statements that does not depend on it. */
final class SnapshotWriter {
    private static final SbomOccurrenceRefs REFS = SBOM_OCCURRENCE_REFS;
    private static final int UPDATED_AT_ONCE = 5_000;

    private final Session session;
    private final DSLContext dsl;
    private final Inventory.Upload upload;
    private final List<Line> lines;
    private final UUID digest;

    /** @param content a hash of all that is stored of the dependency */
    private record Line(Dependency dependency, UUID content) {
        long fingerprint() {
            return content.getMostSignificantBits();
        }
    }

    private record StoredRef(long id, long fingerprint) {}

    private record Added(Line line, ComponentVersions.Ids ids) {}

    private record Respelled(long refId, Line line) {
        Dependency dependency() {
            return line.dependency();
        }
    }

    SnapshotWriter(Session session, Inventory.Upload upload) {
        this.session = session;
        this.dsl = session.dsl();
        this.upload = upload;
        this.lines = upload.sbom().dependencies().stream()
                .map(dependency -> new Line(dependency, content(dependency)))
                .toList();
        this.digest = digestOf(lines);
    }

    Inventory.Replacement replace() {
        Snapshots snapshots = new Snapshots(dsl);
        Snapshots.Stored previous = snapshots
                .find(upload.project().id(), upload.ref(), upload.source())
                .orElse(null);
        Instant now = session.now();
        boolean unchanged = previous != null && previous.digest().equals(digest);
        Position position = previous == null
                ? Position.first(upload.claim(), now)
                : previous.snapshot().position().next(upload.claim(), !unchanged, now);
        if (previous != null && unchanged) {
            UUID earlierChange = previous.snapshot().changeId();
            snapshots.save(upload, previous.sourceId(), digest, position, now, earlierChange);
            return new Inventory.Replacement(0, 0, List.of(), earlierChange);
        }
        Map<Long, StoredRef> leaving = previous == null
                ? new HashMap<>()
                : storedRefs(previous.snapshot().id());
        List<Added> added = new ArrayList<>();
        List<Respelled> respelled = new ArrayList<>();
        for (Added incoming : identify()) {
            StoredRef stored = leaving.remove(incoming.ids().version());
            if (stored == null) {
                added.add(incoming);
            } else if (stored.fingerprint() != incoming.line().fingerprint()) {
                respelled.add(new Respelled(stored.id(), incoming.line()));
            }
        }
        List<Long> touched =
                new ArrayList<>(leaving.values().stream().map(StoredRef::id).toList());
        History.retire(dsl, touched, position.moment());
        long sourceId =
                previous == null ? snapshots.sourceId(upload.project().id(), upload.source()) : previous.sourceId();
        long snapshotId = snapshots.save(upload, sourceId, digest, position, now, upload.changeId());
        if (previous == null) {
            snapshots.noteWhetherAnyIn(upload.project().id());
        }
        new BatchPlanner(MemoryBudget.rowsPerStep(
                        Dependency.widest(
                                respelled.stream().map(Respelled::dependency).toList()),
                        UPDATED_AT_ONCE))
                .batches(respelled)
                .forEach(this::respell);
        respelled.forEach(ref -> touched.add(ref.refId()));
        touched.addAll(add(added, sourceId, snapshotId, position.moment().at()));
        Collections.sort(touched);
        return new Inventory.Replacement(
                added.size(),
                leaving.size(),
                touched,
                previous == null ? null : previous.snapshot().changeId());
    }

    private List<Added> identify() {
        List<ComponentVersions.Ids> ids = session.resolve(upload.sbom().dependencies());
        return IntStream.range(0, lines.size())
                .mapToObj(i -> new Added(lines.get(i), ids.get(i)))
                .toList();
    }

    /** By version id. */
    private Map<Long, StoredRef> storedRefs(long snapshotId) {
        Map<Long, StoredRef> refs = new HashMap<>();
        dsl.select(REFS.COMPONENT_VERSION_ID, REFS.ID, REFS.FINGERPRINT)
                .from(REFS)
                .where(REFS.SNAPSHOT_ID.eq(snapshotId))
                .forEach(row -> refs.put(
                        row.get(REFS.COMPONENT_VERSION_ID),
                        new StoredRef(row.get(REFS.ID), row.get(REFS.FINGERPRINT))));
        return refs;
    }

    private void respell(List<Respelled> refs) {
        Unnested<Respelled> rows = new Unnested<>("respelled", refs);
        Field<Long> id = rows.column(REFS.ID, Respelled::refId);
        dsl.update(REFS)
                .set(
                        REFS.FINGERPRINT,
                        rows.column(REFS.FINGERPRINT, ref -> ref.line().fingerprint()))
                .set(REFS.NAME, rows.column(REFS.NAME, ref -> ref.dependency().name()))
                .set(
                        REFS.VERSION,
                        rows.column(REFS.VERSION, ref -> ref.dependency().version()))
                .set(REFS.PURL, rows.column(REFS.PURL, ref -> ref.dependency().purl()))
                .set(
                        REFS.LICENSES,
                        rows.arrayColumn(REFS.LICENSES, ref -> ref.dependency().licenses()))
                .set(
                        REFS.PATH,
                        rows.arrayColumn(REFS.PATH, ref -> ref.dependency().path()))
                .set(REFS.ORIGIN, rows.column(REFS.ORIGIN, ref -> Provenances.origin(ref.dependency())))
                .set(
                        REFS.REGISTRY,
                        rows.column(
                                REFS.REGISTRY,
                                ref -> ref.dependency().provenance().registry()))
                .set(
                        REFS.DEV,
                        rows.column(
                                REFS.DEV, ref -> ref.dependency().provenance().dev()))
                .from(rows.table())
                .where(REFS.ID.eq(id))
                .execute();
    }

    private List<Long> add(List<Added> added, long sourceId, long snapshotId, Instant at) {
        if (added.isEmpty()) {
            return List.of();
        }
        Map<Long, Long> occurrences = new Occurrences(dsl)
                .findOrCreate(
                        upload.project(),
                        sourceId,
                        added.stream().map(Added::ids).toList());
        List<Long> refIds = session.newIds(REFS, added.size());
        Copy copy = new Copy(
                session.connection(),
                REFS,
                REFS.ID,
                REFS.OCCURRENCE_ID,
                REFS.SNAPSHOT_ID,
                REFS.COMPONENT_VERSION_ID,
                REFS.FINGERPRINT,
                REFS.NAME,
                REFS.VERSION,
                REFS.PURL,
                REFS.LICENSES,
                REFS.PATH,
                REFS.ORIGIN,
                REFS.REGISTRY,
                REFS.DEV,
                REFS.FIRST_SEEN,
                REFS.FIRST_COMMIT);
        String seen = at.toString();
        for (int i = 0; i < added.size(); i++) {
            long versionId = added.get(i).ids().version();
            Line line = added.get(i).line();
            Dependency dependency = line.dependency();
            copy.row(
                    refIds.get(i),
                    occurrences.get(versionId),
                    snapshotId,
                    versionId,
                    line.fingerprint(),
                    dependency.name(),
                    dependency.version(),
                    dependency.purl(),
                    dependency.licenses(),
                    dependency.path(),
                    Provenances.origin(dependency),
                    dependency.provenance().registry(),
                    dependency.provenance().dev(),
                    seen,
                    upload.commit());
        }
        copy.flush();
        return refIds;
    }

    private static UUID content(Dependency dependency) {
        return Keys.of(
                dependency.id().type(),
                dependency.id().name(),
                dependency.name(),
                dependency.version(),
                Objects.requireNonNullElse(dependency.purl(), ""),
                Integer.toString(dependency.licenses().size()),
                String.join("\0", dependency.licenses()),
                String.join("\0", dependency.path()) + Provenances.fingerprint(dependency));
    }

    /** The same for the same dependencies in any order. */
    private static UUID digestOf(List<Line> lines) {
        return Keys.of(
                lines.stream().map(Line::content).sorted().map(UUID::toString).toArray(String[]::new));
    }
}
