package dev.reflag.web.api;

import dev.reflag.application.inventory.Holdings;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.tree.Directory;
import dev.reflag.application.work.Change;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.web.export.CycloneDxExport;
import dev.reflag.web.http.BodyLimit;
import dev.reflag.web.http.Call;
import dev.reflag.web.http.Parameters;
import dev.reflag.web.upload.SbomUploads;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** SBOMs in and out, and a project's refs. */
final class InventoryRoutes {
    private final Holdings holdings;
    private final Uploads uploads;
    private final SbomUploads sboms;

    private final Directory directory;

    InventoryRoutes(Directory directory, Holdings holdings, Uploads uploads, SbomUploads sboms) {
        this.directory = directory;
        this.holdings = holdings;
        this.uploads = uploads;
        this.sboms = sboms;
    }

    record RefView(
            String ref,
            String source,
            @Nullable String commit,
            @Nullable Instant time,
            Instant seen,
            int components,
            int unmatchable,
            boolean lockFile,
            @Nullable String unreadable) {
        static RefView of(Inventory.Snapshot snapshot) {
            return new RefView(
                    snapshot.ref(),
                    snapshot.source(),
                    snapshot.commit(),
                    snapshot.position().commitTime(),
                    snapshot.seen(),
                    snapshot.components(),
                    snapshot.unmatchable(),
                    snapshot.form().lockFile(),
                    snapshot.form().gap());
        }
    }

    void addTo(RouteTable table) {
        table.post(
                "sboms",
                List.of("project", "ref", "source", "commit", "time", "replace", "filename", "dry_run"),
                this::upload);
        table.download("sboms", List.of("project", "ref", "source"), this::export);
        table.read(
                "refs",
                List.of("project"),
                call -> Items.of(
                        holdings.snapshots(call.caller(), call.parameters().requiredPath("project")), RefView::of));
        table.delete("refs", List.of("project", "ref", "source"), this::deleteRef);
    }

    private Change upload(Call call) throws IOException {
        Parameters given = call.parameters().refuseEmpty("ref", "source", "dry_run");
        Uploads.Request request = new Uploads.Request(
                given.requiredPath("project"),
                given.text("ref"),
                given.text("source"),
                given.text("commit"),
                given.time("time"),
                given.flag("replace"),
                given.text("filename"),
                given.flag("dry_run"));
        sboms.authorise(call.caller(), request);
        return sboms.receive(call, BodyLimit.SBOM, spool -> sboms.store(call.caller(), request, spool.body()));
    }

    private void export(Call call) {
        TreePath project = call.parameters().requiredPath("project");
        String ref = directory
                .project(call.caller(), project)
                .refOrDefault(call.parameters().text("ref"));
        CycloneDxExport.answer(
                call.context(),
                holdings,
                call.caller(),
                project,
                ref,
                call.parameters().text("source"));
    }

    private Change deleteRef(Call call) {
        Parameters given = call.parameters().refuseEmpty("source");
        return uploads.deleteRef(
                call.caller(), given.requiredPath("project"), given.required("ref"), given.text("source"));
    }
}
