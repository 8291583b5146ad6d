package dev.reflag.elasticsearch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.domain.Unavailable;
import dev.reflag.engines.testing.FaultProxy;
import dev.reflag.engines.testing.ProxiedReply;
import dev.reflag.engines.testing.ProxiedRequest;
import dev.reflag.engines.testing.TestEngines;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConnectionTest {
    private final FaultProxy proxy = FaultProxy.start(TestEngines.elasticsearchUrl());
    private final ElasticsearchSettings anonymous =
            ElasticsearchSettings.of(proxy.uri().toString());

    @AfterEach
    void close() {
        proxy.close();
    }

    @Test
    void aWrongPasswordIsNamedAlsoOnceTheBreakerIsOpen() {
        try (var index = ElasticsearchOccurrenceIndex.open(anonymous.withCredentials("reflag", "hunter2"))) {
            for (int attempt = 0; attempt < 8; attempt++) {
                assertThatThrownBy(() -> index.generations("none"))
                        .isInstanceOf(Unavailable.class)
                        .hasMessageContaining("refused the user and password")
                        .hasMessageNotContaining("hunter2");
            }
        }
    }

    /** The engine that tests have cannot issue API keys, so this looks at what is sent. */
    @Test
    void anApiKeyAndAPathPrefixGoWithEveryRequest() {
        List<ProxiedRequest> seen = new CopyOnWriteArrayList<>();
        proxy.always(seen::add, (request, upstream) -> new ProxiedReply(200, "application/json", "{}"));

        for (String key : List.of("id:key", "aWQ6a2V5")) {
            ask(ElasticsearchSettings.of(proxy.uri() + "/search/").withApiKey(key));
        }

        assertThat(seen).hasSize(2).allSatisfy(request -> {
            assertThat(request.headers()).containsEntry("Authorization", "ApiKey aWQ6a2V5");
            assertThat(request.target()).startsWith("/search/reflag-none");
        });
    }

    @Test
    void aSecondNodeAnswersWhileTheFirstIsDown() {
        try (FaultProxy dead = FaultProxy.start(TestEngines.elasticsearchUrl())) {
            dead.refuseConnections();

            assertThat(ask(ElasticsearchSettings.of(dead.url() + "," + proxy.url())))
                    .isEmpty();
        }
    }

    @Test
    void aRequestThatGetsNoAnswerTimesOut() {
        proxy.hold(request -> true);

        assertThatThrownBy(() -> ask(anonymous.withRequestTimeout(Duration.ofMillis(300))))
                .isInstanceOf(Unavailable.class)
                .hasMessageContaining("timeout");
    }

    @Test
    void anInterruptOrAClosedIndexIsUnavailableSoThatWorkIsNotParked() {
        proxy.hold(request -> true);
        var index = ElasticsearchOccurrenceIndex.open(anonymous);
        try (index) {
            Thread.currentThread().interrupt();
            assertThatThrownBy(() -> index.write("none", 1, List.of(), List.of(1L)))
                    .isInstanceOf(Unavailable.class);
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThatThrownBy(() -> index.refresh("none"))
                .isInstanceOf(Unavailable.class)
                .hasMessageContaining("closed");
    }

    @Test
    void aCertificateFileThatIsNoneIsNamedAtOnce(@TempDir Path folder) throws IOException {
        for (Path file : List.of(
                folder.resolve("absent.pem"),
                Files.writeString(folder.resolve("empty.pem"), ""),
                Files.writeString(folder.resolve("text.pem"), "hello"))) {
            assertThatThrownBy(() -> ElasticsearchOccurrenceIndex.open(anonymous.withCaCertificate(file)))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining("CA certificate " + file);
        }
    }

    private static Set<String> ask(ElasticsearchSettings settings) {
        try (var index = ElasticsearchOccurrenceIndex.open(settings)) {
            return index.generations("none");
        }
    }
}
