package dev.reflag.bootstrap.forges;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.application.forges.Clones;
import dev.reflag.application.forges.ForgeClients;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.bootstrap.cli.Repository;
import dev.reflag.bootstrap.cli.Shell;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.domain.forge.ForgeAddress;
import dev.reflag.domain.forge.RemoteGroup;
import dev.reflag.domain.forge.RemoteRepository;
import dev.reflag.git.GitClones;
import dev.reflag.testforges.Commands;
import dev.reflag.testforges.Exchange;
import dev.reflag.testforges.GitLabStandIn;
import dev.reflag.testforges.TestForge;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A forge that misbehaves, and what Reflag says meanwhile. */
class ForgeFaultsTest extends ForgeFixture {
    private GitLabStandIn gitLab;

    @BeforeEach
    void startForge() throws IOException {
        gitLab = new GitLabStandIn(3);
    }

    @AfterEach
    void stopForge() {
        api.get("forges").column("id").forEach(id -> api.delete("forges/" + id).done());
        gitLab.close();
    }

    @Override
    TestForge forge() {
        return gitLab;
    }

    @Test
    void noBadListingDeletesAnything() throws Exception {
        for (int i = 0; i < 4; i++) {
            create("listed/app-" + i, WORM);
        }
        String id = connect("listed");
        List<String> read = states(id);

        for (Map.Entry<Integer, String> answer : List.of(
                Map.entry(200, "[]"),
                Map.entry(500, ""),
                Map.entry(401, "{}"),
                Map.entry(404, "{}"),
                Map.entry(200, "<html>Sign in</html>"),
                Map.entry(200, "[{\"id\": 1"),
                Map.entry(200, "[{}]"),
                Map.entry(200, "[null]"),
                Map.entry(200, "null"))) {
            answer(
                    exchange -> exchange.path().endsWith("/projects")
                            && exchange.parameter("page", "1").equals("2"),
                    answer.getKey(),
                    answer.getValue());
            poll(id);

            assertThat(states(id)).as("%s", answer).isEqualTo(read);
            assertThat(listed(id).required("error").isNull())
                    .as("%s", answer)
                    .isEqualTo(answer.getValue().equals("[]"));
        }
        assertThat(flagged("listed")).hasSize(4);
    }

    @Test
    void aRepositoryThatTheForgeBlocksIsNotDeletedAndStopsNoOther() throws Exception {
        create("blocked/app", WORM);
        String id = connect("blocked");
        gitLab.delete("blocked/app");

        for (int status : List.of(403, 451, 500)) {
            create("blocked/new-" + status, FINE);
            answer(exchange -> exchange.path().matches(".*/projects/\\d+") && !isKnownAsNew(exchange), status, "{}");
            poll(id);
            assertThat(states(id)).contains("blocked/app unreadable", "blocked/new-" + status + " read");
        }
        gitLab.setDown(false);
        poll(id);
        assertThat(projects("blocked")).doesNotContain("blocked/app");
    }

    private boolean isKnownAsNew(Exchange exchange) {
        return database.count("forge_repositories WHERE name LIKE 'new-%' AND remote_id = "
                        + exchange.path().replaceFirst(".*/", ""))
                > 0;
    }

    @Test
    void aPushDuringAReadIsReadToo() throws Exception {
        Repository app = create("racing/app", FINE);
        String id = connect(request("racing").put("hook_secret", HOOK_SECRET));
        gitLab.addHook("racing/app", service.url().resolve("/api/v1/forges/" + id + "/hook"), HOOK_SECRET);
        app.commit("2024-02-01");
        app.lock(WORM);
        AtomicBoolean pushed = new AtomicBoolean();
        // This question comes between the fetch and the scan.
        gitLab.setFault(exchange -> {
            if (exchange.path().matches(".*/projects/\\d+") && !pushed.getAndSet(true)) {
                Commands.git(app.folder(), "commit", "-qam", "worm");
                gitLab.push("racing/app", app.folder());
            }
            return false;
        });

        sync(id);

        assertThat(verdict("racing/app")).isEqualTo("exposed");
    }

    @Test
    void aCopyThatTakesAPathIsNotReadIntoTheProjectThatLeftIt() throws Exception {
        Repository app = create("copied/app", FINE);
        String id = connect(request("copied").put("hook_secret", HOOK_SECRET));
        gitLab.addHook("copied/app", service.url().resolve("/api/v1/forges/" + id + "/hook"), HOOK_SECRET);
        Repository copy = app.cloned("copy").lock(WORM);
        copy.commit("2024-02-01");
        gitLab.move("copied/app", "copied/old");
        gitLab.create("copied/app", copy.folder());

        gitLab.push("copied/old", app.folder());
        database.awaitIdleQueue();
        poll(id);

        assertThat(states(id)).containsExactly("copied/app read", "copied/old read");
        assertThat(api.get("exposures?group=copied").column("project")).containsExactly("copied/app");
    }

