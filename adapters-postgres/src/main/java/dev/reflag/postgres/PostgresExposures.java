package dev.reflag.postgres;

import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Exemptions;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Inventory;
import dev.reflag.domain.advisory.Exemption;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.advisory.Match;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.tree.Scope;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Joins the versions that match with the refs and the history. Places come from the projects, so a move counts at once. */
record PostgresExposures(Sql sql, Exemptions exemptions) implements Exposures {
    private static final String CURRENT = """
            SELECT h.advisory, h.match, h.version_id, r.id, s.project_id, s.source_id, s.ref, r.name, r.version, r.path,
                   r.first_seen, r.first_commit, s.as_of AS last_seen, s.last_commit,
                NULL::timestamptz AS left_at, NULL::text AS removed_commit
            FROM hit h JOIN sbom_occurrence_refs r ON r.component_version_id = h.version_id
            JOIN sbom_snapshots s ON s.id = r.snapshot_id
            """;
    private static final String OF_DELETED =
            "WHERE s.project_id = ANY(ARRAY(SELECT id FROM projects WHERE deleted_at IS NOT NULL)) ";

    private static final String PAST = """
            SELECT h.advisory, h.match, h.version_id, r.id, r.project_id, r.source_id, r.ref, r.name, r.version, r.path,
                   r.first_seen, r.first_commit, r.last_seen, r.last_commit, r.removed_at, r.removed_commit
            FROM hit h JOIN sbom_ref_history r ON r.component_version_id = h.version_id
            """;

    /** Exceptions are few, so each is paired once with the hits that it concerns, and rows meet only those pairs. */
    private static final String EXPOSED = """
            WITH hit AS NOT MATERIALIZED (SELECT * FROM unnest(?, ?, ?) h(advisory, version_id, match)),
            excuse AS MATERIALIZED (
                SELECT h.advisory, h.version_id, x.group_id, x.project_id
                FROM exemptions x, hit h
                WHERE x.ended_at IS NULL AND x.expires_at > statement_timestamp()
                  AND coalesce(x.advisory_xid = h.advisory, true)
                  AND (x.name IS NULL OR (x.id, h.version_id) IN (SELECT * FROM unnest(?, ?)))),
            found AS (
                SELECT e.*, p.path AS project, p.deleted_at IS NOT NULL AS deleted,
                    coalesce(e.left_at, p.deleted_at) AS removed_at,
                       EXISTS (SELECT FROM excuse x WHERE x.advisory = e.advisory AND x.version_id = e.version_id
                               AND (x.project_id = p.id OR x.group_id = ANY(p.traversal_ids))) AS excepted
                FROM (ROWS) e JOIN recorded_projects p ON p.id = e.project_id
                WHERE IN_SCOPE AND (?::text IS NULL OR e.ref = ?)),
            exposed AS (SELECT * FROM found WHERE ? OR NOT excepted)
            """;

    private static final String DESCRIBED = """
            SELECT e.advisory, e.project, e.ref, o.name, c.purl_type, e.name, nullif(e.version, ''), e.match,
                   e.removed_at IS NULL, e.first_seen, e.last_seen, e.first_commit, e.last_commit, e.path, e.excepted, e.project_id, e.id,
                e.removed_at, e.removed_commit, e.deleted
            FROM (SELECT * FROM exposed WHERE WANTED
                  ORDER BY advisory COLLATE "C", project_id, id LIMIT ?) e
            JOIN sbom_sources o ON o.id = e.source_id
            JOIN sbom_component_versions v ON v.id = e.version_id JOIN sbom_components c ON c.id = v.component_id
            ORDER BY e.advisory COLLATE "C", e.project_id, e.id
            """;

    private record Located(Exposure exposure, Position position) {}

    private record Excused(UUID exemptionId, long versionId) {}

