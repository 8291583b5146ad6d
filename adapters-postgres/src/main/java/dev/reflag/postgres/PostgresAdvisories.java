package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.PM_MALWARE_ADVISORIES;

import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.MalwareMarks;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.postgres.internal.schema.tables.PmMalwareAdvisories;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** A revision replaces its advisory's rows under the same id, so new and changed ones share one {@code COPY}. */
record PostgresAdvisories(Session session) implements Advisories {
    /** What {@link #flag} reads, from {@code pm_malware_advisories a} and {@code pm_malware_affected_packages f}. */
    static final String FLAG_COLUMNS = "a.advisory_xid, f.purl_type, f.name, f.listed, f.ranges";

    private static final String RECORDS = """
            SELECT id, advisory_xid, source, summary, details, aliases, urls, published, modified, withdrawn, marked, change_id,
                   stated_withdrawal
            FROM pm_malware_advisories WHERE
            """;

    /** An advisory without its packages. */
    private record Head(long id, Function<List<AffectedPackage>, Stored> with) {}

    @Override
    public void lockForChange() {
        session.lock("advisories", false);
        session.keepAlive();
    }

    @Override
    public List<Stored> find(Collection<String> ids) {
        return load("advisory_xid = ANY(?)", Sql.texts(ids));
    }

    @Override
    public List<Advisory> list(String text, int offset, int limit) {
        return load(
                        "strpos(lower(advisory_xid || ' ' || array_to_string(aliases, ' ')), lower(?)) > 0 ORDER BY id DESC OFFSET ? LIMIT ?",
                        text,
                        offset,
                        limit)
                .stream()
                .map(Stored::advisory)
                .toList();
    }

    @Override
    public List<String> idsNamed(String idOrAlias) {
        PmMalwareAdvisories all = PM_MALWARE_ADVISORIES;
        Field<String> wanted = DSL.lower(DSL.val(idOrAlias));
        Field<String> alias = DSL.field(DSL.name("alias"), String.class);
        return session.dsl()
                .select(all.ADVISORY_XID)
                .from(all)
                .where(DSL.lower(all.ADVISORY_XID).eq(wanted))
                .orExists(DSL.selectOne()
                        .from(DSL.unnest(all.ALIASES).as("aliases", alias.getName()))
                        .where(DSL.lower(alias).eq(wanted)))
                .fetch(all.ADVISORY_XID);
    }

    @Override
    public List<String> withdrawalsDue(Instant now) {
        PmMalwareAdvisories all = PM_MALWARE_ADVISORIES;
        return session.dsl()
                .select(all.ADVISORY_XID)
                .from(all)
                .where(all.WITHDRAWN.isNull(), all.STATED_WITHDRAWAL.le(now))
                .unionAll(DSL.select(all.ADVISORY_XID).from(all).where(all.WITHDRAWN.gt(now)))
                .fetch(all.ADVISORY_XID);
    }

    @Override
    public MalwareMarks marks() {
        return new PostgresMalwareMarks(session.dsl());
    }

    private List<Stored> load(String condition, Object... values) {
        List<Head> heads = session.sql().list(RECORDS + condition, PostgresAdvisories::head, values);
        if (heads.isEmpty()) {
            return List.of();
        }
        Map<Long, List<AffectedPackage>> affected = new HashMap<>();
        session.sql()
                .each(
                        "SELECT advisory_id, purl_type, name, listed, ranges FROM pm_malware_affected_packages WHERE advisory_id = ANY(?)",
                        row -> affected.computeIfAbsent(row.getLong(1), id -> new ArrayList<>())
                                .add(affected(row)),
                        Sql.longs(heads.stream().map(Head::id).toList()));
        return heads.stream()
                .map(head -> head.with().apply(affected.getOrDefault(head.id(), List.of())))
                .toList();
    }

    private static Head head(ResultSet row) throws SQLException {
        String id = row.getString(2);
        String source = row.getString(3);
        Advisory.Description description = new Advisory.Description(
                row.getString(4), row.getString(5), Sql.texts(row, 6), Sql.texts(row, 7), Sql.instantOrNull(row, 8));
        Instant modified = Sql.instantOrNull(row, 9);
        Instant withdrawn = Sql.instantOrNull(row, 10);
        boolean marked = row.getBoolean(11);
        UUID changeId = Sql.uuid(row, 12);
        Instant stated = Sql.instantOrNull(row, 13);
        return new Head(
                row.getLong(1),
                affected -> new Stored(
                        new Advisory(id, source, description, modified, withdrawn, stated, marked, affected),
                        changeId));
    }