    @Test
    void aTransferBetweenTwoConnectedRootsKeepsItsProjectWhicheverPollsFirst() throws Exception {
        create("north/one", WORM);
        create("north/two", WORM);
        create("south/other", FINE);
        String north = connect("north");
        String south = connect("south");
        List<String> before = List.of(uuid("north/one"), uuid("north/two"));

        gitLab.move("north/one", "south/one");
        poll(north);
        gitLab.move("north/two", "south/two");
        poll(south);
        poll(north);

        assertThat(states(south)).containsExactly("south/one read", "south/other read", "south/two read");
        assertThat(states(north)).isEmpty();
        assertThat(List.of(uuid("south/one"), uuid("south/two"))).isEqualTo(before);
    }

    @Test
    void aShortRateLimitIsWaitedForAndALongOneStopsAllRequests() throws Exception {
        create("limited/app", FINE);
        String id = connect("limited");
        List<Instant> asked = new CopyOnWriteArrayList<>();
        answer(exchange -> asked.add(Instant.now()) && asked.size() == 1, 429, "{}", "Retry-After", "2");

        sync(id);
        assertThat(asked.get(1)).isAfter(asked.get(0).plusSeconds(2));

        answer(
                exchange -> true,
                403,
                "{}",
                "X-RateLimit-Remaining",
                "0",
                "X-RateLimit-Reset",
                Long.toString(Instant.now().getEpochSecond() + 3_600));
        gitLab.takeRequests();
        poll(id);
        api.post("forges/" + id + "/sync");
        await().until(() ->
                database.count("scheduled_tasks WHERE execution_time > now() + interval '50 minutes'") == 1);
        assertThat(gitLab.takeRequests()).hasSize(1);
        assertThat(listed(id).required("error").asText()).contains("rate limit");
        api.delete("forges/" + id).done();
        database.awaitIdleQueue();
    }

    @Test
    void theTokenFollowsNoRedirectToAnotherHost() throws Exception {
        create("lured/app", FINE);
        create("lured/sound", FINE);
        try (GitLabStandIn elsewhere = new GitLabStandIn(3)) {
            answer(exchange -> true, 302, "", "Location", elsewhere.url() + "/api/v4/groups/lured");
            assertThat(api.post("forges", request("lured")).detail()).contains("redirects to another host");

            answer(
                    exchange -> exchange.path().startsWith("/lured/app.git"),
                    302,
                    "",
                    "Location",
                    elsewhere.url() + "/lured/app.git/info/refs?service=git-upload-pack");
            String id = connect("lured");

            assertThat(states(id)).containsExactly("lured/app unreadable", "lured/sound read");
            assertThat(elsewhere.takeRequests()).isEmpty();
        }
    }

    @Test
    void aPrivateAddressAndAnyLesserTokenAreRefused() throws Exception {
        create("guarded/app", FINE);
        String id = connect("guarded");
        gitLab.takeRequests();
        ApiClient groupAdmin = api.withNewToken("guarded", "admin");

        assertThat(api.post("forges", request("guarded").put("allow_private", false))
                        .detail())
                .contains("in the clear");
        assertThat(api.post(
                                "forges",
                                request("guarded")
                                        .put("allow_private", false)
                                        .put("url", "https://" + gitLab.url().getAuthority()))
                        .detail())
                .contains("private or loopback");
        assertThat(api.post(
                                "forges",
                                request("guarded")
                                        .put(
                                                "url",
                                                "http://me:hunter2@"
                                                        + gitLab.url().getAuthority()))
                        .detail())
                .contains("password")
                .doesNotContain("hunter2");
        assertThat(api.post("forges", "{\"token\": hunter2}").detail()).doesNotContain("hunter2");
        assertThat(List.of(
                        groupAdmin.post("forges", request("guarded")),
                        groupAdmin.get("forges"),
                        groupAdmin.get("forges/" + id + "/repositories"),
                        groupAdmin.post("forges/" + id + "/sync"),
                        groupAdmin.post("forges/" + id + "/secrets", "{}"),
                        groupAdmin.delete("forges/" + id)))
                .extracting(Reply::status)
                .containsOnly(403);
        assertThat(gitLab.takeRequests()).isEmpty();
        assertThat(api.post("forges", request("guarded")).status()).isEqualTo(409);
    }

    @Test
    void defaultBranchesComeFirstAndNoReadHoldsUpAnAdvisory() throws Exception {
        for (int i = 0; i < 9; i++) {
            Repository app = local().lock("late@1.0.0");
            app.commit("2024-01-01");
            app.git("branch", "side");
            gitLab.create("ordered/app-" + i, app.folder());
        }
        CompletableFuture<Void> release = new CompletableFuture<>();
        Set<String> held = ConcurrentHashMap.newKeySet();
        gitLab.setFault(exchange -> {
            String project = exchange.path().replaceFirst("^/(.*)\\.git/.*", "$1");
            if (database.count("forge_repositories WHERE reason IS NOT NULL AND path = '" + project + "'") > 0) {
                held.add(project);
                release.orTimeout(2, TimeUnit.MINUTES).join();
            }
            return false;
        });
        JsonNode change = api.post("forges", request("ordered")).json();
        try {
            await().atMost(Duration.ofMinutes(1)).until(() -> held.size() == MemoryBudget.REPOSITORIES_AT_ONCE);
            assertThat(verdict("ordered/app-8")).isEqualTo("clean");
            assertThat(api.get("verdict?project=ordered/app-8&ref=side").text()).contains("unreadable_source");
            assertThat(api.get("exposures?group=ordered").ok().findValuesAsText("code"))
                    .contains("unreadable_source");

            api.publish("MAL-LATE", "npm", "late");

            await().atMost(Duration.ofMinutes(1)).until(() -> flagged("ordered").size() == 9);
        } finally {
            release.complete(null);
        }
        api.awaitDone(change);
        assertThat(flagged("ordered")).hasSize(18);
    }

