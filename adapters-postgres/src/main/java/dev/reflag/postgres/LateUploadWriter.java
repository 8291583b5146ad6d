package dev.reflag.postgres;

import static dev.reflag.postgres.SqlArrays.isAny;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_OCCURRENCE_REFS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_REF_HISTORY;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_SNAPSHOTS;

import dev.reflag.application.store.Inventory;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.upload.Moment;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Record1;
import org.jooq.impl.DSL;

/** Writes an upload that came too late into the history, as {@link Inventory#recordPast} describes. */
record LateUploadWriter(Session session, Inventory.Upload upload, Instant at, Moment next) {
    int write() {
        long sourceId = new Snapshots(session.dsl()).sourceId(upload.project().id(), upload.source());
        List<ComponentVersions.Ids> ids = session.resolve(upload.sbom().dependencies());
        Map<Long, Dependency> missed = new LinkedHashMap<>();
        for (int i = 0; i < ids.size(); i++) {
            missed.put(ids.get(i).version(), upload.sbom().dependencies().get(i));
        }
        Condition current = SBOM_OCCURRENCE_REFS.SNAPSHOT_ID.in(DSL.select(SBOM_SNAPSHOTS.ID)
                .from(SBOM_SNAPSHOTS)
                .where(SBOM_SNAPSHOTS.SOURCE_ID.eq(sourceId), SBOM_SNAPSHOTS.REF.eq(upload.ref())));
        Condition past = DSL.and(
                SBOM_REF_HISTORY.PROJECT_ID.eq(upload.project().id()),
                SBOM_REF_HISTORY.SOURCE_ID.eq(sourceId),
                SBOM_REF_HISTORY.REF.eq(upload.ref()));
        known(current, past).forEach(missed::remove);
        startEarlier(current, past, missed.keySet()).forEach(missed::remove);
        add(sourceId, missed);
        return missed.size();
    }

    /** The versions with an interval that accounts for this upload. */
    private List<Long> known(Condition current, Condition past) {
        String commit = upload.commit();
        return session.dsl()
                .select(SBOM_OCCURRENCE_REFS.COMPONENT_VERSION_ID)
                .from(SBOM_OCCURRENCE_REFS)
                .where(current, SBOM_OCCURRENCE_REFS.FIRST_SEEN.le(at).or(SBOM_OCCURRENCE_REFS.FIRST_COMMIT.eq(commit)))
                .unionAll(DSL.select(SBOM_REF_HISTORY.COMPONENT_VERSION_ID)
                        .from(SBOM_REF_HISTORY)
                        .where(
                                past,
                                DSL.or(
                                        SBOM_REF_HISTORY.FIRST_SEEN.le(at).and(SBOM_REF_HISTORY.REMOVED_AT.gt(at)),
                                        SBOM_REF_HISTORY.FIRST_COMMIT.eq(commit),
                                        SBOM_REF_HISTORY.LAST_COMMIT.eq(commit))))
                .fetch(Record1::value1);
    }

    /** Moves back the intervals that start by the next known state, and returns their versions. */
    private List<Long> startEarlier(Condition current, Condition past, Set<Long> versionIds) {
        List<Long> moved = new ArrayList<>(session.dsl()
                .update(SBOM_OCCURRENCE_REFS)
                .set(SBOM_OCCURRENCE_REFS.FIRST_SEEN, at)
                .set(SBOM_OCCURRENCE_REFS.FIRST_COMMIT, upload.commit())
                .where(
                        current,
                        isAny(SBOM_OCCURRENCE_REFS.COMPONENT_VERSION_ID, versionIds),
                        SBOM_OCCURRENCE_REFS.FIRST_SEEN.gt(at),
                        SBOM_OCCURRENCE_REFS.FIRST_SEEN.le(next.at()))
                .returningResult(SBOM_OCCURRENCE_REFS.COMPONENT_VERSION_ID)
                .fetch(Record1::value1));
        moved.addAll(session.dsl()
                .update(SBOM_REF_HISTORY)
                .set(SBOM_REF_HISTORY.FIRST_SEEN, at)
                .set(SBOM_REF_HISTORY.FIRST_COMMIT, upload.commit())
                .where(
                        past,
                        isAny(SBOM_REF_HISTORY.COMPONENT_VERSION_ID, versionIds),
                        SBOM_REF_HISTORY.FIRST_SEEN.gt(at),
                        SBOM_REF_HISTORY.FIRST_SEEN.le(next.at()))
                .returningResult(SBOM_REF_HISTORY.COMPONENT_VERSION_ID)
                .fetch(Record1::value1));
        return moved;
    }

    private void add(long sourceId, Map<Long, Dependency> byVersionId) {
        Iterator<Long> refIds =
                session.newIds(SBOM_OCCURRENCE_REFS, byVersionId.size()).iterator();
        Instant now = session.now();
        Copy copy = new Copy(session.connection(), SBOM_REF_HISTORY, History.COLUMNS.toArray(Field<?>[]::new));
        byVersionId.forEach((versionId, dependency) -> copy.row(
                refIds.next(),
                upload.project().id(),
                sourceId,
                versionId,
                upload.ref(),
                dependency.name(),
                dependency.version(),
                dependency.path(),
                dependency.provenance().dev(),
                false,
                at,
                upload.commit(),
                at,
                upload.commit(),
                next.at(),
                next.commit(),
                now));
        copy.flush();
    }
}
