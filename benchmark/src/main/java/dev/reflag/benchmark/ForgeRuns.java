package dev.reflag.benchmark;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.application.forges.ForgeClient;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.domain.forge.ForgeAddress;
import dev.reflag.domain.forge.Mirror;
import dev.reflag.domain.forge.Reading;
import dev.reflag.domain.forge.RemoteRepository;
import dev.reflag.forges.HttpForgeClients;
import dev.reflag.git.GitClones;
import dev.reflag.testforges.Commands;
import dev.reflag.testforges.GitHubStandIn;
import dev.reflag.testforges.GitLabStandIn;
import dev.reflag.testforges.RealGitea;
import dev.reflag.testforges.StandIn;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;

/** Onboarding a real Gitea's repositories against cloning them, and what a poll of a large forge costs. */
record ForgeRuns(Rig rig, Report report, double scale) {
    private static final int PACKAGES = 50;
    private static final int COMMITS = 5;
    private static final int LISTED = 10_000;
    private static final int POLLS_AN_HOUR = 12;

    void run() throws Exception {
        Path source = smallRepository();
        polls(source);
        Optional<Path> program = RealGitea.program();
        if (program.isEmpty()) {
            throw new IllegalStateException("this part needs gitea on the PATH; leave it out with --skip forge");
        }
        Path home = Files.createTempDirectory("reflag-benchmark-gitea");
        try (RealGitea gitea = new RealGitea(program.get(), home, 50)) {
            onboarding(gitea, source, Math.max(1, (int) (500 * scale)));
        } finally {
            PathUtils.deleteDirectory(home, StandardDeleteOption.OVERRIDE_READ_ONLY);
        }
    }

    private void onboarding(RealGitea gitea, Path source, int count) throws Exception {
        List<String> paths =
                IntStream.range(0, count).mapToObj(i -> "acme/app-" + i).toList();
        paths.forEach(path -> gitea.create(path, source));
        Samples product = new Samples();
        Samples baseline = new Samples();
        Samples unchanged = new Samples();
        for (int round = 0; round < rig.longRounds(); round++) {
            baseline.add(round, cloneAll(gitea, paths));
            rig.settle();
            String group = Reset.SCRATCH + "/forge-" + UUID.randomUUID();
            String request = Http.JSON
                    .createObjectNode()
                    .put("kind", "gitea")
                    .put("url", gitea.url().toString())
                    .put("token", gitea.token())
                    .put("root", "acme")
                    .put("group", group)
                    .put("allow_private", true)
                    .toString();
            long start = System.nanoTime();
            String id = rig.service()
                    .write("forges", request)
                    .requiredAt("/result/id")
                    .asText();
            product.add(round, Samples.since(start));
            Rig.check("searchable dependencies", rig.service().total("group=" + group), (long) count * PACKAGES);
            Rig.check(
                    "repositories read",
                    rig.number("SELECT count(*) FROM forge_repositories WHERE state = 'READ'"),
                    count);
            Rig.check(
                    "past rows",
                    rig.number("SELECT count(*) FROM sbom_ref_history h JOIN forge_repositories r USING (project_id)"),
                    (long) count * (COMMITS - 1));

            long writes = rig.number("SELECT count(*) FROM changes WHERE kind <> 'forge'");
            start = System.nanoTime();
            rig.service().write("forges/" + id + "/sync", "");
            unchanged.add(round, Samples.since(start));
            Rig.check(
                    "changes to the inventory",
                    rig.number("SELECT count(*) FROM changes WHERE kind <> 'forge'"),
                    writes);
            rig.service().http().send("DELETE", "forges/" + id, HttpRequest.BodyPublishers.noBody());
        }
        Report.Work work = report.work(Report.count(count) + " small repositories on Gitea onboard, until searchable");
        work.times(product, baseline, null);
        work.atMost(
                "Time against git clone, " + MemoryBudget.REPOSITORIES_AT_ONCE + " at once",
                product.median() / baseline.median(),
                3,
                "×");
        work.figure(
                "The first round, on a service that has just started",
                product.all().get(0) / baseline.all().get(0),
                "×");
        report.work("A sync that looks at all their branches, with nothing new (nothing written)")
                .times(unchanged, null, null);
    }

