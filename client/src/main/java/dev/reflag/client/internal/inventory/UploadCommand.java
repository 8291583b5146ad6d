package dev.reflag.client.internal.inventory;

import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.command.WriteCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "upload",
        description = {
            "Upload SBOMs.",
            "Each replaces the earlier one for its project, ref and source, unless its commit is older."
        },
        footer = {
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
        for (Upload upload : sboms.prepare(session)) {
            upload.send(session.terminal(), batch::store).print(session.terminal(), false);
        }
        batch.finish();
    }
}
