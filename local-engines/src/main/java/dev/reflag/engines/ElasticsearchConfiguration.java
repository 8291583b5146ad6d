package dev.reflag.engines;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** Writes the files of a single node's configuration folder. */
record ElasticsearchConfiguration(Path folder) {
    private static final int HASH_ROUNDS = 10_000;
    private static final String NODE = """
            cluster.name: reflag
            node.name: local
            discovery.type: single-node
            network.host: 127.0.0.1
            transport.port: 0
            xpack.security.enabled: true
            xpack.security.autoconfiguration.enabled: false
            xpack.security.transport.ssl.enabled: false
            # The default watermarks are shares of the disk, and block writes with many gigabytes still free.
            cluster.routing.allocation.disk.watermark.low: 200mb
            cluster.routing.allocation.disk.watermark.high: 150mb
            cluster.routing.allocation.disk.watermark.flood_stage: 100mb
            # The parallel collector lets garbage fill the heap, which this breaker would take for memory in use.
            indices.breaker.total.use_real_memory: false
            """;
    private static final String LOGGING = """
            appender.console.type = Console
            appender.console.name = console
            appender.console.layout.type = PatternLayout
            appender.console.layout.pattern = [%d{ISO8601}][%-5p][%c{1.}] %m%n
            rootLogger.level = info
            rootLogger.appenderRef.console.ref = console
            """;

    void writeNode(int port, Path data, Path logs, boolean tls) throws IOException {
        String settings = NODE + "http.port: " + port + "\npath.data: " + quoted(data) + "\npath.logs: " + quoted(logs)
                + "\nxpack.security.http.ssl.enabled: " + tls + "\n";
        Files.writeString(
                folder.resolve("elasticsearch.yml"), tls ? settings + SelfSignedCertificate.SETTINGS : settings);
        Files.writeString(folder.resolve("log4j2.properties"), LOGGING);
    }

    /** Elastic's own options, except those that suit a large dedicated machine. */
    void writeJvmOptions(Path home, String heap) throws IOException {
        List<String> options = new ArrayList<>(Files.readAllLines(home.resolve("config/jvm.options")));
        options.removeIf(
                option -> option.contains("UseG1GC") || option.contains("-Xlog") || option.contains("HeapDump"));
        options.addAll(List.of(
                "-Xms" + heap,
                "-Xmx" + heap,
                // G1's concurrent threads compete with indexing when there are few cores.
                "-XX:+UseParallelGC",
                "-XX:-AlwaysPreTouch",
                // This distribution cannot create the security index, and would log every attempt to fill it.
                "-Des.queryable_built_in_roles_enabled=false"));
        // A JVM that does without the optimising compiler is short-lived, as in a test, and so is its node.
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.startsWith("-XX:TieredStopAtLevel="))
                .forEach(options::add);
        Files.write(folder.resolve("jvm.options"), options);
    }

    /** Writes what {@code elasticsearch-users} would, without the seconds that starting it takes. */
    void writeSuperuser(String username, String password) throws IOException {
        byte[] salt = PrivateFiles.randomBytes(32);
        try {
            byte[] hash = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA512")
                    .generateSecret(new PBEKeySpec(password.toCharArray(), salt, HASH_ROUNDS, 256))
                    .getEncoded();
            Base64.Encoder base64 = Base64.getEncoder();
            Files.writeString(
                    folder.resolve("users"),
                    username + ":{PBKDF2}" + HASH_ROUNDS + "$" + base64.encodeToString(salt) + "$"
                            + base64.encodeToString(hash) + "\n");
        } catch (GeneralSecurityException e) {
            throw new EngineException("Cannot hash the Elasticsearch password", e);
        }
        Files.writeString(folder.resolve("users_roles"), "superuser:" + username + "\n");
    }

    private static String quoted(Path path) {
        return "'" + path.toString().replace("'", "''") + "'";
    }
}
