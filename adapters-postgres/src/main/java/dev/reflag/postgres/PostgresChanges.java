package dev.reflag.postgres;

import dev.reflag.application.store.Changes;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Unavailable;
import dev.reflag.domain.tree.Scope;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** A change's state is not stored: it follows from its own row, those it waits for, and their parked work. */
record PostgresChanges(Session session) implements Changes {
    private static final String TALLY =
            "open_tasks, total, (extract(epoch FROM clock_timestamp() - created_at) * 1e6)::bigint";
    private static final String REACHING = "c.reach IN ('PROJECTS', 'PLACES', 'FLAGS')";

    @Override
    public Change add(Draft draft) {
        // Those that the earlier ones wait for are taken over, so that reading a state never has to follow a chain.
        List<UUID> waitsFor = draft.after().isEmpty()
                ? List.of()
                : session.sql().list("""
                SELECT id FROM changes
                WHERE id = ANY(ARRAY(SELECT unnest(waits_for || id) FROM changes WHERE id = ANY(?))) AND settled_at IS NULL
                """, row -> Sql.uuid(row, 1), Sql.uuids(draft.after()));
        Instant created = session.sql()
                .one(
                        """
                INSERT INTO changes (id, kind, reach, group_id, project_id, project_ids, waits_for, open_tasks, done, total,
                                     result, created_at, settled_at)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?, clock_timestamp(), CASE WHEN ? THEN clock_timestamp() END)
                RETURNING created_at
                """,
                        row -> Sql.instant(row, 1),
                        draft.id(),
                        draft.kind().label(),
                        draft.kind().reach().name(),
                        draft.scope().groupId(),
                        draft.scope().projectId(),
                        Sql.longs(draft.projectIds()),
                        Sql.uuids(waitsFor),
                        draft.openTasks(),
                        draft.total(),
                        StoredJson.write(draft.result()),
                        draft.openTasks() == 0);
        if (!waitsFor.isEmpty()) {
            return find(draft.id()).orElseThrow();
        }
        return new Change(
                draft.id(),
                draft.kind(),
                draft.scope(),
                draft.openTasks() == 0 ? Change.State.DONE : Change.State.PENDING,
                new Change.Progress(0, draft.total()),
                draft.result(),
                null,
                created);
    }

    @Override
    public Optional<Change> find(UUID id) {
        return session.sql().first("""
                SELECT c.kind, c.group_id, c.project_id, c.done, c.total, c.result, c.created_at,
                       EXISTS (SELECT FROM changes o WHERE o.id = ANY(c.waits_for || c.id) AND o.settled_at IS NULL),
                       p.change_id, p.reason
                FROM changes c
                LEFT JOIN LATERAL (SELECT change_id, reason FROM parked_tasks WHERE change_id = ANY(c.waits_for || c.id)
                                   ORDER BY change_id = c.id DESC, id LIMIT 1) p ON true
                WHERE c.id = ?
                """, row -> change(id, row), id);
    }

    private static Change change(UUID id, ResultSet row) throws SQLException {
        EventKind kind = EventKind.ofLabel(row.getString(1))
                .orElseThrow(() -> new Unavailable("change " + id + " is of a kind that only a newer node can show"));
        String error = row.getString(10);
        if (error != null && !id.equals(Sql.uuid(row, 9))) {
            error = "it waits for change " + Sql.uuid(row, 9) + ", which failed: " + error;
        }
        Change.State unfailed = row.getBoolean(8) ? Change.State.PENDING : Change.State.DONE;
        return new Change(
                id,
                kind,
                new Scope(row.getObject(2, Long.class), row.getObject(3, Long.class)),
                error != null ? Change.State.FAILED : unfailed,
                new Change.Progress(row.getLong(4), row.getLong(5)),
                StoredJson.read(row.getString(6), Result.class),
                error,
                Sql.instant(row, 7));
    }

    @Override
    public Optional<Tally> tally(UUID id) {
        return session.sql().first("SELECT " + TALLY + " FROM changes WHERE id = ?", PostgresChanges::tally, id);
    }

    @Override
    public Tally advance(UUID id, int openTasks, Change.Progress progress) {
        Tally tally = session.sql()
                .one("""
                UPDATE changes SET open_tasks = open_tasks + ?, done = done + ?, total = total + ?,
                                   settled_at = CASE WHEN open_tasks + ? = 0 THEN clock_timestamp() END
                WHERE id = ? RETURNING
                """ + TALLY, PostgresChanges::tally, openTasks, progress.done(), progress.total(), openTasks, id);
        if (tally.openTasks() == 0) {
            session.signal(Notifications.Signal.SETTLED);
        }
        return tally;
    }

