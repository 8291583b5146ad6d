package dev.reflag.application.testing;

import dev.reflag.application.store.WorkQueue;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Work;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

record InMemoryWorkQueue(Tables tables) implements WorkQueue {
    @Override
    public void enqueue(List<Work> work, Duration delay) {
        for (Work each : work) {
            long id = tables.nextId();
            tables.queue.put(id, new Tables.Queued(id, each, tables.now().plus(delay)));
        }
    }

    @Override
    public void makeDue(@Nullable EventKind kind) {
        tables.queue.replaceAll((id, queued) -> kind == null || queued.work().kind() == kind
                ? new Tables.Queued(id, queued.work(), tables.now())
                : queued);
    }

    @Override
    public void park(Work work, String reason) {
        tables.parked.add(new Tables.ParkedRow(tables.nextId(), work, reason, tables.now()));
        tables.settlements++;
    }

    @Override
    public List<Parked> parked(int limit) {
        return tables.parked.stream()
                .limit(limit)
                .map(row -> new Parked(
                        row.id(),
                        row.work().changeId(),
                        row.work().kind().label(),
                        row.work().task().getClass().getSimpleName(),
                        row.reason(),
                        row.at()))
                .toList();
    }

    @Override
    public long parkedCount() {
        return tables.parked.size();
    }

    @Override
    public int replay(@Nullable UUID changeId) {
        List<Tables.ParkedRow> rows = tables.parked.stream()
                .filter(row -> changeId == null || row.work().changeId().equals(changeId))
                .toList();
        tables.parked.removeAll(rows);
        enqueue(
                rows.stream()
                        .map(Tables.ParkedRow::work)
                        .map(work -> work.then(work.priority(), work.task()))
                        .toList(),
                Duration.ZERO);
        return rows.size();
    }

    @Override
    public List<Depth> depths() {
        Map<String, Long> tasks = new TreeMap<>();
        tables.queue.values().forEach(queued -> tasks.merge(queued.work().kind().label(), 1L, Long::sum));
        return tasks.entrySet().stream()
                .map(entry -> new Depth(entry.getKey(), entry.getValue()))
                .toList();
    }

    @Override
    public Set<EventKind> paused() {
        return Set.copyOf(tables.paused);
    }

    @Override
    public void setPaused(EventKind kind, boolean paused) {
        if (paused) {
            tables.paused.add(kind);
        } else {
            tables.paused.remove(kind);
        }
    }
}
