package dev.reflag.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.domain.tree.TreePath;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;

/** Gives each part the inventory as it was loaded and no advisory, whatever ran or was cut off before it. */
record Reset(Rig rig, Organisation organisation) {
    /** The root group of all that the parts upload. */
    static final String SCRATCH = "scratch";

    void around(Samples.Action part) throws Exception {
        Path running = rig.folder().resolve("part-is-running");
        boolean cutOff = Files.exists(running);
        Files.writeString(running, "");
        finishPendingWork();
        removeUploads();
        Rig.check(
                "the number of stored refs",
                rig.number("SELECT count(*) FROM sbom_occurrence_refs"),
                organisation.refs());
        AdvisoryTables.of(rig).empty();
        if (cutOff || rig.bare().documents(rig) != organisation.refs()) {
            new Loader(rig).index();
        }
        Rig.check("the number of refs", rig.service().total(""), organisation.refs());
        Rig.check(
                "the popular package's refs",
                rig.service().total("name=" + Organisation.POPULAR),
                organisation.popularRefs());
        Rig.check("flagged documents", rig.bare().flagged(rig), 0);
        part.run();
        Files.delete(running);
    }

    private void finishPendingWork() throws InterruptedException {
        rig.service().write("handlers/advisory-changed/resume", "");
        JsonNode status = rig.service().http().get("status");
        while (status.required("pending").asLong() > 0) {
            Thread.sleep(200);
            status = rig.service().http().get("status");
        }
        Rig.check("failed changes", status.required("failed").asLong(), 0);
    }

    private void removeUploads() {
        if (rig.store().read(tx -> tx.tree().group(TreePath.parse(SCRATCH))).isPresent()) {
            Rig.say("removing the uploads");
            rig.service()
                    .done(rig.service()
                            .http()
                            .send("DELETE", "groups?purge=true&group=" + SCRATCH, HttpRequest.BodyPublishers.noBody()));
        }
        boolean more = true;
        while (more) {
            more = rig.store().write(tx -> tx.inventory().purgeDeleted(100_000));
        }
    }
}
