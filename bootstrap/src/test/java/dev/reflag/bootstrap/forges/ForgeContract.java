package dev.reflag.bootstrap.forges;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.reflag.bootstrap.cli.Repository;
import dev.reflag.bootstrap.testing.ApiClient;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What holds for every kind of forge. Its pages have three items, and no hook announces anything unless a test adds one. */
abstract class ForgeContract extends ForgeFixture {
    @Test
    void anOrganisationOnboardsOverSeveralPages() throws Exception {
        create("first/infected", FINE, WORM);
        create("first/adopted", FINE);
        create("outside/app", WORM);
        Repository cured = local().lock(WORM);
        String came = cured.commit("2018-09-09");
        cured.lock(FINE).commit("2018-11-26");
        cured.git("branch", "release");
        forge().create("first/cured", cured.folder());
        Repository docs = local().put("README", "text");
        docs.commit("2024-01-01");
        forge().create("first/docs", docs.folder());
        Repository broken = local().put("package-lock.json", "{\n<<<<<<< HEAD\n=======\n>>>>>>> other\n}\n");
        broken.commit("2024-01-01");
        forge().create("first/broken", broken.folder());
        forge().create("first/empty", local().folder());
        api.upload("first/adopted", "pkg:npm/fine@1.0.0");
        String adopted = uuid("first/adopted");

        String id = connect("first");

        assertThat(states(id))
                .containsExactly(
                        "first/adopted read",
                        "first/broken unreadable",
                        "first/cured read",
                        "first/docs no_lock_file",
                        "first/empty no_lock_file",
                        "first/infected read");
        assertThat(api.get("forges/" + id + "/repositories?state=unreadable").column("reason"))
                .singleElement()
                .asString()
                .contains("package-lock.json", "conflict");
        assertThat(api.get("forges/" + id + "/repositories?limit=4&cursor=4").column("project"))
                .containsExactly("first/empty", "first/infected");
        assertThat(flagged("first")).containsExactly("first/infected");
        assertThat(api.get("exposures?project=first/cured&default_ref=true").column("first_commit"))
                .containsExactly(came);
        assertThat(api.get("refs?project=first/cured").column("ref")).containsExactly("main", "release");
        assertThat(Stream.of("cured", "infected", "docs", "broken").map(name -> verdict("first/" + name)))
                .containsExactly("clean", "exposed", "unknown", "unknown");
        assertThat(uuid("first/adopted")).isEqualTo(adopted);
        assertThat(api.get("groups").column("path")).doesNotContain("outside");
        assertThat(api.get("forges").text() + database.texts("SELECT forges::text FROM forges"))
                .doesNotContain(forge().token());
    }

    @Test
    void pollsFollowAPushATransferAndADeletion() throws Exception {
        Repository app = create("from/app", FINE);
        create("from/doomed", WORM);
        create("from/stays", FINE);
        create("to/other", FINE);
        String id = connect("from");
        String before = uuid("from/app");

        app.lock(FINE, WORM).commit("2024-02-01");
        forge().push("from/app", app.folder());
        await().atMost(Duration.ofMinutes(1)).untilAsserted(() -> {
            poll(id);
            assertThat(flagged("from")).containsExactlyInAnyOrder("from/app", "from/doomed");
        });

        forge().move("from/app", "to/app");
        forge().delete("from/doomed");
        create("from/fresh", FINE);
        poll(id);

        assertThat(states(id)).containsExactly("from/fresh read", "from/stays read", "to/app read");
        assertThat(uuid("to/app")).isEqualTo(before);
        assertThat(flagged("to")).containsExactly("to/app");
        assertThat(flagged("from")).isEmpty();
        assertThat(database.placesOfOccurrences("to/app")).containsExactly("to");
        assertThat(api.get("exposures?group=from").column("deleted")).containsExactly("true");
        assertThat(api.get("audit?group=from").ok().get("items"))
                .filteredOn(row -> row.at("/actor/id").asText().equals("forge:" + id))
                .extracting(row ->
                        row.get("action").asText() + " " + row.get("subject").asText())
                .contains(
                        "group.created from",
                        "project.created from/app",
                        "project.moved from/app",
                        "project.deleted from/doomed");
    }

    @Test
    void swappedPathsAndAReusedPathKeepTheirOwnDependencies() throws Exception {
        create("swap/left", WORM);
        create("swap/right", FINE);
        create("swap/old", WORM);
        create("swap/reborn", WORM);
        String id = connect("swap");
        String left = uuid("swap/left");

        forge().move("swap/left", "swap/between");
        forge().move("swap/right", "swap/left");
        forge().move("swap/between", "swap/right");
        forge().move("swap/old", "swap/renamed");
        create("swap/old", FINE);
        forge().delete("swap/reborn");
        create("swap/reborn", FINE);
        sync(id);

        assertThat(projects("swap"))
                .containsExactly("swap/left", "swap/old", "swap/reborn", "swap/renamed", "swap/right");
        assertThat(uuid("swap/right")).isEqualTo(left);
        assertThat(flagged("swap")).containsExactlyInAnyOrder("swap/right", "swap/renamed");
        assertThat(api.get("exposures?group=swap&state=past").column("project")).containsExactly("swap/reborn");
    }

