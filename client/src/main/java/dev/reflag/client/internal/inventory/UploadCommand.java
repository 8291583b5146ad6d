package dev.reflag.client.internal.inventory;

import dev.reflag.client.internal.Failure;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.WriteCommand;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "upload",
        description = {
            "Upload lock files or SBOMs.",
            "Each replaces the earlier one for its project, ref and source, unless its commit is older."
        },
        footer = {
            "  reflag upload . --project acme/shop/api",
            "  reflag upload bom.json --project acme/shop/api",
            "  reflag upload bom.json --project acme/shop/api --ref main --commit 4f2a9c1 --replace",
            "  reflag upload web.cdx.json server.cdx.json --project acme/shop/site",
            "  trivy fs --include-dev-deps --format cyclonedx . | reflag upload - --project acme/shop/api"
        })
public final class UploadCommand extends WriteCommand {
    @Mixin
    SbomOptions sboms = new SbomOptions();

    @Override
    protected void run(Session session) {
        Batch<Uploaded> batch = new Batch<>(session, Uploaded.class);
        List<Uploaded> results = new ArrayList<>();
        List<Upload> uploads = sboms.prepare(session);
        for (Upload upload : uploads) {
            Uploaded result = upload.send(session.terminal(), batch::store);
            result.print(session.terminal(), false);
            results.add(result);
        }
        Batch<RefCommands.Delete.Deleted> removals = new Batch<>(session, RefCommands.Delete.Deleted.class);
        sboms.removeLostSources(session, uploads.get(0).revision(), results, removals::store);
        batch.finish();
        removals.finish();
        if (results.stream().anyMatch(result -> result.unreadable() != null)) {
            throw new Failure("not every file could be read in full");
        }
    }
}
