package dev.reflag.web.api;

import dev.reflag.application.advisories.ExemptionDesk;
import dev.reflag.application.work.Change;
import dev.reflag.domain.advisory.Exemption;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.web.http.Call;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Exceptions: matches that somebody has decided are no malware. */
final class ExceptionRoutes {
    private final ExemptionDesk desk;

    ExceptionRoutes(ExemptionDesk desk) {
        this.desk = desk;
    }

    record ExceptionView(
            UUID id,
            @Nullable String group,
            @Nullable String project,
            @Nullable String advisory,
            @Nullable String ecosystem,
            @Nullable String name,
            @Nullable String version,
            String reason,
            String author,
            Instant created,
            Instant expires,
            @Nullable Instant ended,
            boolean active,
            boolean inherited) {

        static ExceptionView of(ExemptionDesk.Listing listing) {
            Exemption made = listing.exemption();
            PackageId id = made.packageId();
            return new ExceptionView(
                    made.id(),
                    listing.group(),
                    listing.project(),
                    made.advisory(),
                    id == null ? null : id.type(),
                    id == null ? null : id.name(),
                    made.version(),
                    made.reason(),
                    made.author(),
                    made.created(),
                    made.expires(),
                    made.ended(),
                    listing.active(),
                    listing.inherited());
        }
    }

    void addTo(RouteTable table) {
        table.read("exceptions", List.of(), call -> Items.of(desk.list(call.caller()), ExceptionView::of));
        table.post("exceptions", List.of(), this::make);
        table.delete("exceptions/{id}", List.of(), call -> desk.revoke(call.caller(), call.id("exception")));
    }

    private Change make(Call call) throws IOException {
        JsonBody body = JsonBody.read(
                call, "group", "project", "advisory", "ecosystem", "name", "version", "reason", "expires");
        PackageId packageId = body.text("name") == null && body.text("ecosystem") == null
                ? null
                : PackageId.of(Ecosystem.purlTypeOf(body.required("ecosystem")), body.required("name"));
        return desk.make(
                call.caller(),
                new ExemptionDesk.Request(
                        body.path("group"),
                        body.path("project"),
                        body.text("advisory"),
                        packageId,
                        body.text("version"),
                        body.required("reason"),
                        body.time("expires")));
    }
}
