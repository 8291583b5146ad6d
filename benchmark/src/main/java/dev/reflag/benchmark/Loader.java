package dev.reflag.benchmark;

import dev.reflag.application.store.Inventory;
import dev.reflag.application.tree.Creation;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.TreePath;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.stream.LongStream;

/** Fills the store through its port, which skips a queue trip and a refresh for each SBOM, then has the index rebuilt. */
record Loader(Rig rig) {
    private static final long ID_GAP = 1_000_000_000;
    private static final String COPY_OF_ALL = """
            INSERT INTO projects
            SELECT id + SHIFT, gen_random_uuid(), namespace_id, name || '-SHIFT', archived FROM projects WHERE id < GAP;
            INSERT INTO sbom_sources SELECT id + SHIFT, project_id + SHIFT, name FROM sbom_sources WHERE id < GAP;
            INSERT INTO sbom_snapshots
            SELECT id + SHIFT, project_id + SHIFT, source_id + SHIFT, ref, digest, last_commit, last_seen, components,
                   unmatchable, change_id
            FROM sbom_snapshots WHERE id < GAP;
            INSERT INTO sbom_occurrences
            SELECT id + SHIFT, project_id + SHIFT, source_id + SHIFT, component_id, component_version_id, traversal_ids
            FROM sbom_occurrences WHERE id < GAP AND component_version_id <> BAD;
            INSERT INTO sbom_occurrence_refs
            SELECT id + SHIFT, occurrence_id + SHIFT, snapshot_id + SHIFT, component_version_id, fingerprint, name,
                   version, purl, licenses, path, first_seen, first_commit
            FROM sbom_occurrence_refs WHERE id < GAP AND component_version_id <> BAD
            """;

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

    /**
     * Adds nine copies of every project, without the bad version, so that the narrow advisory stays the same. Returns
     * how long the rebuild took, in milliseconds.
     */
    double growTenfold() throws Exception {
        Rig.say("copying the inventory nine times");
        long bad =
                rig.number("SELECT id FROM sbom_component_versions WHERE version = '" + Organisation.BAD_VERSION + "'");
        Parallel.each(LongStream.range(1, 10).boxed().toList(), 2, copy -> {
            try (Connection connection = rig.connect();
                    PreparedStatement statements = connection.prepareStatement(COPY_OF_ALL
                            .replace("SHIFT", Long.toString(copy * ID_GAP))
                            .replace("GAP", Long.toString(ID_GAP))
                            .replace("BAD", Long.toString(bad)))) {
                statements.execute();
            } catch (SQLException e) {
                throw new IllegalStateException(e);
            }
        });
        return index();
    }

    private void load(List<Organisation.Upload> uploads) throws Exception {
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
        index();
    }

    private double index() throws Exception {
        Rig.say("vacuuming");
        rig.execute("VACUUM ANALYZE");
        rig.execute("CHECKPOINT");
        Rig.say("building the index");
        double millis = Samples.time(() -> rig.service().write("reindex", ""));
        rig.settle();
        return millis;
    }
}
