package dev.reflag.benchmark;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Hands out versions in use for advisories to flag, starting with the packages that have about 100 refs. */
final class UsedVersions {
    private record Version(long id, String name, String version, long refs) {}

    private final Rig rig;
    private final List<Version> all;
    private final Set<Long> taken = new HashSet<>();

    /** Leaves out the popular package, and every package that the group has. */
    UsedVersions(Rig rig, String sparedGroup) throws SQLException {
        this.rig = rig;
        this.all = rig.rows(
                """
                SELECT v.id, c.name, v.version, r.refs
                FROM (SELECT component_version_id, count(*) AS refs FROM sbom_occurrence_refs GROUP BY 1) r
                JOIN sbom_component_versions v ON v.id = r.component_version_id
                JOIN sbom_components c ON c.id = v.component_id
                WHERE c.name <> '%s' AND c.id NOT IN (
                    SELECT DISTINCT o.component_id FROM placed_projects p JOIN sbom_occurrences o ON o.project_id = p.id
                    WHERE starts_with(p.path, '%s/'))
                ORDER BY abs(ln(sum(r.refs) OVER (PARTITION BY c.id) / 100.0)), c.name, v.version
                """.formatted(Organisation.POPULAR, sparedGroup),
                row -> new Version(row.getLong(1), row.getString(2), row.getString(3), row.getLong(4)));
    }

    /** Flags exactly so many refs, none of which an earlier outbreak flags. */
    Outbreak take(String prefix, long refs) {
        Map<String, List<String>> versions = new LinkedHashMap<>();
        long missing = refs;
        for (Version version : all) {
            if (version.refs <= missing && taken.add(version.id)) {
                missing -= version.refs;
                versions.computeIfAbsent(version.name, name -> new ArrayList<>())
                        .add(version.version);
            }
        }
        if (missing > 0) {
            throw new IllegalStateException("at this scale the inventory has too few refs to flag " + refs + " more");
        }
        return new Outbreak(prefix, versions);
    }

    /** How many projects have a version that has been taken. */
    long exposedProjects() throws SQLException {
        return rig.number("SELECT count(DISTINCT project_id) FROM sbom_occurrences WHERE component_version_id = ANY('"
                + taken.toString().replace('[', '{').replace(']', '}') + "')");
    }
}
