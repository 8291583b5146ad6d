package dev.reflag.messaging.webhook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.reflag.application.store.Deliveries;
import dev.reflag.application.webhooks.WebhookSender.Kind;
import dev.reflag.application.webhooks.WebhookSender.Outcome;
import dev.reflag.application.webhooks.WebhookSender.Receiver;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.webhook.Message;
import dev.reflag.domain.webhook.Subscription;
import dev.reflag.domain.webhook.WebhookUrl;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hc.client5.http.utils.DateUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Every message goes to this test's own server on loopback. */
class HttpWebhookSenderTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final String NAME = "receiver.invalid";
    private static final Duration AMPLE = Duration.ofSeconds(60);

    private final List<String> lookups = new CopyOnWriteArrayList<>();
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server = HttpServer.create(new InetSocketAddress(LOOPBACK, 0), 0);
    private final HttpWebhookSender sender = sender(AMPLE);

    HttpWebhookSenderTest() throws IOException {
        server.setExecutor(threads);
        server.start();
    }

    @AfterEach
    void stop() {
        sender.close();
        server.stop(0);
        threads.shutdownNow();
    }

    @Test
    void connectsToTheAddressThatWasCheckedAfterOneLookupForEachMessage() {
        Receiver receiver = receiver(NAME, answering("/ok", 204), true);

        for (int i = 0; i < 5; i++) {
            assertThat(send(sender, receiver)).isEqualTo(new Outcome(Kind.DELIVERED, "HTTP 204"));
        }

        assertThat(lookups).hasSize(5).containsOnly(NAME);
    }

    @Test
    void aPrivateAddressIsRefusedAtDeliveryByNameAndAsALiteral() {
        String path = answering("/ok", 200);

        for (String host : List.of(NAME, "127.0.0.1")) {
            Outcome outcome = send(sender, receiver(host, path, false));
            assertThat(outcome.kind()).isEqualTo(Kind.FAILED);
            assertThat(outcome.detail()).contains("allow_private");
        }

        assertThat(requests).isEmpty();
    }

    @Test
    void oneBadAddressAmongAHostsIsEnough() throws IOException {
        InetAddress open = InetAddress.getByAddress(new byte[] {11, 0, 0, 1});
        InetAddress linkLocal = InetAddress.getByAddress(new byte[] {(byte) 169, (byte) 254, 0, 1});

        assertThat(new GuardedResolver(host -> new InetAddress[] {open}, false).resolve(NAME))
                .containsExactly(open);
        assertThatThrownBy(() -> new GuardedResolver(host -> new InetAddress[] {open, LOOPBACK}, false).resolve(NAME))
                .hasMessageContaining("private");
        assertThatThrownBy(() -> new GuardedResolver(host -> new InetAddress[] {open, linkLocal}, true).resolve(NAME))
                .hasMessageContaining("never");
    }

    @Test
    void aRedirectIsAFailureAndGoneIsFinal() {
        answering("/ok", 200);

        assertThat(send(sender, receiver(NAME, answering("/moved", 307), true)))
                .isEqualTo(new Outcome(Kind.FAILED, "HTTP 307"));
        assertThat(send(sender, receiver(NAME, answering("/gone", 410), true)))
                .isEqualTo(new Outcome(Kind.GONE, "HTTP 410"));
        assertThat(requests).containsExactly("/moved", "/gone");
    }

    @Test
    void anEndlessAnswerIsCutOffAfterItsStatus() {
        AtomicBoolean cutOff = new AtomicBoolean();
        String path = serving("/endless", exchange -> {
            exchange.sendResponseHeaders(200, 0);
            try {
                while (!Thread.currentThread().isInterrupted()) {
                    exchange.getResponseBody().write(new byte[8_192]);
                }
            } catch (IOException e) {
                cutOff.set(true);
            }
        });

        assertThat(send(sender, receiver(NAME, path, true)).kind()).isEqualTo(Kind.DELIVERED);
        await().atMost(AMPLE).untilTrue(cutOff);
    }

    @Test
    void whileTheTurnsAreTakenOtherMessagesArePostponed() {
        CompletableFuture<Integer> status = new CompletableFuture<>();
        Receiver slow =
                receiver(NAME, serving("/slow", exchange -> exchange.sendResponseHeaders(status.join(), -1)), true);
        Receiver quick = receiver(NAME, answering("/ok", 200), true);
        CompletableFuture<Outcome> first = CompletableFuture.supplyAsync(() -> send(sender, slow), threads);
        await().atMost(AMPLE).until(() -> requests.contains("/slow"));

        Outcome meanwhile = send(sender, quick);
        status.complete(200);

        assertThat(meanwhile).isEqualTo(Outcome.POSTPONED);
        assertThat(first.join().kind()).isEqualTo(Kind.DELIVERED);
        assertThat(send(sender, quick).kind()).isEqualTo(Kind.DELIVERED);
    }

    @Test
    void retryAfterIsReadAsSecondsOrAsADate() {
        assertThat(quietAfter("/seconds", "120")).isEqualTo(Duration.ofSeconds(120));
        assertThat(quietAfter(
                        "/date", DateUtils.formatStandardDate(Instant.now().plusSeconds(600))))
                .isBetween(Duration.ofSeconds(500), Duration.ofSeconds(600));
        assertThat(quietAfter("/garbled", "soon")).isEqualTo(Duration.ofSeconds(30));
    }

    @Test
    void aSilentReceiverIsGivenUpOnAndThenLeftAlone() {
        Receiver silent = receiver(NAME, serving("/silent", exchange -> {}), true);
        try (HttpWebhookSender impatient = sender(Duration.ofSeconds(1))) {
            assertThat(send(impatient, silent))
                    .isEqualTo(new Outcome(Kind.FAILED, "no answer in time", Duration.ofSeconds(6)));
        }
    }

    private HttpWebhookSender sender(Duration timeLimit) {
        return new HttpWebhookSender(1, timeLimit, Optional::empty, host -> {
            lookups.add(host);
            return new InetAddress[] {LOOPBACK};
        });
    }

    private String answering(String path, int status) {
        return serving(path, exchange -> {
            exchange.getResponseHeaders().add("Location", "/ok");
            exchange.sendResponseHeaders(status, -1);
            exchange.close();
        });
    }

    private String serving(String path, HttpHandler handler) {
        server.createContext(path, exchange -> {
            exchange.getRequestBody().readAllBytes();
            requests.add(path);
            handler.handle(exchange);
        });
        return path;
    }

    private Duration quietAfter(String path, String retryAfter) {
        serving(path, exchange -> {
            exchange.getResponseHeaders().add("Retry-After", retryAfter);
            exchange.sendResponseHeaders(429, -1);
        });
        return send(sender, receiver(NAME, path, true)).quiet();
    }

    private Receiver receiver(String host, String path, boolean allowPrivate) {
        WebhookUrl url =
                WebhookUrl.parse("http://" + host + ":" + server.getAddress().getPort() + path);
        Subscription.Secrets sealed = new Subscription.Secrets("sealed", "sealed", null, null);
        return new Receiver(
                new Subscription(
                        UUID.randomUUID(),
                        Scope.EVERYTHING,
                        url.toString(),
                        Subscription.Format.STANDARD,
                        sealed,
                        allowPrivate,
                        "ada",
                        Instant.EPOCH),
                url,
                List.of("whsec_AAAA"));
    }

    private static Outcome send(HttpWebhookSender through, Receiver receiver) {
        Message ping = new Message(Instant.EPOCH, null, null, null);
        return through.send(
                receiver,
                new Deliveries.Delivery(
                        UUID.randomUUID(),
                        receiver.subscription().id(),
                        1,
                        ping,
                        Deliveries.State.PENDING,
                        0,
                        null,
                        null));
    }
}