    @Override
    public void save(List<Revision> revisions, UUID changeId) {
        if (revisions.isEmpty()) {
            return;
        }
        Map<String, Long> known = removeStored(revisions);
        Iterator<Long> newIds = session.sql()
                .newIds("pm_malware_advisories", revisions.size() - known.size())
                .iterator();
        Copy advisories = new Copy(session.connection(), """
                pm_malware_advisories (id, advisory_xid, source, summary, details, aliases, urls, published, modified,
                                       withdrawn, stated_withdrawal, marked, change_id)""");
        Copy packages = new Copy(
                session.connection(),
                "pm_malware_affected_packages (advisory_id, package_key, purl_type, name, listed, ranges)");
        Copy timeline = new Copy(session.connection(), "pm_advisory_revisions (advisory_id, change_id, step, made_at)");
        String change = changeId.toString();
        String now = session.now().toString();
        for (Revision revision : revisions) {
            Advisory advisory = revision.advisory();
            Advisory.Description text = advisory.description();
            Long id = Objects.requireNonNullElseGet(known.get(advisory.id()), newIds::next);
            advisories.row(
                    id,
                    advisory.id(),
                    advisory.source(),
                    text.summary(),
                    text.details(),
                    text.aliases(),
                    text.urls(),
                    text.published(),
                    advisory.modified(),
                    advisory.withdrawn(),
                    advisory.statedWithdrawal(),
                    advisory.malware(),
                    change);
            for (AffectedPackage affected : advisory.affected()) {
                packages.row(
                        id,
                        Keys.of(affected.id()),
                        affected.id().type(),
                        affected.id().name(),
                        affected.listed(),
                        StoredJson.writeRanges(affected.ranges()));
            }
            timeline.row(id, change, revision.step(), now);
        }
        advisories.flush();
        packages.flush();
        timeline.flush();
        session.wrote("pm_malware_advisories, pm_malware_affected_packages", revisions.size());
    }

    /** Returns the row ids that they had. */
    private Map<String, Long> removeStored(List<Revision> revisions) {
        List<String> stored = revisions.stream()
                .filter(revision -> revision.step() != Step.RECEIVED)
                .map(revision -> revision.advisory().id())
                .toList();
        Map<String, Long> ids = new HashMap<>();
        if (!stored.isEmpty()) {
            session.sql()
                    .each(
                            "DELETE FROM pm_malware_advisories WHERE advisory_xid = ANY(?) RETURNING advisory_xid, id",
                            row -> ids.put(row.getString(1), row.getLong(2)),
                            Sql.texts(stored));
            session.sql()
                    .execute(
                            "DELETE FROM pm_malware_affected_packages WHERE advisory_id = ANY(?)",
                            Sql.longs(ids.values()));
        }
        return ids;
    }

    @Override
    public boolean anyEverInForce() {
        return finds("SELECT id FROM pm_malware_advisories WHERE withdrawn IS NULL ORDER BY id LIMIT 1")
                || finds("SELECT advisory_id FROM pm_advisory_revisions WHERE step = 'WITHDRAWN' LIMIT 1");
    }

    private boolean finds(String query) {
        return !session.sql().ids(query).isEmpty();
    }

    /**
     * The fenced subqueries here and below fix the order of the joins. Without statistics the planner takes nearly every
     * advisory for withdrawn, and then chooses loops that run for minutes.
     */
    @Override
    public List<Flag> flagsOn(Collection<PackageId> packages) {
        return session.sql().list("SELECT " + FLAG_COLUMNS + """
                 FROM pm_malware_affected_packages f
                CROSS JOIN LATERAL (SELECT advisory_xid, withdrawn FROM pm_malware_advisories WHERE id = f.advisory_id OFFSET 0) a
                WHERE f.package_key = ANY(?) AND a.withdrawn IS NULL
                """, PostgresAdvisories::flag, Keys.ofAll(packages));
    }

    @Override
    public List<Flag> flagsInUse(Collection<String> ids) {
        return session.sql().list("SELECT " + FLAG_COLUMNS + """
                 FROM pm_malware_advisories a
                CROSS JOIN LATERAL (SELECT * FROM pm_malware_affected_packages WHERE advisory_id = a.id OFFSET 0) f
                WHERE a.advisory_xid = ANY(?) AND a.withdrawn IS NULL
                  AND (SELECT c.id FROM sbom_components c WHERE c.package_key = f.package_key) IS NOT NULL
                """, PostgresAdvisories::flag, Sql.texts(ids));
    }

    static Flag flag(ResultSet row) throws SQLException {
        return new Flag(row.getString(1), affected(row));
    }

    private static AffectedPackage affected(ResultSet row) throws SQLException {
        return new AffectedPackage(
                new PackageId(row.getString(2), row.getString(3)),
                Sql.texts(row, 4),
                StoredJson.readRanges(row.getString(5)));
    }

    @Override
    public void recordImpact(UUID changeId, Map<String, Long> refsByAdvisory) {
        if (!refsByAdvisory.isEmpty()) {
            session.sql()
                    .execute("""
                    UPDATE pm_advisory_revisions r SET refs = r.refs + n.refs
                    FROM unnest(?, ?) n(xid, refs) JOIN pm_malware_advisories a ON a.advisory_xid = n.xid
                    WHERE r.advisory_id = a.id AND r.change_id = ?
                    """, Sql.texts(refsByAdvisory.keySet()), Sql.longs(refsByAdvisory.values()), changeId);
        }
    }

    @Override
    public List<TimelineEntry> timeline(String id) {
        return session.sql()
                .list(
                        """
                SELECT r.made_at, r.step, r.change_id, r.refs
                FROM pm_advisory_revisions r JOIN pm_malware_advisories a ON a.id = r.advisory_id
                WHERE a.advisory_xid = ? ORDER BY r.made_at
                """,
                        row -> new TimelineEntry(
                                Sql.instant(row, 1), Step.valueOf(row.getString(2)), Sql.uuid(row, 3), row.getLong(4)),
                        id);
    }
}