    @Override
    public List<Candidate> candidates(Scope scope, @Nullable String advisory) {
        String inProject = scope.projectId() == null
                ? ""
                : """
                AND v.id = ANY(ARRAY(
                    SELECT r.component_version_id FROM sbom_snapshots s JOIN sbom_occurrence_refs r ON r.snapshot_id = s.id
                    WHERE s.project_id = PROJECT
                    UNION SELECT component_version_id FROM sbom_ref_history WHERE project_id = PROJECT))
                """.replace("PROJECT", scope.projectId().toString());
        return sql.list(
                "SELECT " + PostgresAdvisories.FLAG_COLUMNS + """
                , array_agg(v.id), array_agg(v.version)
                FROM pm_malware_advisories a JOIN pm_malware_affected_packages f ON f.advisory_id = a.id
                JOIN sbom_components c ON c.package_key = f.package_key
                JOIN sbom_component_versions v ON v.component_id = c.id
                WHERE a.withdrawn IS NULL AND (?::text IS NULL OR a.advisory_xid = ?)
                """ + inProject + "GROUP BY 1, 2, 3, 4, 5",
                PostgresExposures::candidate,
                advisory,
                advisory);
    }

    private static Candidate candidate(ResultSet row) throws SQLException {
        Advisories.Flag flag = PostgresAdvisories.flag(row);
        List<Long> ids = Sql.longs(row, 6);
        List<String> versions = Sql.texts(row, 7);
        return new Candidate(
                flag,
                IntStream.range(0, ids.size())
                        .mapToObj(i -> new Inventory.StoredVersion(
                                ids.get(i), new PackageVersion(flag.affected().id(), versions.get(i))))
                        .toList());
    }

    @Override
    public Found find(List<Hit> hits, Filter filter, @Nullable Position after, int limit) {
        Position from = after != null ? after : new Position("", 0, 0);
        List<Located> rows = query(
                hits,
                filter,
                DESCRIBED.replace("WANTED", "(advisory COLLATE \"C\", project_id, id) > (?, ?, ?)"),
                PostgresExposures::located,
                from.advisory(),
                from.projectId(),
                from.refId(),
                limit + 1);
        boolean more = rows.size() > limit;
        long total = after == null && !more
                ? rows.size()
                : query(hits, filter, "SELECT count(*) FROM exposed", row -> row.getLong(1)).stream()
                        .findFirst()
                        .orElse(0L);
        return new Found(
                total,
                rows.stream().limit(limit).map(Located::exposure).toList(),
                more ? rows.get(limit - 1).position() : null);
    }

    private static Located located(ResultSet row) throws SQLException {
        Exposure exposure = new Exposure(
                row.getString(1),
                row.getString(2),
                row.getString(3),
                row.getString(4),
                row.getString(5),
                row.getString(6),
                row.getString(7),
                Match.valueOf(row.getString(8)),
                row.getBoolean(9) ? Exposure.State.CURRENT : Exposure.State.PAST,
                Sql.instant(row, 10),
                Sql.instant(row, 11),
                row.getString(12),
                row.getString(13),
                Sql.instantOrNull(row, 18),
                row.getString(19),
                Sql.texts(row, 14),
                row.getBoolean(15),
                row.getBoolean(20));
        return new Located(exposure, new Position(exposure.advisory(), row.getLong(16), row.getLong(17)));
    }

    @Override
    public List<Span> spans(List<Hit> hits, Filter filter) {
        return query(
                hits,
                filter,
                "SELECT advisory, project_id, match, first_seen, removed_at, count(*) FROM exposed GROUP BY 1, 2, 3, 4, 5",
                row -> new Span(
                        row.getString(1),
                        row.getLong(2),
                        Match.valueOf(row.getString(3)),
                        Sql.instant(row, 4),
                        Sql.instantOrNull(row, 5),
                        row.getLong(6)));
    }

