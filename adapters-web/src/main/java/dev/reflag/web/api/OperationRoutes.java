package dev.reflag.web.api;

import dev.reflag.application.feed.FollowedFeed;
import dev.reflag.application.indexing.Rebuild;
import dev.reflag.application.indexing.Verification;
import dev.reflag.application.operations.ChangeTracker;
import dev.reflag.application.operations.Operations;
import dev.reflag.application.store.WorkQueue;
import dev.reflag.application.work.Change;
import dev.reflag.web.http.Call;
import io.javalin.http.HandlerType;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Changes, status, and steering the work. */
final class OperationRoutes {
    private final ChangeTracker changes;
    private final FollowedFeed feed;
    private final Operations operations;
    private final Rebuild rebuild;
    private final Verification verification;
    private final String version;

    OperationRoutes(
            ChangeTracker changes,
            FollowedFeed feed,
            Operations operations,
            Rebuild rebuild,
            Verification verification,
            String version) {
        this.changes = changes;
        this.feed = feed;
        this.operations = operations;
        this.rebuild = rebuild;
        this.verification = verification;
        this.version = version;
    }

    record ParkedView(long id, UUID change, String kind, String task, String reason, Instant at) {
        static ParkedView of(WorkQueue.Parked parked) {
            return new ParkedView(
                    parked.id(), parked.changeId(), parked.kind(), parked.task(), parked.reason(), parked.at());
        }
    }

    void addTo(RouteTable table) {
        table.change(HandlerType.GET, "changes/{id}", List.of(), call -> changes.get(call.caller(), call.id("change")));
        table.read("status", List.of(), call -> StatusView.of(operations.status(call.caller()), version));
        table.post(
                "verify",
                List.of("repair"),
                call -> verification.request(
                        call.caller(), call.parameters().refuseEmpty("repair").flag("repair")));
        table.post("reindex", List.of(), call -> rebuild.request(call.caller()));
        table.read("parked", List.of(), call -> Items.of(operations.parked(call.caller()), ParkedView::of));
        table.post("parked/replay", List.of("change"), this::replay);
        table.delete("feed", List.of(), call -> feed.forget(call.caller()));
        table.post("handlers/{kind}/pause", List.of(), call -> setPaused(call, true));
        table.post("handlers/{kind}/resume", List.of(), call -> setPaused(call, false));
    }

    private Change replay(Call call) {
        String change = call.parameters().refuseEmpty("change").text("change");
        return operations.replay(call.caller(), change == null ? null : Call.id("change", change));
    }

    private Change setPaused(Call call, boolean paused) {
        return operations.setPaused(call.caller(), call.context().pathParam("kind"), paused);
    }
}
