package dev.reflag.bootstrap.webhooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import dev.reflag.application.access.Vault;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.store.Step;
import dev.reflag.application.webhooks.Announcer;
import dev.reflag.application.webhooks.WebhookSender;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Task;
import dev.reflag.application.work.Work;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Database;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.TestService;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.tree.TreePath;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class WebhooksTest {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static TestService service;

    private final Receiver receiver = new Receiver();
    private final Receiver other = new Receiver();

    WebhooksTest() throws IOException {}

    @BeforeAll
    static void start() {
        service = TestService.start(Map.of("REFLAG_PUBLIC_URL", "https://reflag.example"));
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @AfterEach
    void unsubscribe() {
        api().get("webhooks")
                .column("id")
                .forEach(id -> api().delete("webhooks/" + id).done());
        receiver.close();
        other.close();
    }

    @Test
    void malwareThatWasGoneBeforeItsAdvisoryIsToldWithItsCommits() throws Exception {
        upload("past/api", "c1", "pkg:npm/brief@1.0.1");
        upload("past/api", "c2", "pkg:npm/brief@1.0.1");
        upload("past/api", "c3", "pkg:npm/brief@1.0.2");
        JsonNode made = subscribe("past", receiver, "standard");

        api().publish(Samples.advisory("MAL-PAST", "npm", "brief", "1.0.1").put("summary", "Bösartig ☠"));
        awaitQuiet();

        assertThat(api().search("group=past&malware=true").total()).isZero();
        Reply exposures = api().get("exposures?group=past");
        assertThat(exposures.column("project")).containsExactly("past/api");
        assertThat(receiver.requests()).hasSize(1);
        Receiver.Request told = receiver.requests().get(0);
        ObjectNode exposure = (ObjectNode) exposures.ok().at("/items/0");
        assertThat(told.json().at("/data/found/items")).containsExactly(exposure.<JsonNode>without("excepted"));
        assertThat(Stream.of(
                                "/type",
                                "/data/summary",
                                "/data/found/items/0/state",
                                "/data/found/items/0/first_commit",
                                "/data/found/items/0/last_commit")
                        .map(told::at))
                .containsExactly("exposure.found", "Bösartig ☠", "past", "c1", "c2");

        Webhook verifier = new Webhook(made.get("secret").asText());
        verifier.verify(told.body(), told.headers());
        assertThatThrownBy(() -> verifier.verify(told.body().replace("c2", "c3"), told.headers()))
                .isInstanceOf(WebhookVerificationException.class);

        Reply deliveries = api().get("webhooks/" + made.get("id").asText() + "/deliveries?advisory=MAL-PAST");
        assertThat(deliveries.column("id")).containsExactly(told.id());
        assertThat(deliveries.column("state")).containsExactly("delivered");
        assertThat(deliveries.ok().at("/items/0/projects/0").asText()).isEqualTo("past/api");
    }

    @Test
    void manyDependenciesMakeOneMessageForEachSubscriberAboveThem() {
        List<String> releases =
                IntStream.range(0, 120).mapToObj(i -> "pkg:npm/wide@1.0." + i).toList();
        api().upload("wide/tool", "main", releases);
        api().upload("wide/shop/eu/api", "main", releases.subList(0, 2));
        subscribe("wide", receiver, "standard");
        subscribe("wide/shop", other, "slack");
        ObjectNode advisory = Samples.advisory("MAL-WIDE", "npm", "wide");

        api().publish(advisory);
        awaitQuiet();
        api().publish(Samples.withdrawn(advisory));
        awaitQuiet();

        assertThat(receiver.requests())
                .extracting(request -> request.at("/type"))
                .containsExactly("exposure.found", "exposure.cleared");
        assertThat(receiver.requests().get(0).at("/data/found/total")).isEqualTo("122");
        assertThat(receiver.requests().get(0).json().at("/data/found/items")).hasSize(100);
        assertThat(receiver.requests().get(1).at("/data/cleared/total")).isEqualTo("122");
        assertThat(other.requests())
                .hasSize(2)
                .allSatisfy(request -> assertThat(request.at("/text"))
                        .contains("2 exposures in 1 project", "wide/shop/eu/api")
                        .doesNotContain("wide/tool"));
    }

    @Test
    void aRefusedMessageKeepsItsIdAndItsPlaceAcrossARestart() {
        api().upload("retry/api", "pkg:npm/again@1.0.0");
        String id = subscribe("retry", receiver, "standard").get("id").asText();
        receiver.answerWith(500);
        ObjectNode advisory = Samples.advisory("MAL-RETRY", "npm", "again");

        api().publish(advisory);
        await().atMost(PATIENCE).until(() -> receiver.requests().size() >= 2);
        api().publish(Samples.withdrawn(advisory));
        await().atMost(PATIENCE)
                .until(() -> api().get("webhooks/" + id + "/deliveries").total() == 2);
        service.stop();
        receiver.answerWith(200);
        service.restart();
        api().post("handlers/webhook/resume").done();
        awaitQuiet();

        List<Receiver.Request> requests = receiver.requests();
        assertThat(requests.get(0).at("/data/link")).isEqualTo("https://reflag.example/incident?id=MAL-RETRY");
        assertThat(requests.subList(0, requests.size() - 1))
                .extracting(Receiver.Request::id, Receiver.Request::body)
                .containsOnly(tuple(requests.get(0).id(), requests.get(0).body()));
        assertThat(requests)
                .filteredOn(request -> request.status() == 200)
                .extracting(request -> request.at("/type"))
                .containsExactly("exposure.found", "exposure.cleared");
    }

    @Test
    void aMoveOutSaysNeitherClearedNorWhere() {
        api().upload("from/api", "pkg:npm/roaming@1.0.0");
        api().post("groups", "{\"path\": \"classified\"}").done();
        api().publish("MAL-MOVE", "npm", "roaming");
        subscribe("from", receiver, "standard");
        subscribe("classified", other, "standard");
        awaitQuiet();

        api().post("transfers?wait=120", "{\"project\": \"from/api\", \"to\": \"classified\"}")
                .done();
        awaitQuiet();

        assertThat(receiver.requests())
                .extracting(request -> request.at("/type"))
                .containsExactly("exposure.found", "exposure.left");
        assertThat(receiver.requests().get(1).body()).contains("from/api").doesNotContain("classified", "cleared");
        assertThat(other.requests())
                .extracting(request -> request.at("/data/found/items/0/project"))
                .containsExactly("classified/api");
    }

    @Test
    void racingUploadsAndAnAdvisoryTellEachExposureExactlyOnce() {
        subscribe(null, receiver, "standard");

        List<CompletableFuture<JsonNode>> writes = IntStream.range(0, 8)
                .mapToObj(i -> CompletableFuture.supplyAsync(
                        () -> i == 4
                                ? api().publish("MAL-RACE", "npm", "racer")
                                : api().upload("race/p" + i, "pkg:npm/racer@1.0.0"),
                        task -> new Thread(task).start()))
                .toList();
        writes.forEach(CompletableFuture::join);
        awaitQuiet();

        assertThat(receiver.requests())
                .filteredOn(request -> request.at("/data/advisory").equals("MAL-RACE"))
                .flatMap(request -> request.json().findValuesAsText("project"))
                .hasSize(7)
                .doesNotHaveDuplicates();
    }

    @Test
    void theFirstSubscriberHearsOfAnUploadThatWasUnderWay() {
        api().upload("early/other");
        api().publish("MAL-EARLY", "npm", "early");
        byte[] sbom = Samples.sbom(List.of("pkg:npm/early@1.0.0")).toString().getBytes(StandardCharsets.UTF_8);

        service.store().run(tx -> {
            service.reflag()
                    .uploads()
                    .upload(
                            Caller.instanceAdmin("ci"),
                            new Uploads.Request(TreePath.parse("early/other"), null, null, null),
                            new ByteArrayInputStream(sbom));
            subscribe("early", receiver, "standard");
            assertThatWorkWaits();
        });
        awaitQuiet();

        assertThat(receiver.requests())
                .extracting(request -> request.at("/data/advisory"))
                .containsExactly("MAL-EARLY");
    }

    @Test
    void aWithdrawalClearsWhatWasBeingToldAtThatMoment() {
        api().upload("late/api", "pkg:npm/late@1.0.0");
        UUID id = UUID.fromString(
                subscribe("late", receiver, "standard").get("id").asText());
        awaitQuiet();
        ObjectNode advisory = Samples.advisory("MAL-LATE", "npm", "late");
        api().post("handlers/webhook/pause").done();
        api().publish(advisory);
        Task.TellSubscriber tell = new Task.TellSubscriber(id, List.of("MAL-LATE"));

        service.store().run(tx -> {
            new Announcer(service.store(), WebhookSender.NONE, null, new Vault(List.of()))
                    .handle(
                            new Step(new Work(UUID.randomUUID(), EventKind.WEBHOOK, Priority.NORMAL, tell), () -> {}),
                            tell);
            api().post("advisories", Samples.withdrawn(advisory));
            api().post("handlers/webhook/resume").done();
            assertThatWorkWaits();
        });
        awaitQuiet();

        assertThat(receiver.requests())
                .extracting(request -> request.at("/type"))
                .containsExactly("exposure.found", "exposure.cleared");
    }

    @Test
    void onlyAnInstanceAdminAllowsLoopbackAndSecretsAreShownOnce() {
        api().upload("own/api");
        api().upload("foreign/api");
        ApiClient admin = api().withNewToken("own", "admin");
        ObjectNode request = request("own", receiver, "standard");

        assertThat(admin.post("webhooks", request).status()).isEqualTo(403);
        for (ApiClient client : List.of(admin, api())) {
            Reply refused = client.post("webhooks", request.deepCopy().put("allow_private", false));
            assertThat(refused.status()).isEqualTo(400);
            assertThat(refused.detail()).contains("allow_private");
        }

        JsonNode change = api().post("webhooks", request).done();
        String own = change.at("/result/id").asText();
        String foreign = subscribe("foreign", other, "standard").get("id").asText();
        assertThat(admin.get("webhooks").column("id")).containsExactly(own);
        assertThat(admin.get("webhooks").text()
                        + admin.get("changes/" + change.get("id").asText()).done())
                .doesNotContain("whsec_", "hush");
        assertThat(admin.get("webhooks/" + foreign + "/deliveries").status()).isEqualTo(404);
        assertThat(admin.delete("webhooks/" + foreign).status()).isEqualTo(404);

        admin.post("webhooks/" + own + "/ping?wait=120").done();
        assertThat(receiver.requests()).extracting(ping -> ping.at("/type")).containsExactly("ping");

        api().delete("groups?group=own&wait=120").done();
        assertThat(api().get("webhooks").column("id")).containsExactly(foreign);
    }

    @Test
    void aReceiverThatHangsAndOneThatAsksForQuietGetOneRequestAndHoldUpNobody() throws IOException {
        upload("paced/api", "c1", "pkg:npm/paced@1.0.0");
        try (Receiver busy = new Receiver()) {
            busy.answerWith(429);
            other.answerWith(Receiver.SILENCE);
            List.of(other, busy, receiver).forEach(target -> subscribe("paced", target, "standard"));
            IntStream.range(0, 5).forEach(i -> api().publish("MAL-PACED-" + i, "npm", "paced"));

            await().atMost(PATIENCE).until(() -> receiver.requests().size() == 5);

            await().during(Duration.ofSeconds(3))
                    .atMost(PATIENCE)
                    .until(() -> busy.requests().size() == 1 && other.requests().size() == 1);
        }
        // Their messages would wait for minutes, and other tests wait for an empty queue.
        unsubscribe();
        await().atMost(PATIENCE)
                .until(() -> service.store().write(tx -> {
                    tx.queue().makeDue(null);
                    return tx.queue().depths().isEmpty();
                }));
    }

    @Test
    void aSecretIsStoredEncryptedAndBothSignAfterARotation() throws Exception {
        JsonNode made = subscribe(null, receiver, "standard");
        String route = "webhooks/" + made.get("id").asText();
        String next = api().post(route + "/rotate")
                .done()
                .requiredAt("/result/secret")
                .asText();

        api().post(route + "/ping?wait=120").done();

        Receiver.Request ping = receiver.requests().stream()
                .filter(request -> request.at("/type").equals("ping"))
                .findAny()
                .orElseThrow();
        new Webhook(made.get("secret").asText()).verify(ping.body(), ping.headers());
        new Webhook(next).verify(ping.body(), ping.headers());
        assertThat(Database.of(service).texts("SELECT webhooks::text FROM webhooks"))
                .singleElement()
                .asString()
                .doesNotContain("whsec_", "hush");
        awaitQuiet();
    }

    private static ApiClient api() {
        return service.api();
    }

    private static void upload(String project, String commit, String purl) {
        api().post("sboms?wait=120&project=" + project + "&commit=" + commit, Samples.sbom(List.of(purl)))
                .done();
    }

    private static JsonNode subscribe(@Nullable String group, Receiver target, String format) {
        return api().post("webhooks", request(group, target, format)).done().get("result");
    }

    private static ObjectNode request(@Nullable String group, Receiver target, String format) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("group", group)
                .put("url", target.url())
                .put("format", format)
                .put("allow_private", true);
    }

    /** Gives work that ought to wait for this thread's transaction the time to overtake it. */
    private static void assertThatWorkWaits() {
        await().during(Duration.ofSeconds(1))
                .atMost(PATIENCE)
                .until(() -> !service.store().read(tx -> tx.queue().depths()).isEmpty());
    }

    /** With the queue empty, no further message can come. */
    private static void awaitQuiet() {
        await().atMost(PATIENCE)
                .until(() -> service.store().read(tx -> tx.queue().depths()).isEmpty());
    }
}
