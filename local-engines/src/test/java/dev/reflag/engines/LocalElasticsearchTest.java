package dev.reflag.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.reflag.engines.testing.Requests;
import java.io.InputStream;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalElasticsearchTest {
    @TempDir
    Path parent;

    /** One test for all of it, because every start takes many seconds. */
    @Test
    void keepsDocumentsThroughACrashBehindTlsUnderAPrivateParentWithSpaces() throws Exception {
        PrivateFiles.setMode(parent, "rwx------");
        Path folder = parent.resolve("Jo's data");
        List<ProcessHandle> processes;
        try (RestartLog log = new RestartLog();
                LocalElasticsearch node = LocalElasticsearch.startWithTls(folder)) {
            HttpClient client = trusting(node.certificate().orElseThrow());
            HttpRequest.Builder read = Requests.to(node.uri().toString(), "GET", "/kept/_doc/1", "");
            assertThatThrownBy(() -> Requests.send(read.build())).isInstanceOf(SSLException.class);
            assertThat(client.send(read.build(), HttpResponse.BodyHandlers.discarding())
                            .statusCode())
                    .isEqualTo(401);
            send(client, Requests.to(node.url(), "PUT", "/kept/_doc/1", "{\"number\":7}"));

            PidFile pidFile = new PidFile(folder.resolve("elasticsearch.pid"));
            ProcessHandle crashed = pidFile.survivor().orElseThrow();
            // The server itself, which is the launcher's child.
            crashed.children().forEach(ProcessHandle::destroyForcibly);
            await().atMost(Duration.ofMinutes(1)).until(() -> !crashed.isAlive());

            await().atMost(Duration.ofMinutes(2))
                    .pollInterval(Duration.ofMillis(500))
                    .ignoreExceptions()
                    .untilAsserted(() -> assertThat(send(client, Requests.to(node.url(), "GET", "/kept/_doc/1", ""))
                                    .at("/_source/number")
                                    .asInt())
                            .isEqualTo(7));
            // Closing during a start would kill the node, and not shut it down.
            await().atMost(Duration.ofMinutes(1)).until(() -> log.saw("the local elasticsearch runs again"));
            ProcessHandle launcher = pidFile.survivor().orElseThrow();
            processes =
                    Stream.concat(Stream.of(launcher), launcher.descendants()).toList();
        }
        assertThat(processes).hasSizeGreaterThan(1).noneMatch(ProcessTree::isRunning);
        assertThat(Files.readString(folder.resolve("elasticsearch.log"))).contains("] closed");
    }

    @Test
    void refusesAHeapSizeThatIsNotOne() {
        assertThatThrownBy(() -> LocalElasticsearch.start(parent, "2 GB"))
                .hasMessageContaining("'2 GB' is not a heap size");
    }

    @Test
    void aFailedStartQuotesTheLogAndFreesTheFolder() {
        assertThatThrownBy(() -> LocalElasticsearch.start(parent, "1m"))
                .isInstanceOf(EngineException.class)
                .hasMessageContaining("Too small maximum heap");
        DataFolder.lock(parent, "elasticsearch").close();
    }

    @Test
    void findsTheZipThatMavenResolved() {
        assertThat(ElasticsearchArchive.locate()).isNotEmptyFile();
    }

    private static JsonNode send(HttpClient client, HttpRequest.Builder request) throws Exception {
        HttpResponse<String> reply = client.send(request.build(), HttpResponse.BodyHandlers.ofString());
        assertThat(reply.statusCode()).as(reply.body()).isBetween(200, 201);
        return new ObjectMapper().readTree(reply.body());
    }

    private static HttpClient trusting(Path pem) throws Exception {
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null, null);
        try (InputStream certificate = Files.newInputStream(pem)) {
            store.setCertificateEntry(
                    "node", CertificateFactory.getInstance("X.509").generateCertificate(certificate));
        }
        TrustManagerFactory managers = TrustManagerFactory.getInstance("PKIX");
        managers.init(store);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, managers.getTrustManagers(), null);
        return HttpClient.newBuilder().sslContext(context).build();
    }
}
