package dev.reflag.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

/** A feed's worth of advisories into empty tables, beside {@code COPY} of the very rows that the import stored. */
record ImportRuns(Rig rig, Organisation organisation, Report report) {
    private static final List<String> TABLES =
            List.of("pm_malware_advisories", "pm_malware_affected_packages", "pm_advisory_revisions");

    /** As long as a usual record of the OpenSSF's. */
    private static final String RECORD = """
            {"schema_version":"1.7.0","id":"MAL-2098-NUMBER","modified":"2025-09-17T00:29:08Z","published":"2025-09-15T23:42:49Z",\
            "aliases":["GHSA-NUMBER"],"summary":"Malicious code in NAME (npm)","details":"Report HASH: the package NAME runs a \
            script when it is installed, which collects the environment and sends it to a server elsewhere. Treat every machine \
            that has installed it as taken over, remove the package, and change all the secrets that were stored there from \
            another machine.","affected":[{"package":{"ecosystem":"npm","name":"NAME","purl":"pkg:npm/NAME"},VERSIONS}],\
            "references":[{"type":"ADVISORY","url":"https://example.org/advisories/NUMBER"}],"database_specific":\
            {"malicious-packages-origins":[{"source":"generated","sha256":"HASH","import_time":"2025-09-16T00:34:25Z"}]}}
            """;

    void run() throws Exception {
        int count = organisation.scaled(365_000);
        Path file = write(count);
        Samples first = new Samples();
        Samples again = new Samples();
        Samples copy = new Samples();
        long events = events(file);
        dump();
        for (int round = -1; round < rig.rounds(); round++) {
            empty();
            copy.add(round, Samples.time(this::restore));
            Rig.check("copied advisories", rig.number("SELECT count(*) FROM pm_malware_advisories"), count);
            empty();
            first.add(round, load(file, "started", count));
            long rowsBefore = rowVersions();
            long documentsBefore = rig.bare().documentsWritten(rig);
            again.add(round, load(file, "unchanged", count));
            Rig.check("the advisories' row versions", rowVersions(), rowsBefore);
            Rig.check("documents written", rig.bare().documentsWritten(rig), documentsBefore);
        }
        Report.Work work = report.work("First import of " + Report.count(count) + " advisories");
        work.times(first, null, copy);
        work.atLeast("Share of the rate of COPY", 100 * copy.median() / first.median(), 100 / 3.0, "%");
        work.figure("Events", (double) events, "");
        report.work("The same import again (no row or document written)").times(again, null, null);
    }

    /** With the handler paused, every event that the import queued is still there to count. */
    private long events(Path file) throws Exception {
        empty();
        rig.service().write("handlers/advisory-changed/pause", "");
        JsonNode change = rig.service().http().send("POST", "advisories", HttpRequest.BodyPublishers.ofFile(file));
        long events = rig.number("SELECT count(*) FROM scheduled_tasks");
        rig.service().write("handlers/advisory-changed/resume", "");
        rig.service().done(change);
        return events;
    }

    private double load(Path file, String outcome, int count) throws Exception {
        rig.settle();
        return Samples.time(() -> Rig.check(
                outcome + " advisories",
                rig.service()
                        .write("advisories", HttpRequest.BodyPublishers.ofFile(file))
                        .requiredAt("/result/" + outcome)
                        .asLong(),
                count));
    }

    private Path write(int count) throws IOException {
        Path file = rig.folder().resolve("advisories.ndjson");
        Random random = new Random(count);
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            for (int number = 0; number < count; number++) {
                byte[] hash = new byte[32];
                random.nextBytes(hash);
                out.write(RECORD.replace("NUMBER", Integer.toString(number))
                        .replace("NAME", "typo-" + Long.toString(random.nextLong() >>> 1, 36))
                        .replace("HASH", HexFormat.of().formatHex(hash))
                        .replace(
                                "VERSIONS",
                                number % 4 == 0
                                        ? "\"versions\":[\"1.0.0\",\"1.0." + number % 90 + "\"]"
                                        : "\"ranges\":[{\"type\":\"SEMVER\",\"events\":[{\"introduced\":\"0\"}]}]"));
            }
        }
        return file;
    }

    private void empty() throws SQLException, InterruptedException {
        rig.execute("TRUNCATE " + String.join(", ", TABLES));
        rig.execute("CHECKPOINT");
        rig.settle();
    }

    private long rowVersions() throws SQLException {
        long sum = 0;
        for (String table : TABLES) {
            sum += rig.number("SELECT sum(xmin::text::bigint)::bigint FROM " + table);
        }
        return sum;
    }

    private void dump() throws SQLException, IOException {
        try (Connection connection = rig.connect()) {
            for (String table : TABLES) {
                try (OutputStream out = Files.newOutputStream(rig.folder().resolve(table))) {
                    copier(connection).copyOut("COPY " + table + " TO STDOUT", out);
                }
            }
        }
    }

    private void restore() throws SQLException, IOException {
        try (Connection connection = rig.connect()) {
            connection.setAutoCommit(false);
            for (String table : TABLES) {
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