    @Override
    public List<Sighting> sightings(List<Hit> hits, Filter filter) {
        return query(
                hits,
                filter,
                "SELECT advisory, version_id, match, project_id, id, removed_at IS NULL FROM exposed",
                row -> new Sighting(
                        new Hit(row.getString(1), row.getLong(2), Match.valueOf(row.getString(3))),
                        row.getLong(4),
                        row.getLong(5),
                        row.getBoolean(6) ? Exposure.State.CURRENT : Exposure.State.PAST));
    }

    @Override
    public List<Exposure> describe(List<Sighting> sightings, Filter filter) {
        return query(
                sightings.stream().map(Sighting::hit).distinct().toList(),
                filter,
                DESCRIBED.replace("WANTED", "id = ANY(?)"),
                row -> located(row).exposure(),
                Sql.longs(sightings.stream().map(Sighting::refId).toList()),
                sightings.size());
    }

    /** The versions that exceptions name. Which names and spellings an exception covers is beyond SQL. */
    private List<Excused> excusedVersions(List<Hit> hits) {
        List<Exemption> naming = exemptions.open().stream()
                .filter(each -> each.packageId() != null)
                .toList();
        List<Excused> excused = new ArrayList<>();
        if (!naming.isEmpty()) {
            new ComponentVersions(sql)
                    .releases(hits.stream().map(Hit::versionId).collect(Collectors.toSet()))
                    .forEach((versionId, release) -> naming.stream()
                            .filter(each -> each.concerns(release))
                            .forEach(each -> excused.add(new Excused(each.id(), versionId))));
        }
        return excused;
    }

    private <T> List<T> query(List<Hit> hits, Filter filter, String select, Sql.Reader<T> reader, Object... more) {
        if (hits.isEmpty()) {
            return List.of();
        }
        // A deleted project's refs are past from its deletion on, and reach the history a little later.
        String rows = filter.state() == null
                ? CURRENT + "UNION ALL " + PAST
                : switch (filter.state()) {
                    case CURRENT -> CURRENT;
                    case PAST -> CURRENT + OF_DELETED + "UNION ALL " + PAST;
                };
        List<@Nullable Object> values = new ArrayList<>();
        values.add(Sql.texts(hits.stream().map(Hit::advisory).toList()));
        values.add(Sql.longs(hits.stream().map(Hit::versionId).toList()));
        values.add(Sql.texts(hits.stream().map(hit -> hit.match().name()).toList()));
        List<Excused> excused = excusedVersions(hits);
        values.add(Sql.uuids(excused.stream().map(Excused::exemptionId).toList()));
        values.add(Sql.longs(excused.stream().map(Excused::versionId).toList()));
        values.add(filter.ref());
        values.add(filter.ref());
        values.add(filter.excepted());
        Collections.addAll(values, more);
        return sql.list(
                EXPOSED.replace("ROWS", startingFromProject(rows, filter.reach()))
                                .replace("IN_SCOPE", projects(filter))
                        + select,
                reader,
                values.toArray());
    }

    private static String projects(Filter filter) {
        String inScope = ScopeCondition.projects(filter.scope());
        if (!filter.deleted() || filter.state() == Exposure.State.CURRENT) {
            return inScope + " AND p.deleted_at IS NULL";
        }
        return filter.formerProjects().isEmpty()
                ? inScope
                : "(" + inScope + " OR p.id = ANY(ARRAY" + filter.formerProjects() + "))";
    }

    /** Left to itself, the planner may read every project's refs of a matching version to find those of one. */
    private static String startingFromProject(String rows, Scope scope) {
        if (scope.projectId() == null) {
            return rows;
        }
        String own = "(WITH own AS MATERIALIZED (SELECT r.* FROM TABLES WHERE project_id = " + scope.projectId()
                + ") TABLE own)";
        return rows.replace(
                        "sbom_occurrence_refs",
                        own.replace("TABLES", "sbom_snapshots s JOIN sbom_occurrence_refs r ON r.snapshot_id = s.id"))
                .replace("sbom_ref_history", own.replace("TABLES", "sbom_ref_history r"));
    }
}
