package dev.reflag.bootstrap.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.engines.testing.Fault;
import dev.reflag.engines.testing.ProxiedRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;

/** Random writes under faults, and after each round of them comparisons of search with the model. */
final class Simulation {
    private static final Duration CATCH_UP = Duration.ofMinutes(6);
    private static final int WRITES_IN_FLIGHT = 20;
    private static final List<String> SHOWN_AT_COMMIT =
            List.of("advisory-changed", "exception-changed", "transferred", "archived");
    private static final Path LOGS = Path.of("target", "simulation");

    private final Plan plan;
    private final Cluster cluster;
    private final Consumer<String> progress;
    private final Model model = new Model();
    private final Gateway gateway;
    private final List<Mishap> inflicted = new ArrayList<>();
    private final List<Audit> audits = new ArrayList<>();
    private final Instant started = Instant.now();
    private int reindexes;
    private int rounds;

    private Simulation(Plan plan, Cluster cluster, Consumer<String> progress) {
        this.plan = plan;
        this.cluster = cluster;
        this.progress = progress;
        this.gateway = new Gateway(cluster.members());
    }

    /** Stops after the first round that goes wrong. The nodes' logs are kept in {@code target/simulation}. */
    static Report run(Plan plan, Control control, Consumer<String> progress) throws IOException {
        try (Cluster cluster = new Cluster(control)) {
            try {
                return new Simulation(plan, cluster, progress).run();
            } finally {
                Files.createDirectories(LOGS);
                for (int i = 0; i < cluster.members().size(); i++) {
                    Files.writeString(
                            LOGS.resolve("node-" + i + ".log"),
                            cluster.members().get(i).log());
                }
            }
        }
    }

    private Report run() {
        model.sharedRoots.forEach(root -> cluster.api()
                .post("groups", Payloads.object().put("path", root.path()))
                .done());
        Random random = new Random(plan.seed());
        try (Workload workload = new Workload(random, model, gateway)) {
            Saboteur saboteur = new Saboteur(cluster, gateway, workload, random);
            while (rounds < plan.rounds() && audits.stream().allMatch(Audit::isClean)) {
                round(workload, saboteur);
                compareInFlight(workload);
                rounds++;
            }
            return new Report(
                    plan.seed(),
                    workload.acknowledged(),
                    inflicted,
                    reindexes,
                    gateway.repeats(),
                    cluster.members().stream().mapToLong(Member::lostClaims).sum(),
                    gateway.serverErrors(),
                    audits,
                    Duration.between(started, Instant.now()));
        }
    }

    private void round(Workload workload, Saboteur saboteur) {
        int perRound = plan.mishaps().size() / plan.rounds();
        int portion = plan.operations() / plan.mishaps().size();
        for (int i = 0; i < perRound; i++) {
            int before = inflicted.size() * portion + rounds * 3 * WRITES_IN_FLIGHT;
            workload.allowUpTo(before + portion / 2);
            // Early and not in every round, because a new index also wipes out the errors of the old one.
            if (i == 1 && rounds % 2 == 0) {
                gateway.write(api -> api.post("reindex"));
                reindexes++;
            }
            Mishap mishap = plan.mishaps().get(inflicted.size());
            saboteur.inflict(mishap, () -> workload.allowUpTo(before + portion));
            inflicted.add(mishap);
            tell("fault " + inflicted.size() + " of " + plan.mishaps().size() + ": " + mishap);
            workload.awaitBegun();
        }
        workload.awaitAcknowledged();
        awaitIdle();
        saboteur.deliverAllBut(0);
        cluster.members().forEach(member -> member.proxy().heal());
        record("at rest", Audit.atRest(cluster.api(), model));
    }

    /** First with the handlers paused, so that nothing is written; then while the workers are half way through. */
    private void compareInFlight(Workload workload) {
        SHOWN_AT_COMMIT.forEach(
                kind -> cluster.api().post("handlers/" + kind + "/pause").done());
        workload.writeWithoutUploading(WRITES_IN_FLIGHT);
        record("paused", Audit.inFlight(cluster.api(), model));
        workload.writeWithoutUploading(WRITES_IN_FLIGHT);
        cluster.members()
                .forEach(member -> member.proxy()
                        .times(4, ProxiedRequest::isBulk, Fault.rejectItems(item -> item.position() % 2 == 0)));
        SHOWN_AT_COMMIT.forEach(
                kind -> cluster.api().post("handlers/" + kind + "/resume").done());
        record("resumed", Audit.inFlight(cluster.api(), model));
        workload.writeWithoutUploading(WRITES_IN_FLIGHT);
        record("running", Audit.inFlight(cluster.api(), model));
        awaitIdle();
        cluster.members().forEach(member -> member.proxy().heal());
        record("caught up", Audit.atRest(cluster.api(), model));
    }

    private void record(String moment, Audit audit) {
        audits.add(audit);
        tell("round " + (rounds + 1) + ", " + moment + ": "
                + audit.wrongDocuments().size() + " of " + audit.documents() + " documents are wrong");
    }

    private void awaitIdle() {
        ApiClient api = cluster.api();
        await().atMost(CATCH_UP).pollInterval(Duration.ofMillis(300)).untilAsserted(() -> {
            JsonNode status = api.get("status").ok();
            assertThat(status.findValue("queue")).as("the queue in %s", status).isEmpty();
        });
        cluster.members().forEach(member -> member.api().awaitReady());
    }

    private void tell(String event) {
        progress.accept(String.format(
                Locale.ROOT,
                "%5d s  %s",
                Duration.between(started, Instant.now()).toSeconds(),
                event));
    }
}
