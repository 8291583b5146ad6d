package dev.reflag.benchmark;

import dev.reflag.application.store.Inventory;
import dev.reflag.application.tree.Creation;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.TreePath;
import java.util.List;
import java.util.UUID;

/** Fills the store through its port, which skips a queue trip and a refresh for each SBOM, then has the index rebuilt. */
record Loader(Rig rig) {
    void loadUnlessPresent(Organisation organisation) throws Exception {
        if (rig.number("SELECT count(*) FROM projects") == 0) {
            rig.store()
                    .run(tx ->
                            Organisation.MOVER_HOMES.forEach(home -> Creation.group(tx.tree(), TreePath.parse(home))));
            load(organisation.uploads());
        }
        Rig.check("the number of refs", rig.service().total(""), organisation.refs());
        Rig.check(
                "the popular package's refs",
                rig.service().total("name=" + Organisation.POPULAR),
                organisation.popularRefs());
    }

    /** Returns how long the rebuild took, in milliseconds. */
    double load(List<Organisation.Upload> uploads) throws Exception {
        Rig.say("storing " + uploads.size() + " SBOMs");
        Parallel.each(uploads, 3, upload -> {
            Sbom sbom = new Sbom(null, upload.dependencies().get(), List.of());
            rig.store().run(tx -> {
                tx.tree().holdStill();
                TreePath path = TreePath.parse(upload.project());
                Project project = tx.tree().project(path).orElseGet(() -> Creation.project(tx.tree(), path));
                tx.inventory()
                        .replace(new Inventory.Upload(
                                project, upload.ref(), upload.source(), "c0ffee", sbom, UUID.randomUUID()));
            });
        });
        Rig.say("vacuuming");
        rig.execute("VACUUM ANALYZE");
        rig.execute("CHECKPOINT");
        Rig.say("building the index");
        double millis = Samples.time(() -> rig.service().write("reindex", ""));
        rig.settle();
        return millis;
    }
}