    private static Tally tally(ResultSet row) throws SQLException {
        return new Tally(row.getInt(1), row.getLong(2), micros(row.getLong(3)));
    }

    @Override
    public void setResult(UUID id, Result result) {
        session.sql().execute("UPDATE changes SET result = ? WHERE id = ?", StoredJson.write(result), id);
    }

    @Override
    public Optional<Result> latestResult(EventKind kind) {
        return session.sql()
                .first(
                        "SELECT result FROM changes WHERE reach = ? AND kind = ? AND settled_at IS NOT NULL ORDER BY settled_at DESC LIMIT 1",
                        row -> StoredJson.read(row.getString(1), Result.class),
                        kind.reach().name(),
                        kind.label());
    }

    @Override
    public Set<UUID> unsettledOn(Collection<Long> projectIds, Set<EventKind> kinds) {
        return Set.copyOf(session.sql()
                .list(
                        """
                SELECT id FROM changes
                WHERE reach = ANY(?) AND settled_at IS NULL AND kind = ANY(?)
                  AND EXISTS (SELECT FROM unnest(project_ids) p WHERE p = ANY(?))
                """,
                        row -> Sql.uuid(row, 1),
                        Sql.texts(
                                kinds.stream().map(kind -> kind.reach().name()).toList()),
                        Sql.texts(kinds.stream().map(EventKind::label).toList()),
                        Sql.longs(projectIds)));
    }

    @Override
    public Set<Long> unsettledProjects(Set<EventKind.Reach> reaches) {
        return new HashSet<>(session.sql()
                .ids(
                        "SELECT DISTINCT unnest(project_ids) FROM changes WHERE reach = ANY(?) AND settled_at IS NULL",
                        Sql.texts(reaches.stream().map(Enum::name).toList())));
    }

    @Override
    public InFlight inFlightSince(Instant since) {
        Set<Long> projectIds = new HashSet<>();
        AtomicBoolean flags = new AtomicBoolean();
        session.sql()
                .each(
                        "SELECT c.reach = 'FLAGS', c.project_ids FROM changes c WHERE " + REACHING + """
                 AND (c.settled_at IS NULL OR c.settled_at > ?)
                AND (c.settled_at IS NOT NULL OR c.open_tasks > (SELECT count(*) FROM parked_tasks WHERE change_id = c.id))
                """,
                        row -> {
                            flags.compareAndSet(false, row.getBoolean(1));
                            projectIds.addAll(Sql.longs(row, 2));
                        },
                        since);
        return new InFlight(projectIds, flags.get());
    }

    @Override
    public Backlog backlog(@Nullable Long groupId) {
        String statement = """
                SELECT count(*) FILTER (WHERE NOT failed), count(*) FILTER (WHERE failed),
                       coalesce(extract(epoch FROM clock_timestamp() - min(created_at)) * 1e6, 0)::bigint
                FROM (SELECT c.created_at, EXISTS (SELECT FROM parked_tasks WHERE change_id = c.id) AS failed
                      FROM changes c WHERE c.settled_at IS NULL AND
                """ + REACHING;
        Sql.Reader<Backlog> reader = row -> new Backlog(row.getLong(1), row.getLong(2), micros(row.getLong(3)));
        if (groupId == null) {
            return session.sql().one(statement + ") open", reader);
        }
        return session.sql().one(statement + """
                 AND ((c.reach = 'FLAGS' AND c.project_id IS NULL
                       AND (c.group_id IS NULL OR c.group_id IN (SELECT unnest(traversal_ids) FROM namespaces WHERE id = ?)))
                      OR EXISTS (SELECT FROM namespaces n WHERE n.id = c.group_id AND ? = ANY(n.traversal_ids))
                      OR EXISTS (SELECT FROM placed_projects p
                                 WHERE p.id = ANY(c.project_ids || c.project_id) AND ? = ANY(p.traversal_ids)))) open
                """, reader, groupId, groupId, groupId);
    }

    @Override
    public int purge(Instant before, int limit) {
        return session.sql()
                .execute(
                        "DELETE FROM changes WHERE id = ANY(ARRAY(SELECT id FROM changes WHERE reach = ANY(?) AND settled_at < ? LIMIT ?))",
                        Sql.texts(Arrays.stream(EventKind.Reach.values())
                                .map(Enum::name)
                                .toList()),
                        before,
                        limit);
    }

    private static Duration micros(long count) {
        return Duration.of(count, ChronoUnit.MICROS);
    }
}
