package dev.reflag.postgres;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What one operation asked of the database, by the server's own counters for the plans that it really ran. */
final class Cost {
    private static final String COUNTERS = """
            SELECT t.relname, c.relname, pg_stat_get_xact_tuples_returned(c.oid),
                   pg_stat_get_xact_tuples_inserted(c.oid) + pg_stat_get_xact_tuples_updated(c.oid)
                       + pg_stat_get_xact_tuples_deleted(c.oid),
                   pg_stat_get_xact_numscans(c.oid)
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
    synchronized void countTransaction(Sql sql, String schema) {
        sql.each(
                COUNTERS,
                row -> {
                    add(read, row.getString(1), row.getLong(3));
                    add(written, row.getString(1), row.getLong(4));
                    add(scans, row.getString(2), row.getLong(5));
                },
                schema);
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
