package dev.reflag.web.pages.operations;

import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.indexing.Rebuild;
import dev.reflag.application.indexing.Verification;
import dev.reflag.application.operations.Operations;
import dev.reflag.application.store.WorkQueue;
import dev.reflag.application.work.EventKind;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.verdict.Doubt;
import dev.reflag.web.pages.exposure.ServiceHealth;
import dev.reflag.web.pages.site.Link;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Tile;
import dev.reflag.web.pages.site.Tone;
import dev.reflag.web.pages.site.Visit;
import dev.reflag.web.pages.site.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;

/** @param parked empty unless the caller is an instance admin */
public record OperationsPage(
        ServiceHealth health, List<Doubt> doubts, Operations.Instance instance, List<WorkQueue.Parked> parked)
        implements Page {
    /** @param known whether this release has a handler for the kind */
    public record Handler(String kind, long tasks, boolean paused, boolean known) {}

    @Override
    public String template() {
        return "operations/operations.jte";
    }

    public List<Tile> tiles() {
        long waiting =
                instance.queue().stream().mapToLong(WorkQueue.Depth::tasks).sum();
        String paused = Words.count(instance.paused().size(), "handler") + " paused";
        return List.of(
                health.indexTile(),
                new Tile(
                        "Waiting tasks",
                        Words.number(waiting),
                        paused,
                        instance.paused().isEmpty() ? Tone.PLAIN : Tone.DOUBT),
                Tile.counting("Parked tasks", instance.parked(), "Given up on until replayed", Tone.BAD),
                health.feedTile());
    }

    /** Every kind that this release knows, then those that a newer node has queued. */
    public List<Handler> handlers() {
        Map<String, Long> tasks = new TreeMap<>();
        instance.queue().forEach(depth -> tasks.merge(depth.kind(), depth.tasks(), Long::sum));
        List<Handler> handlers = new ArrayList<>();
        for (EventKind kind : EventKind.values()) {
            long waiting = Objects.requireNonNullElse(tasks.remove(kind.label()), 0L);
            handlers.add(new Handler(kind.label(), waiting, instance.paused().contains(kind), true));
        }
        tasks.forEach((kind, waiting) -> handlers.add(new Handler(kind, waiting, false, false)));
        return handlers;
    }

    /** Answers the requests for this page. */
    public record Controller(Doubts doubts, Operations operations, Rebuild rebuild, Verification verification) {
        public void show(Visit visit) {
            ServiceHealth health = new ServiceHealth(operations.status(visit.caller()));
            Operations.Instance instance = health.status().instance();
            if (instance == null) {
                throw Refusal.forbidden("seeing operations needs an instance-wide token");
            }
            Caller caller = visit.caller();
            visit.show(new OperationsPage(
                    health,
                    doubts.ofAdvisories(),
                    instance,
                    caller.isInstanceAdmin() ? operations.parked(caller) : List.of()));
        }

        public void verify(Visit visit) {
            visit.watch(() -> verification.request(visit.caller(), visit.given().flag("repair")));
        }

        public void reindex(Visit visit) {
            visit.watch(() -> rebuild.request(visit.caller()));
        }

        public void replay(Visit visit) {
            UUID change = visit.text("change") == null ? null : visit.id("change");
            visit.watch(() -> operations.replay(visit.caller(), change));
        }

        public void setPaused(Visit visit) {
            visit.proceed(
                    () -> operations.setPaused(
                            visit.caller(), visit.entered("kind"), visit.given().flag("paused")),
                    Link.to("/operations"));
        }
    }
}
