package dev.reflag.bootstrap.intake;

import static dev.reflag.bootstrap.intake.Events.advisory;
import static dev.reflag.bootstrap.intake.Events.event;
import static dev.reflag.bootstrap.intake.Events.invalid;
import static dev.reflag.bootstrap.intake.Events.transfer;
import static dev.reflag.bootstrap.intake.Events.upload;
import static dev.reflag.bootstrap.intake.Events.valid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.ServiceProcess;
import dev.reflag.bootstrap.testing.TestService;
import dev.reflag.messaging.kafka.KafkaIntake;
import dev.reflag.messaging.kafka.KafkaSettings;
import io.cloudevents.core.builder.CloudEventBuilder;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.postgresql.PGConnection;

class KafkaIntakeTest {
    private static Broker broker;
    private static TestService service;
    private static Topic events;

    /** The service starts first: it must not need the broker, nor its topic, to be there yet. */
    @BeforeAll
    static void start() throws Exception {
        broker = new Broker();
        events = new Topic(broker.servers(), "reflag.events");
        service = TestService.start(
                Map.of("REFLAG_KAFKA_SERVERS", broker.servers(), "REFLAG_KAFKA_GROUP", events.name()));
        broker.start();
        events.create(Map.of()).deadLetters().create(Map.of("max.message.bytes", "4000"));
    }

    @AfterAll
    static void stop() {
        try (Broker unused = broker) {
            if (service != null) {
                service.close();
            }
        }
    }

    @Test
    void aLockFileComesInTheBinaryModeOfTheJavaSdk() throws Exception {
        events.awaitCommitted(events.send(CloudEventBuilder.v1()
                .withId("binary-1")
                .withSource(URI.create("/ci"))
                .withType("dev.reflag.sbom.uploaded.v1")
                .withTime(OffsetDateTime.now())
                .withSubject("binary/api")
                .withExtension("filename", "requirements.txt")
                .withData("text/plain", "requests==2.31.0\n".getBytes(StandardCharsets.UTF_8))
                .build()));

        assertThat(service.api().get("refs?project=binary/api").column("source"))
                .containsExactly("requirements.txt");
        service.api().delete("groups?group=binary&purge=true&wait=120").done();
    }

    @Test
    void everyTypeReachesSearchAndLateOrRepeatedEventsUndoNothing() throws Exception {
        ObjectNode undated = Samples.advisory("MAL-1", "npm", "left", "1.0.5").without("modified");
        ObjectNode encoded =
                event(5, "sbom.uploaded", "shop/api").put("ref", "main").put("commit", "c5");
        encoded.put(
                "data_base64",
                Base64.getEncoder()
                        .encodeToString(upload(5, "").get("data").toString().getBytes(StandardCharsets.UTF_8)));
        int deadBefore = events.deadLetters().read().size();
        List<String> messages = valid(
                encoded,
                upload(1, "shop/web"),
                upload(1, "shop/old"),
                upload(1, "lab/toy"),
                transfer(7, "project", "core/api", "corp/platform"),
                transfer(6, "project", "shop/api", "core"),
                upload(4, "shop/api"),
                transfer(8, "group", "corp/platform", null),
                event(9, "project.deleted", "shop/old"),
                upload(8, "shop/old"),
                event(9, "group.deleted", "lab"),
                upload(8, "lab/other"),
                upload(11, "shop/web"),
                event(10, "project.deleted", "shop/web"),
                event(12, "group.archived", "shop"),
                event(11, "group.unarchived", "shop"),
                event(13, "project.unarchived", "platform/api"),
                event(12, "project.archived", "platform/api"),
                advisory(15, undated),
                advisory(14, undated.deepCopy().put("withdrawn", "2025-09-16T12:00:00Z")));

        events.send(messages);
        events.awaitCommitted(events.send(messages));

        await().atMost(Duration.ofMinutes(1)).untilAsserted(() -> {
            assertThat(service.api().search("malware=true&archived=false").column("project"))
                    .containsExactly("platform/api");
            assertThat(service.api().search("group=shop&archived=true").column("version"))
                    .containsExactly("1.0.11");
        });
        assertThat(service.api().get("projects?group=shop").total()).isOne();
        assertThat(service.api().get("groups?group=lab").status()).isEqualTo(404);
        assertThat(events.deadLetters().read()).hasSize(deadBefore);
    }

    @Test
    void badMessagesBecomeDeadLettersWithTheirReasonAndBlockNothing() throws Exception {
        byte[] noise = new byte[20_000];
        new Random(1).nextBytes(noise);
        List<String> bad = new ArrayList<>(List.of("no JSON"));
        bad.addAll(invalid(
                event(1, "project.starred", "bad/x"),
                event(1, "project.deleted", "bad/x").without("time"),
                transfer(1, "project", "bad/x", null)));
        bad.addAll(valid(
                event(1, "sbom.uploaded", "bad/x").put("data", "{\"bomFormat\": "),
                transfer(2, "group", "bad", "bad/below")));
        int deadBefore = events.deadLetters().read().size();

        long first = events.send(bad) - bad.size();
        events.send(List.of(Base64.getEncoder().encodeToString(noise)));
        events.awaitCommitted(events.send(valid(upload(3, "bad/after"))));

        List<ConsumerRecord<String, String>> dead =
                events.deadLetters().read().stream().skip(deadBefore).toList();
        List<String> causes =
                List.of("not well-formed", "unknown", "'time' is missing", "'to' is missing", "SBOM", "cycle");
        assertThat(dead).hasSize(bad.size() + 1);
        for (int i = 0; i < bad.size(); i++) {
            assertThat(dead.get(i).value()).isEqualTo(bad.get(i));
            assertThat(header(dead.get(i), "reflag-reason")).contains(causes.get(i));
            assertThat(header(dead.get(i), "reflag-offset")).isEqualTo(String.valueOf(first + i));
        }
        assertThat(header(dead.get(bad.size()), "reflag-value-omitted")).isEqualTo("true");
        assertThat(projects("bad")).containsExactly("bad/after");
    }