    @Test
    void archivingADefaultBranchAndARenamedOrganisationFollow() throws Exception {
        Repository app = local().lock(FINE);
        app.commit("2024-01-01");
        app.git("checkout", "-q", "-b", "next");
        app.lock(WORM).commit("2024-01-02");
        app.git("checkout", "-q", "main");
        forge().create("before/app", app.folder());
        create("before/shelved", FINE);
        String id = connect(request("before").put("group", "mirrors"));
        ApiClient member = api.withNewToken("mirrors/before", "read");
        assertThat(verdict("mirrors/before/app")).isEqualTo("clean");

        forge().setDefaultBranch("before/app", "next");
        forge().archive("before/shelved", true);
        forge().renameOrganisation("before", "after");
        poll(id);

        assertThat(member.get("projects").column("path")).containsExactly("mirrors/after/app", "mirrors/after/shelved");
        assertThat(member.get("projects").column("archived")).containsExactly("false", "true");
        assertThat(verdict("mirrors/after/app")).isEqualTo("exposed");
    }

    @Test
    void aTokenThatLosesAccessDeletesNothing() throws Exception {
        create("partly/hidden", WORM);
        create("partly/quiet", FINE);
        create("partly/seen", FINE);
        String id = connect(
                request("partly").put("token", forge().tokenFor("partly/hidden", "partly/quiet", "partly/seen")));

        forge().revokeAccess("partly/hidden");
        forge().revokeAccess("partly/quiet");
        sync(id);

        assertThat(states(id))
                .containsExactly("partly/hidden unreadable", "partly/quiet unreadable", "partly/seen read");
        assertThat(flagged("partly")).containsExactly("partly/hidden");
        assertThat(verdict("partly/quiet")).isEqualTo("unknown");

        api.post(
                        "forges/" + id + "/secrets",
                        JsonNodeFactory.instance.objectNode().put("token", forge().token()))
                .done();
        poll(id);
        assertThat(verdict("partly/quiet")).isEqualTo("clean");
    }

    @Test
    void anOutageFailsTheSyncAndChangesNothing() throws Exception {
        create("outage/app", WORM);
        String id = connect("outage");

        forge().setDown(true);
        JsonNode failed;
        try {
            failed = api.post("forges/" + id + "/sync?wait=120").json();
        } finally {
            forge().setDown(false);
        }

        assertThat(failed.required("state").asText()).isEqualTo("failed");
        assertThat(listed(id).required("error").isTextual()).isTrue();
        assertThat(flagged("outage")).containsExactly("outage/app");
        poll(id);
        assertThat(listed(id).required("error").isNull()).isTrue();
        api.awaitDone(failed);
    }

    @Test
    void aHookMakesItSoonerAndNeedsTheSecret() throws Exception {
        Repository app = create("hooked/app", FINE);
        String id = connect(request("hooked").put("hook_secret", HOOK_SECRET));
        String route = "/api/v1/forges/" + id + "/hook";
        forge().addHook("hooked/app", service.url().resolve(route), HOOK_SECRET);

        app.lock(WORM).commit("2024-02-01");
        forge().push("hooked/app", app.folder());

        await().atMost(Duration.ofMinutes(1)).until(() -> verdict("hooked/app").equals("exposed"));
        assertThat(api.post(route, "{}").status()).isEqualTo(401);
        assertThat(api.send(api.request(route)
                                .header("X-Gitlab-Token", "wrong")
                                .header("X-Hub-Signature-256", "sha256=00")
                                .POST(HttpRequest.BodyPublishers.ofString("{}")))
                        .status())
                .isEqualTo(401);
    }

    @Test
    void withoutARootAllThatTheTokenListsIsRead() throws Exception {
        create("east/app", WORM);
        create("west/app", FINE);

        String id = connect(
                request(null).put("group", "everything").put("token", forge().tokenFor("east/app", "west/app")));

        assertThat(states(id)).contains("everything/east/app read", "everything/west/app read");
        api.delete("forges/" + id).done();
        assertThat(flagged("everything")).contains("everything/east/app");
        forge().revokeAccess("east/app");
        forge().revokeAccess("west/app");
    }

    @Test
    void aWrongTokenOrRootIsRefusedAndStoresNothing() throws Exception {
        create("refused/app", FINE);
        long before = api.get("forges").total();

        assertThat(api.post("forges", request("refused").put("token", "not-a-token"))
                        .detail())
                .contains("401")
                .doesNotContain("not-a-token");
        assertThat(api.post("forges", request("misspelt")).detail()).contains("404", "root");
        assertThat(api.get("forges").total()).isEqualTo(before);
    }
}
