package dev.reflag.engines.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class FaultProxyTest {
    private final FaultProxy proxy = FaultProxy.start(TestEngines.elasticsearchUrl());
    private final String index = "proxy-" + UUID.randomUUID();

    @AfterEach
    void closeProxy() {
        proxy.close();
    }

    @Test
    void aRejectedRequestWritesNothingAndTheNextOnePasses() throws Exception {
        proxy.once(ProxiedRequest::isBulk, Fault.tooManyRequests());

        assertThat(bulk("a").statusCode()).isEqualTo(429);
        assertThat(bulk("b").statusCode()).isEqualTo(200);
        assertThat(stored("a", "b")).containsExactly("b");
        assertThat(proxy.injectedFaults()).isEqualTo(1);
    }

    @Test
    void rejectedItemsKeepTheirPlaceAndAreNotWritten() throws Exception {
        proxy.always(ProxiedRequest::isBulk, Fault.rejectItems(item -> item.position() % 2 == 0));

        JsonNode reply = new ObjectMapper().readTree(bulk("a", "b", "c").body());

        assertThat(reply.get("errors").asBoolean()).isTrue();
        assertThat(reply.findValuesAsText("_id")).containsExactly("a", "b", "c");
        assertThat(reply.findValuesAsText("status")).containsExactly("429", "201", "429");
        assertThat(bulk("d").body()).contains("429");
        assertThat(stored("a", "b", "c", "d")).containsExactly("b");
    }

    @Test
    void aDroppedReplyHidesAWriteThatHappened() throws Exception {
        proxy.once(ProxiedRequest::isBulk, Fault.dropReply());

        assertThatThrownBy(() -> bulk("a")).isInstanceOf(IOException.class);
        assertThat(stored("a")).containsExactly("a");
    }

    @Test
    void aHeldWriteLandsAfterItsClientIsGone() throws Exception {
        Hold hold = proxy.hold(ProxiedRequest::isBulk);
        var client = HttpClient.newHttpClient().sendAsync(bulkRequest("late"), HttpResponse.BodyHandlers.ofString());
        assertThat(hold.awaitArrival().body()).contains("late");

        proxy.refuseConnections();
        assertThatThrownBy(client::join).hasCauseInstanceOf(IOException.class);
        assertThatThrownBy(() -> bulk("refused")).isInstanceOf(ConnectException.class);
        proxy.heal();

        assertThat(stored("late")).isEmpty();
        assertThat(hold.release().status()).isEqualTo(200);
        assertThat(stored("late", "refused")).containsExactly("late");
    }

    private HttpResponse<String> bulk(String... ids) throws Exception {
        return Requests.send(bulkRequest(ids));
    }

    private HttpRequest bulkRequest(String... ids) {
        String body = Stream.of(ids)
                .map(id -> "{\"index\":{\"_id\":\"" + id + "\"}}\n{}\n")
                .collect(Collectors.joining());
        return Requests.to(proxy.url(), "POST", "/" + index + "/_bulk", body).build();
    }

    private List<String> stored(String... ids) throws Exception {
        List<String> found = new ArrayList<>();
        for (String id : ids) {
            if (Requests.send(Requests.to(proxy.url(), "HEAD", "/" + index + "/_doc/" + id, "")
                                    .build())
                            .statusCode()
                    == 200) {
                found.add(id);
            }
        }
        return found;
    }
}
