package dev.reflag.benchmark;

import dev.reflag.application.advisories.AdvisoryImports;
import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.index.Document;
import dev.reflag.application.indexing.Documents;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.tree.Target;
import dev.reflag.application.tree.Transfers;
import dev.reflag.application.work.Change;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.VersionMatcher;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.messaging.advisory.StandardAdvisoryReader;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;

/**
 * The reference algorithm, with no queue: id windows of 100, then the refs loaded and bulk-indexed 1,000 at a time,
 * then one refresh. An advisory is one job. A transfer is one job for each project, on as many threads as Reflag has
 * workers, which then share the indexing too. It uses prepared statements, and the product's own code to commit the
 * write, to load documents and to send them.
 */
final class Baseline implements AutoCloseable {
    private static final int BULK_SIZE = 1_000;

    private final Rig rig;
    private final Connection connection;
    private final List<Connection> jobConnections = new ArrayList<>();
    private final Queue<Long> waiting = new ConcurrentLinkedQueue<>();

    Baseline(Rig rig) throws SQLException {
        this.rig = rig;
        this.connection = rig.connect();
        for (int i = 0; i < rig.service().workers(); i++) {
            jobConnections.add(rig.connect());
        }
    }

    /** What is done with the occurrences from one id up to, but without, another. Returns those to reindex. */
    @FunctionalInterface
    private interface Window {
        List<Long> visit(long from, long until) throws SQLException;
    }

    void advisory(String record) throws SQLException, InterruptedException, ExecutionException {
        List<Advisory> advisories = new ArrayList<>();
        new StandardAdvisoryReader()
                .open(record.getBytes(StandardCharsets.UTF_8))
                .read(advisories::add, rejected -> {});
        commit(() -> new AdvisoryImports(rig.store()).load(Rig.ADMIN, AdvisorySource.of(advisories), false));
        AffectedPackage affected = advisories.get(0).affected().get(0);
        VersionMatcher matcher = VersionMatcher.of(affected);
        List<Long> versionIds = rig.store().read(tx -> tx.inventory().versionsOf(List.of(affected.id()))).stream()
                .filter(version -> matcher.flags(version.release().version()))
                .map(Inventory.StoredVersion::id)
                .toList();
        try (PreparedStatement component =
                        connection.prepareStatement("SELECT component_id FROM sbom_component_versions WHERE id = ?");
                PreparedStatement inWindow = connection.prepareStatement("""
                        SELECT id FROM sbom_occurrences
                        WHERE component_id = ? AND id >= ? AND id < ? AND component_version_id + 0 = ANY(?)
                        """)) {
            long componentId = ids(component, versionIds.get(0)).get(0);
            long[] versions = array(versionIds);
            walk(
                    connection,
                    "component_id",
                    componentId,
                    (from, until) -> ids(inWindow, componentId, from, until, versions));
        }
        finish(1);
    }

    void transfer(String group, String to) throws SQLException, InterruptedException, ExecutionException {
        Change change = commit(() ->
                new Transfers(rig.store()).move(Rig.ADMIN, Target.group(TreePath.parse(group)), TreePath.parse(to)));
        Map<Long, long[]> traversalIds = new HashMap<>();
        rig.store()
                .read(tx -> tx.tree().projectsIn(change.scope()))
                .forEach(project -> traversalIds.put(
                        project.id(), array(project.traversalIds().ids())));
        Queue<Long> jobs = new ConcurrentLinkedQueue<>();
        try (PreparedStatement occupied = connection.prepareStatement(
                "SELECT id FROM projects p WHERE id = ANY(?) AND EXISTS (SELECT FROM sbom_occurrences WHERE project_id = p.id) ORDER BY id")) {
            jobs.addAll(ids(occupied, (Object) array(traversalIds.keySet())));
        }
        Parallel.each(jobConnections, jobConnections.size(), own -> workOff(own, jobs, traversalIds));
        finish(jobConnections.size());
    }

    /** One thread, which takes projects until none is left. */
    private void workOff(Connection own, Queue<Long> jobs, Map<Long, long[]> traversalIds) {
        try (PreparedStatement update = own.prepareStatement(
                "UPDATE sbom_occurrences SET traversal_ids = ? WHERE project_id = ? AND id >= ? AND id < ? RETURNING id")) {
            for (Long next = jobs.poll(); next != null; next = jobs.poll()) {
                long projectId = next;
                long[] place = Objects.requireNonNull(traversalIds.get(projectId));
                walk(own, "project_id", projectId, (from, until) -> ids(update, place, projectId, from, until));
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Commits the write without the work that it queues, so that the service has no part in this run. */
    private Change commit(Supplier<Change> write) throws SQLException {
        connection.setAutoCommit(false);
        Change change = rig.store().join(connection, write);
        try (PreparedStatement cancel = connection.prepareStatement("""
                WITH cancelled AS (DELETE FROM scheduled_tasks WHERE task_instance LIKE ? || ':%')
                UPDATE changes SET open_tasks = 0, settled_at = now() WHERE id = ? RETURNING 1
                """)) {
            ids(cancel, change.id().toString(), change.id());
        }
        connection.commit();
        connection.setAutoCommit(true);
        return change;
    }

    private void walk(Connection own, String column, long value, Window window) throws SQLException {
        try (PreparedStatement boundary = own.prepareStatement("SELECT id FROM sbom_occurrences WHERE (" + column
                        + ", id) >= (?, ?) AND " + column + " <= ? ORDER BY " + column + ", id LIMIT 1 OFFSET 100");
                PreparedStatement refs =
                        own.prepareStatement("SELECT id FROM sbom_occurrence_refs WHERE occurrence_id = ANY(?)")) {
            long from = 0;
            while (from < Long.MAX_VALUE) {
                long until =
                        ids(boundary, value, from, value).stream().findFirst().orElse(Long.MAX_VALUE);
                List<Long> occurrences = window.visit(from, until);
                if (!occurrences.isEmpty()) {
                    waiting.addAll(ids(refs, (Object) array(occurrences)));
                }
                from = until;
            }
        }
    }

    private void finish(int threads) throws InterruptedException, ExecutionException {
        String generation = rig.liveGeneration();
        long version = rig.nextVersion();
        Parallel.each(new BatchPlanner(BULK_SIZE).batches(List.copyOf(waiting)), threads, batch -> {
            List<Document> documents = rig.store().read(tx -> Documents.of(tx, batch));
            Rig.check(
                    "rejected documents",
                    rig.index().write(generation, version, documents, List.of()).size(),
                    0);
        });
        waiting.clear();
        rig.index().refresh(generation);
    }

    static List<Long> ids(PreparedStatement statement, Object... values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        List<Long> ids = new ArrayList<>();
        try (ResultSet rows = statement.executeQuery()) {
            while (rows.next()) {
                ids.add(rows.getLong(1));
            }
        }
        return ids;
    }

    private static long[] array(Collection<Long> ids) {
        return ids.stream().mapToLong(Long::longValue).toArray();
    }

    @Override
    public void close() throws SQLException {
        connection.close();
        for (Connection own : jobConnections) {
            own.close();
        }
    }
}