    @Test
    void anUnreadChangeAndAStaleForgeAreNotCleanUnlessAPipelineHasLooked() throws Exception {
        Repository app = create("unread/app", FINE);
        String id = connect("unread");
        app.write("bom.json", "image@1", FINE)
                .put("web/package-lock.json", Repository.npmLock(FINE))
                .commit("2024-02-01");
        answer(exchange -> exchange.path().contains(".git/"), 500, "");
        sync(id);
        assertThat(verdict("unread/app")).isEqualTo("unknown");
        Shell pipeline = Shell.adminOf(service).in(app.folder());
        assertThat(pipeline.run("check web --project unread/app").out()).contains("UNKNOWN");
        assertThat(pipeline.ok("check . bom.json --project unread/app")).contains("CLEAN");
        sync(id);
        assertThat(verdict("unread/app")).isEqualTo("unknown");

        gitLab.setDown(false);
        sync(id);
        assertThat(api.get("exposures?group=unread").ok().required("doubts")).isEmpty();
        database.execute("UPDATE forges SET stale_at = now()");
        assertThat(api.get("verdict?project=unread/app").text()).contains("unknown", "was last listed");
        assertThat(api.withNewToken("unread", "read").get("exposures").text()).contains("was last listed");
    }

    @Test
    void aRepositoryThatCannotBePlacedStopsNoOther() throws Exception {
        create("odd/ padded", FINE);
        create("odd/taken", FINE);
        create("odd/sound", WORM);
        try (GitLabStandIn other = new GitLabStandIn(3)) {
            other.create("odd/taken", local().folder());
            String first = connect(request("odd").put("url", other.url().toString()));

            assertThat(states(connect("odd")))
                    .containsExactly("odd/ padded unreadable", "odd/sound read", "odd/taken unreadable");
            assertThat(states(first)).containsExactly("odd/taken no_lock_file");
            assertThat(api.get("exposures?group=odd").text()).contains("odd/ padded, and 1 more");
        }
    }

    @Test
    void aHistoryTooLargeForItsShareOfMemoryIsReadWhole() throws Exception {
        Repository app = local();
        for (int day = 1; day <= 6; day++) {
            app.put(
                            "package-lock.json",
                            Repository.npmLock(FINE, day == 2 ? WORM : "other@" + day + ".0.0")
                                    + " ".repeat(day == 4 ? 3 << 20 : 1 << 20))
                    .commit("2024-01-0" + day);
        }
        gitLab.create("large/app", app.folder());

        assertThat(states(connect("large"))).containsExactly("large/app read");
        assertThat(api.get("exposures?group=large").column("state")).containsExactly("past");
    }

    @Test
    void aCloneStaysWithinItsDiskAndIsFetchedIntoLater() throws Exception {
        Repository app = create("disk/app", FINE);
        byte[] noise = new byte[3 << 20];
        new Random(1).nextBytes(noise);
        Files.write(app.folder().resolve("noise"), noise);
        app.commit("2024-01-02");
        Clones.Remote remote = service.node()
                .part(ForgeClients.class)
                .open(new ForgeAddress(ForgeAddress.Kind.GITLAB, gitLab.url(), null, null, true, null), gitLab.token())
                .remote(new RemoteRepository(1, new RemoteGroup(1, "disk"), "app", "main", false, null, false));

        try (GitClones clones = new GitClones(new GitClones.Limits(1 << 20, 1 << 20, Duration.ofMinutes(1)));
                GitClones keepsNone = new GitClones(new GitClones.Limits(1 << 20, 1, Duration.ofMinutes(1)))) {
            assertThatThrownBy(() -> clones.whole(remote, true)).hasMessageContaining("limit of 1 MB");
            clones.whole(remote, false).close();
            String pushed = app.commit("2024-01-03");
            try (var kept = clones.kept(remote).orElseThrow()) {
                assertThat(kept.commitCount()).isEqualTo(2);
            }
            try (var fetched = clones.whole(remote, false)) {
                assertThat(fetched.branches().get(0).commit()).isEqualTo(pushed);
            }
            keepsNone.whole(remote, false).close();
            assertThat(keepsNone.kept(remote)).isEmpty();
        }
    }

    private void answer(Predicate<Exchange> when, int status, String body, String... headers) {
        gitLab.setFault(exchange -> {
            boolean answers = when.test(exchange);
            if (answers) {
                exchange.answer(status, body, headers);
            }
            return answers;
        });
    }
}
