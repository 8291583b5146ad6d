package dev.reflag.postgres;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jooq.DSLContext;
import org.jooq.Record;

/** What one operation asked of the database, by the server's own counters for the plans that it really ran. */
final class Cost {
    private static final String COUNTERS = """
            SELECT t.relname AS owner, c.relname AS relation, pg_stat_get_xact_tuples_returned(c.oid) AS read,
                   pg_stat_get_xact_tuples_inserted(c.oid) + pg_stat_get_xact_tuples_updated(c.oid)
                       + pg_stat_get_xact_tuples_deleted(c.oid) AS written,
                   pg_stat_get_xact_numscans(c.oid) AS scans
            FROM pg_class c LEFT JOIN pg_index i ON i.indexrelid = c.oid JOIN pg_class t ON t.oid = coalesce(i.indrelid, c.oid)
            WHERE c.relnamespace = ?::regnamespace AND t.relkind = 'r'
            """;

    private final Map<String, Long> read = new TreeMap<>();
    private final Map<String, Long> written = new TreeMap<>();
    private final Map<String, Long> scans = new TreeMap<>();
    private int statements;

    synchronized void countStatement() {
        statements++;
    }

    /** Call it at the end of a transaction that began with no counts pending. */
    synchronized void countTransaction(DSLContext dsl, String schema) {
        for (Record row : dsl.fetch(COUNTERS, schema)) {
            add(read, row.get("owner", String.class), row.get("read", Long.class));
            add(written, row.get("owner", String.class), row.get("written", Long.class));
            add(scans, row.get("relation", String.class), row.get("scans", Long.class));
        }
    }

    synchronized int statements() {
        return statements;
    }

    /** The rows that scans of the table gave, and the entries that scans of its indexes gave. */
    synchronized long read(String table) {
        return read.getOrDefault(table, 0L);
    }

    /** Rows inserted, updated or deleted, for each table that had any. */
    synchronized Map<String, Long> written() {
        return Map.copyOf(written);
    }

    /** The indexes that were used, and the tables that were scanned without one. */
    synchronized Set<String> scanned() {
        return Set.copyOf(scans.keySet());
    }

    @Override
    public synchronized String toString() {
        return statements + " statements, read " + read + ", written " + written + ", scans " + scans;
    }

    private static void add(Map<String, Long> counts, String name, long count) {
        if (count > 0) {
            counts.merge(name, count, Long::sum);
        }
    }
}
