package dev.reflag.engines;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.net.ssl.HttpsURLConnection;
import org.jspecify.annotations.Nullable;

/**
 * A single Elasticsearch node on loopback, with its data, log and generated password in one folder. Its life cycle is
 * that of {@link LocalPostgres}. Every failure is an {@link EngineException}.
 *
 * <p>The node cannot issue API keys: this distribution lacks the analysis module that the security index needs.
 */
public final class LocalElasticsearch implements AutoCloseable {
    private static final String DEFAULT_HEAP = "1g";
    private static final String USER = "reflag";
    private static final Pattern HEAP = Pattern.compile("[1-9]\\d{0,5}[mMgG]");
    private static final String PRIVATE = "rwx------";

    private final Supervisor supervisor;
    private final Path home;
    private final Path javaHome = Path.of(System.getProperty("java.home"));
    private final EngineAccount account;
    private final Path runtime;
    private final String password;
    private final int port;
    private @Nullable SelfSignedCertificate certificate;

    private LocalElasticsearch(Supervisor supervisor) throws IOException {
        this.supervisor = supervisor;
        this.home = ElasticsearchArchive.home(supervisor.folder());
        this.account = EngineAccount.reaching(List.of(supervisor.folder(), home, javaHome.resolve("bin/java")));
        this.runtime = supervisor.file("-runtime");
        this.password = supervisor.password();
        this.port = LoopbackPorts.free();
    }

    /** Starts a node on the folder's data, creating both if need be, and returns once its indexes are open. */
    public static LocalElasticsearch start(Path folder) {
        return start(folder, DEFAULT_HEAP);
    }

    /** The same, with a heap size such as {@code 512m} instead of {@code 1g}. */
    public static LocalElasticsearch start(Path folder, String heap) {
        return start(folder, heap, false);
    }

    /** The same, speaking HTTPS only, with the self-signed {@link #certificate}. */
    public static LocalElasticsearch startWithTls(Path folder) {
        return start(folder, DEFAULT_HEAP, true);
    }

    private static LocalElasticsearch start(Path folder, String heap, boolean tls) {
        if (!HEAP.matcher(heap).matches()) {
            throw new EngineException("'" + heap + "' is not a heap size for Elasticsearch; write it like 512m or 2g");
        }
        return Supervisor.open("elasticsearch", "TERM", folder, supervisor -> {
            LocalElasticsearch elasticsearch = new LocalElasticsearch(supervisor);
            elasticsearch.configure(heap, tls);
            elasticsearch.restart();
            return elasticsearch;
        });
    }

    /** The node's address, without credentials. */
    public URI uri() {
        return URI.create((certificate == null ? "http" : "https") + "://" + LoopbackPorts.HOST + ":" + port);
    }

    /** The node's address with {@code user:password@} in it. */
    public String url() {
        String encoded = URLEncoder.encode(password, StandardCharsets.UTF_8).replace("+", "%20");
        return uri().getScheme() + "://" + USER + ":" + encoded + "@" + uri().getAuthority();
    }

    /** The name of a superuser. */
    public String username() {
        return USER;
    }

    public String password() {
        return password;
    }

    /** The PEM file that a client has to trust; empty unless started {@linkplain #startWithTls with TLS}. */
    public Optional<Path> certificate() {
        return Optional.ofNullable(certificate).map(SelfSignedCertificate::pem);
    }

    /** Shuts the node down cleanly, and keeps the folder for a {@link #restart}. */
    public void stop() {
        supervisor.stop();
    }

    /** Ends the node as a crash would. */
    public void kill() {
        supervisor.kill();
    }

    /** Starts the node again on the same port, stopping it first if it runs. */
    public void restart() {
        supervisor.serve(this::command, process -> answers());
    }

    /** Stops the node and frees the folder. The data stays. */
    @Override
    public void close() {
        supervisor.close();
    }

    private ProcessBuilder command() {
        ProcessBuilder command = supervisor.command(
                account, List.of(home.resolve("bin/elasticsearch").toString()));
        command.environment()
                .putAll(Map.of(
                        "ES_JAVA_HOME", javaHome.toString(),
                        "ES_PATH_CONF", runtime.resolve("config").toString(),
                        "ES_TMPDIR", runtime.resolve("tmp").toString(),
                        // For the launcher's JVM only, which does nothing once the server's is up.
                        "CLI_JAVA_OPTS", "-XX:TieredStopAtLevel=1"));
        return command;
    }

    private void configure(String heap, boolean tls) throws IOException {
        PrivateFiles.emptyFolder(runtime, PRIVATE);
        Path data = supervisor.file("-data");
        Path config = runtime.resolve("config");
        Path logs = runtime.resolve("logs");
        for (Path folder : List.of(data, config, logs, runtime.resolve("tmp"))) {
            PrivateFiles.createFolders(folder, PRIVATE);
        }
        if (tls) {
            certificate = SelfSignedCertificate.generate(config, supervisor.file(".pem"));
        }
        ElasticsearchConfiguration configuration = new ElasticsearchConfiguration(config);
        configuration.writeNode(port, data, logs, tls);
        configuration.writeJvmOptions(home, heap);
        configuration.writeSuperuser(USER, password);
        account.handOver(runtime);
        account.handOver(data);
    }

    private boolean answers() {
        try {
            HttpURLConnection health =
                    (HttpURLConnection) uri().resolve("/_cluster/health?wait_for_status=yellow&timeout=60s")
                            .toURL()
                            .openConnection(Proxy.NO_PROXY);
            if (certificate != null && health instanceof HttpsURLConnection secure) {
                secure.setSSLSocketFactory(certificate.trust().getSocketFactory());
            }
            byte[] credentials = (USER + ":" + password).getBytes(StandardCharsets.UTF_8);
            health.setRequestProperty(
                    "Authorization", "Basic " + Base64.getEncoder().encodeToString(credentials));
            health.setConnectTimeout(1_000);
            health.setReadTimeout(90_000);
            int status = health.getResponseCode();
            health.disconnect();
            // A timeout means that an index stays red. Only the node's user can replace it, so the start succeeds.
            return status == HttpURLConnection.HTTP_OK || status == HttpURLConnection.HTTP_CLIENT_TIMEOUT;
        } catch (IOException e) {
            return false;
        }
    }
}
