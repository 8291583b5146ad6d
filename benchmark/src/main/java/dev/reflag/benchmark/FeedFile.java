package dev.reflag.benchmark;

import java.io.BufferedWriter;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;

/** A feed's worth of OSV records, as NDJSON. */
record FeedFile(Path path, int count) {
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

    /** @param inUse records to spread evenly through the file. The others name no package in use */
    static FeedFile write(Path folder, int count, List<String> inUse) throws IOException {
        Path path = folder.resolve("advisories.ndjson");
        Random random = new Random(count);
        int placed = 0;
        try (BufferedWriter out = Files.newBufferedWriter(path)) {
            for (int number = 0; number < count; number++) {
                boolean due = placed < inUse.size() && number >= (long) placed * count / inUse.size();
                out.write(due ? inUse.get(placed++) : unused(number, random));
            }
        }
        return new FeedFile(path, count);
    }

    /** Imports the file, checks that every record had the outcome, and returns the time until it was done. */
    double load(Service service, String outcome) throws IOException {
        HttpRequest.BodyPublisher body = HttpRequest.BodyPublishers.ofFile(path);
        long start = System.nanoTime();
        long records = service.write("advisories", body)
                .requiredAt("/result/" + outcome)
                .asLong();
        Rig.check(outcome + " advisories", records, count);
        return Samples.since(start);
    }

    private static String unused(int number, Random random) {
        byte[] hash = new byte[32];
        random.nextBytes(hash);
        return RECORD.replace("NUMBER", Integer.toString(number))
                .replace("NAME", "typo-" + Long.toString(random.nextLong() >>> 1, 36))
                .replace("HASH", HexFormat.of().formatHex(hash))
                .replace(
                        "VERSIONS",
                        number % 4 == 0
                                ? "\"versions\":[\"1.0.0\",\"1.0." + number % 90 + "\"]"
                                : "\"ranges\":[{\"type\":\"SEMVER\",\"events\":[{\"introduced\":\"0\"}]}]");
    }
}
