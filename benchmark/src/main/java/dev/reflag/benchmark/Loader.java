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
    private static final List<String> COPIED_TABLES =
            List.of("projects", "sbom_sources", "sbom_snapshots", "sbom_occurrences", "sbom_occurrence_refs");

    /** No advisory exists yet, so there is no match to store. */
    void loadUnlessPresent(Organisation organisation) throws Exception {
        if (rig.number("SELECT count(*) FROM placed_projects WHERE path NOT LIKE '" + Reset.SCRATCH + "/%'") == 0) {
            rig.store()
                    .run(tx ->
                            Organisation.MOVER_HOMES.forEach(home -> Creation.group(tx.tree(), TreePath.parse(home))));
            load(organisation.uploads());
        }
    }

    /**
     * Adds nine copies of every project, without the bad version, so that the narrow advisory stays the same. Returns
     * how long the rebuild took, in milliseconds.
     */
    double growTenfold() throws Exception {
        Rig.say("copying the inventory nine times");
        long bad =
                rig.number("SELECT id FROM sbom_component_versions WHERE version = '" + Organisation.BAD_VERSION + "'");
        StringBuilder copyOfAll = new StringBuilder();
        for (String table : COPIED_TABLES) {
            copyOfAll.append(copyOf(table, bad));
        }
        Parallel.each(LongStream.range(1, 10).boxed().toList(), 2, copy -> {
            try (Connection connection = rig.connect();
                    PreparedStatement statements = connection.prepareStatement(
                            copyOfAll.toString().replace("SHIFT", Long.toString(copy * ID_GAP)))) {
                statements.execute();
            } catch (SQLException e) {
                throw new IllegalStateException(e);
            }
        });
        return index();
    }

    /** A statement that copies every column that the table has, with the ids raised by {@code SHIFT}. */
    private String copyOf(String table, long badVersion) throws SQLException {
        List<String> columns = rig.rows(
                "SELECT column_name FROM information_schema.columns WHERE table_schema = current_schema() AND is_generated = 'NEVER' AND table_name = '"
                        + table + "'",
                row -> row.getString(1));
        List<String> values = columns.stream()
                .map(column -> switch (column) {
                    case "id", "project_id", "source_id", "snapshot_id", "occurrence_id" -> column + " + SHIFT";
                    case "uuid" -> "gen_random_uuid()";
                    case "name" -> table.equals("projects") ? "name || '-SHIFT'" : column;
                    default -> column;
                })
                .toList();
        return "INSERT INTO " + table + " (" + String.join(", ", columns) + ") SELECT " + String.join(", ", values)
                + " FROM " + table + " WHERE id < " + ID_GAP
                + (columns.contains("component_version_id") ? " AND component_version_id <> " + badVersion : "") + ";";
    }

    private void load(List<Organisation.Upload> uploads) throws Exception {
        Rig.say("storing " + uploads.size() + " SBOMs");
        Parallel.each(uploads, 3, upload -> {
            Sbom sbom = new Sbom(null, upload.dependencies().get(), List.of());
            rig.store().run(tx -> {
                tx.tree().lockShared();
                TreePath path = TreePath.parse(upload.project());
                Project project = tx.tree().project(path).orElseGet(() -> Creation.project(tx.tree(), path));
                tx.inventory()
                        .replace(new Inventory.Upload(
                                project, upload.ref(), upload.source(), "c0ffee", sbom, UUID.randomUUID()));
            });
        });
        index();
    }

    /** Returns how long the rebuild took, in milliseconds. */
    double index() throws Exception {
        Rig.say("vacuuming");
        rig.execute("VACUUM ANALYZE");
        rig.execute("CHECKPOINT");
        Rig.say("building the index");
        double millis = Samples.time(() -> rig.service().write("reindex", ""));
        rig.settle();
        return millis;
    }
}
