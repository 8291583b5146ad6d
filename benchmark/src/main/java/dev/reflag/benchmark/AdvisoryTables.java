package dev.reflag.benchmark;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

/** The tables that hold rows for each advisory. They are read from the catalogue, so that a new one is not missed. */
record AdvisoryTables(Rig rig, List<String> names) {
    static AdvisoryTables of(Rig rig) throws SQLException {
        return new AdvisoryTables(rig, rig.rows("""
                SELECT table_name FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
                WHERE table_schema = current_schema() AND table_type = 'BASE TABLE'
                  AND (table_name LIKE '%advisor%' OR column_name LIKE 'advisory%')
                GROUP BY 1 ORDER BY table_name <> 'pm_malware_advisories', 1
                """, row -> row.getString(1)));
    }

    /** No document is rewritten, so nothing in use may be flagged. */
    void empty() throws SQLException, InterruptedException {
        rig.execute("TRUNCATE " + String.join(", ", names));
        rig.execute("CHECKPOINT");
        rig.settle();
    }

    /** Keeps the dead rows of one step out of the next one's times. */
    void vacuum() throws SQLException, InterruptedException {
        rig.execute("VACUUM ANALYZE " + String.join(", ", names));
        rig.settle();
    }

    /** Changes when any row is written. */
    long rowVersions() throws SQLException {
        long sum = 0;
        for (String table : names) {
            sum += rig.number("SELECT sum(xmin::text::bigint)::bigint FROM " + table);
        }
        return sum;
    }

    void dump() throws SQLException, IOException {
        try (Connection connection = rig.connect()) {
            for (String table : names) {
                try (OutputStream out = Files.newOutputStream(rig.folder().resolve(table))) {
                    long rows = copier(connection).copyOut("COPY " + table + " TO STDOUT", out);
                    if (rows > 0) {
                        Rig.say("the limit copies " + Report.count(rows) + " rows of " + table);
                    }
                }
            }
        }
    }

    /** Copies the dump back in, in one transaction. */
    void restore() throws SQLException, IOException {
        try (Connection connection = rig.connect()) {
            connection.setAutoCommit(false);
            for (String table : names) {
                try (InputStream in = Files.newInputStream(rig.folder().resolve(table))) {
                    copier(connection).copyIn("COPY " + table + " FROM STDIN", in);
                }
            }
            connection.commit();
        }
    }

    private static CopyManager copier(Connection connection) throws SQLException {
        return connection.unwrap(PGConnection.class).getCopyAPI();
    }
}
