package dev.reflag.web.api;

import dev.reflag.application.Reflag;
import dev.reflag.application.store.WorkQueue;
import dev.reflag.application.work.Change;
import dev.reflag.web.http.Call;
import io.javalin.http.HandlerType;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Changes, status, and steering the work. */
final class OperationRoutes {
    private final Reflag reflag;
    private final String version;

    OperationRoutes(Reflag reflag, String version) {
        this.reflag = reflag;
        this.version = version;
    }

    record ParkedView(long id, UUID change, String kind, String task, String reason, Instant at) {
        static ParkedView of(WorkQueue.Parked parked) {
            return new ParkedView(
                    parked.id(), parked.changeId(), parked.kind(), parked.task(), parked.reason(), parked.at());
        }
    }

    void addTo(RouteTable table) {
        table.change(
                HandlerType.GET,
                "changes/{id}",
                List.of(),
                call -> reflag.changes().get(call.caller(), call.id("change")));
        table.read(
                "status", List.of(), call -> StatusView.of(reflag.operations().status(call.caller()), version));
        table.post(
                "verify",
                List.of("repair"),
                call -> reflag.verification()
                        .request(
                                call.caller(),
                                call.parameters().refuseEmpty("repair").flag("repair")));
        table.post("reindex", List.of(), call -> reflag.rebuild().request(call.caller()));
        table.read("parked", List.of(), call -> Items.of(reflag.operations().parked(call.caller()), ParkedView::of));
        table.post("parked/replay", List.of("change"), this::replay);
        table.delete("feed", List.of(), call -> reflag.feed().forget(call.caller()));
        table.post("handlers/{kind}/pause", List.of(), call -> setPaused(call, true));
        table.post("handlers/{kind}/resume", List.of(), call -> setPaused(call, false));
    }

    private Change replay(Call call) {
        String change = call.parameters().refuseEmpty("change").text("change");
        return reflag.operations().replay(call.caller(), change == null ? null : Call.id("change", change));
    }

    private Change setPaused(Call call, boolean paused) {
        return reflag.operations().setPaused(call.caller(), call.context().pathParam("kind"), paused);
    }
}