    @Test
    void anOffsetWaitsForItsDeadLetterToBeAcknowledged() throws Exception {
        Topic topic = new Topic(broker.servers(), "undeliverable").create(Map.of());
        topic.send(valid(upload(1, "held/before")));
        topic.send(List.of("no JSON"));
        long end = topic.send(valid(upload(1, "held/after")));
        KafkaSettings settings = new KafkaSettings(
                broker.servers(),
                topic.name(),
                topic.deadLetters().name(),
                topic.name(),
                Map.of("max.block.ms", "500"));

        try (KafkaIntake unused = KafkaIntake.start(service.reflag(), settings)) {
            topic.awaitCommitted(1);
            await().during(Duration.ofSeconds(2)).atMost(Duration.ofMinutes(1)).until(() -> topic.committed() == 1);
            assertThat(projects("held")).containsExactly("held/before");

            topic.deadLetters().create(Map.of());
            topic.awaitCommitted(end);
        }

        assertThat(topic.deadLetters().read())
                .isNotEmpty()
                .allMatch(letter -> letter.value().equals("no JSON"));
        assertThat(projects("held")).containsExactly("held/after", "held/before");
    }

    @Test
    void aLostDatabaseConnectionIsWaitedOutHoweverOftenItHappens() throws Exception {
        int deadBefore = events.deadLetters().read().size();
        long end;
        try (Connection lock = lockAdvisories()) {
            end = events.send(valid(advisory(1, Samples.advisory("MAL-outage", "npm", "nobody-uses-it"))));
            for (int outage = 0; outage < 5; outage++) {
                assertThat(query("SELECT pg_terminate_backend(" + awaitBlockedBy(lock) + ", 30000)::int"))
                        .contains(1);
            }
            assertThat(events.committed()).isEqualTo(end - 1);
        }

        events.awaitCommitted(end);
        service.api().get("advisories/MAL-outage").ok();
        assertThat(events.deadLetters().read()).hasSize(deadBefore);
    }

    @Test
    void aConsumerThatIsKilledInTheMiddleOfABatchLosesNothing(@TempDir Path folder) throws Exception {
        Topic topic = new Topic(broker.servers(), "killed").create(Map.of());
        topic.send(valid(upload(1, "killed/a"), upload(1, "killed/b")));
        topic.send(valid(advisory(2, Samples.advisory("MAL-killed", "npm", "left", "1.0.3"))));
        long end = topic.send(valid(upload(3, "killed/c"), transfer(4, "project", "killed/a", "killed/moved")));
        Path properties = Files.writeString(
                folder.resolve("kafka.properties"),
                "session.timeout.ms=4000\nheartbeat.interval.ms=500\nauto.commit.interval.ms=1\n");
        Map<String, String> settings = Map.of(
                "REFLAG_KAFKA_SERVERS",
                broker.servers(),
                "REFLAG_KAFKA_TOPIC",
                topic.name(),
                "REFLAG_KAFKA_GROUP",
                topic.name(),
                "REFLAG_KAFKA_PROPERTIES",
                properties.toString());

        try (Connection lock = lockAdvisories();
                ServiceProcess victim =
                        ServiceProcess.launch(service.installation().settings(settings))) {
            awaitBlockedBy(lock);
            victim.kill();
        }
        assertThat(topic.committed()).isEqualTo(2);
        assertThat(service.api().get("advisories/MAL-killed").status()).isEqualTo(404);

        try (KafkaIntake unused = KafkaIntake.start(
                service.reflag(),
                new KafkaSettings(broker.servers(), topic.name(), "unused", topic.name(), Map.of()))) {
            topic.awaitCommitted(end);
        }
        assertThat(projects("killed")).containsExactly("killed/b", "killed/c", "killed/moved/a");
        assertThat(service.api()
                        .get("exposures?advisory=MAL-killed&group=killed")
                        .column("project"))
                .containsExactly("killed/c");
    }

    /** Stops an advisory event in the middle of its transaction. */
    private static Connection lockAdvisories() throws SQLException {
        Connection connection =
                DriverManager.getConnection(service.installation().postgresUrl());
        connection.setAutoCommit(false);
        try (Statement statement = connection.createStatement()) {
            statement.execute("LOCK TABLE pm_malware_advisories IN SHARE MODE");
        }
        return connection;
    }

    /** The id of a backend that waits for the lock. */
    private static int awaitBlockedBy(Connection lock) throws SQLException {
        String waiting = "SELECT pid FROM pg_stat_activity WHERE backend_type = 'client backend' AND "
                + lock.unwrap(PGConnection.class).getBackendPID() + " = ANY(pg_blocking_pids(pid))";
        return await().atMost(Duration.ofMinutes(3))
                .until(() -> query(waiting), Optional::isPresent)
                .orElseThrow();
    }

    private static Optional<Integer> query(String sql) throws SQLException {
        try (Connection connection =
                        DriverManager.getConnection(service.installation().postgresUrl());
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            return rows.next() ? Optional.of(rows.getInt(1)) : Optional.empty();
        }
    }

    private static List<String> projects(String group) {
        return service.api().get("projects?group=" + group).column("path");
    }

    private static String header(ConsumerRecord<String, String> message, String name) {
        return new String(message.headers().lastHeader(name).value(), StandardCharsets.UTF_8);
    }
}
