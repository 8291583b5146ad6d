package dev.reflag.client.internal.inventory;

import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.WriteCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "upload",
        description = {"Upload SBOMs.", "Each replaces the earlier one for its project, ref and source."},
        footer = {
            "  reflag upload bom.json --project acme/shop/api --ref main --commit 4f2a9c1",
            "  reflag upload web.cdx.json server.cdx.json --project acme/shop/site",
            "  syft . -o cyclonedx-json | reflag upload - --project acme/shop/api"
        })
public final class UploadCommand extends WriteCommand {
    @Mixin
    SbomOptions sboms = new SbomOptions();

    @Override
    protected void run(Session session) {
        Batch<Uploaded> batch = new Batch<>(session, Uploaded.class);
        sboms.uploadEach(session, batch::store);
        batch.finish();
    }
}