    private double cloneAll(RealGitea gitea, List<String> paths) throws Exception {
        Path clones = Files.createTempDirectory(rig.folder(), "clones");
        String header = "http.extraHeader=Authorization: token " + gitea.token();
        long start = System.nanoTime();
        Parallel.each(
                paths,
                MemoryBudget.REPOSITORIES_AT_ONCE,
                path -> Commands.git(clones, "-c", header, "clone", "--quiet", gitea.url() + "/" + path + ".git"));
        double time = Samples.since(start);
        PathUtils.deleteDirectory(clones, StandardDeleteOption.OVERRIDE_READ_ONLY);
        return time;
    }

    /** The product's own clients and rule, without its store: the repositories count as read an hour ago. */
    private void polls(Path source) throws IOException {
        try (HttpForgeClients clients = new HttpForgeClients();
                GitClones clones = new GitClones(GitClones.Limits.DEFAULT);
                StandIn gitLab = new GitLabStandIn(100);
                StandIn gitHub = new GitHubStandIn(100)) {
            for (StandIn forge : List.of(gitLab, gitHub)) {
                IntStream.range(0, LISTED).forEach(i -> forge.create("acme/app-" + i, source));
                ForgeAddress address = new ForgeAddress(
                        ForgeAddress.Kind.valueOf(forge.kind().toUpperCase(Locale.ROOT)),
                        forge.url(),
                        "acme",
                        null,
                        true,
                        null);
                ForgeClient client = clients.open(
                        address.withRootId(clients.open(address, forge.token()).connect()), forge.token());
                forge.takeRequests();
                List<RemoteRepository> listed = client.list().repositories();
                Rig.check("repositories listed", listed.size(), LISTED);
                int requests = forge.takeRequests().size();
                clones.heads(client.remote(listed.get(0)));

                Report.Work work = report.work("A poll of " + Report.count(LISTED)
                        + " unchanged repositories on a stand-in for " + forge.kind());
                work.figure("API requests", requests, "");
                work.figure("API requests an hour", (double) requests * POLLS_AN_HOUR, "");
                work.figure(
                        "Git requests: those of one look, times the repositories that are due",
                        (double) forge.takeRequests().size()
                                * listed.stream()
                                        .filter(ForgeRuns::isDueWhenUnchanged)
                                        .count(),
                        "");
            }
        }
    }

    private static boolean isDueWhenUnchanged(RemoteRepository remote) {
        Instant now = Instant.now();
        Reading read =
                Reading.first(now.minusSeconds(7_200)).read(Reading.State.READ, null, now.minusSeconds(3_600), now, "");
        return new Mirror(UUID.randomUUID(), remote, remote.path(), 1L, false, null, read).isDue(now);
    }

    /** Each commit updates one package. */
    private Path smallRepository() throws IOException {
        Path folder = Files.createTempDirectory(rig.folder(), "source");
        Commands.git(folder, "init", "--quiet", "--initial-branch=main");
        for (int commit = 0; commit < COMMITS; commit++) {
            ObjectNode lock = Http.JSON.createObjectNode().put("lockfileVersion", 3);
            ObjectNode packages = lock.putObject("packages");
            packages.putObject("");
            for (int i = 0; i < PACKAGES; i++) {
                packages.putObject("node_modules/package-" + i).put("version", i < commit ? "2.0.0" : "1.0.0");
            }
            Files.writeString(folder.resolve("package-lock.json"), lock.toPrettyString());
            Files.writeString(folder.resolve("file-" + commit + ".js"), "export const answer = " + commit + ";\n");
            Commands.git(folder, "add", "--all");
            Commands.git(folder, "commit", "--quiet", "--message=" + commit);
        }
        return folder;
    }
}
