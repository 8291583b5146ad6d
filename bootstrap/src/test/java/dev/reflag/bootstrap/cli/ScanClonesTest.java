package dev.reflag.bootstrap.cli;

import static dev.reflag.bootstrap.cli.Stay.worm;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.reflag.bootstrap.cli.Shell.Outcome;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.webhooks.Receiver;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** One history, scanned from each kind of clone and by each kind of caller. */
class ScanClonesTest extends InRepository {
    private String came = "";
    private String held = "";
    private String went = "";

    @BeforeEach
    void makeHistory() throws Exception {
        repository.lock(FINE).put("docs/README", "text").commit("2018-09-01");
        came = repository.lock(FINE, WORM + DEV).commit("2018-09-10");
        held = repository.commit("2018-10-01");
        went = repository.lock(FINE, "other@1.0.0").commit("2018-11-27");
        repository.commit("2019-01-01");
    }

    @Test
    void everyKindOfPlaceGivesTheSameHistory() throws Exception {
        repository.git("worktree", "add", "-q", "--detach", "../linked", came);
        repository.cloned("bare.git", "--bare");
        repository.cloned("filtering.git", "--bare").git("config", "uploadpack.allowFilter", "true");
        String filtering = "file://" + folder.resolve("filtering.git");
        repository.git("clone", "-q", "--filter=blob:none", "--no-checkout", filtering, "../partial");

        List<String> places = List.of("docs", "../linked", "../bare.git", repository.url(), filtering, "../partial");
        for (int i = 0; i < places.size(); i++) {
            assertThat(shell.ok("scan " + places.get(i) + " --project places/" + i))
                    .contains("5 new commits", "the default is main")
                    .doesNotContain("is known from");
            assertThat(stays("places/" + i)).as(places.get(i)).containsExactly(worm(came, held, went));
        }
        assertThat(new Repository(folder.resolve("partial")).git("rev-list", "--objects", "--missing=print", "HEAD"))
                .as("only lock files are fetched")
                .contains("?" + repository.git("rev-parse", "HEAD:docs/README"));
    }

    @Test
    void aPartialCloneThatCannotFetchFailsAndALaterScanLosesNothing() throws Exception {
        repository.git("config", "uploadpack.allowFilter", "true");
        Repository partial = repository.cloned("partial", "--filter=blob:none");
        partial.git("remote", "set-url", "origin", "file://" + folder.resolve("gone"));

        assertThat(shell.refused("scan ../partial --project cut/app", "")).contains("git cannot read");

        partial.git("remote", "set-url", "origin", repository.url());
        shell.ok("scan ../partial --project cut/app");
        assertThat(stays("cut/app")).containsExactly(worm(came, held, went));
    }

    @Test
    void aShallowCloneSaysWhereKnowledgeBeginsUntilItIsDeepened() throws Exception {
        Repository shallow = repository.cloned("shallow", "--depth=3");

        assertThat(shell.ok("scan ../shallow --project shallow/app")).contains("is known from 2018-10-01T12:00:00Z");
        assertThat(stays("shallow/app")).containsExactly(worm(held, held, went));
        assertThat(doubts("shallow/app&from=2018-09-01")).isNotEmpty();

        shallow.git("fetch", "-q", "--unshallow");

        assertThat(shell.ok("scan ../shallow --project shallow/app")).doesNotContain("is known from");
        assertThat(stays("shallow/app")).containsExactly(worm(came, held, went));
        assertThat(doubts("shallow/app&from=2018-09-01")).isEmpty();
    }

    @Test
    void eachScanMayReachFurtherBack() {
        assertThat(shell.ok("scan . --project since/app --no-history")).contains("1 new commit", "from 2019-01-01");
        assertThat(stays("since/app")).isEmpty();
        assertThat(shell.ok("verdict --project since/app")).startsWith("CLEAN");

        assertThat(shell.ok("scan . --project since/app --since 2018-10-15")).contains("from 2018-10-01");
        assertThat(stays("since/app")).containsExactly(worm(held, held, went));

        shell.ok("scan . --project since/app");
        assertThat(shell.ok("scan . --project since/app --no-history")).doesNotContain("is known from");
        assertThat(stays("since/app")).containsExactly(worm(came, held, went));
        assertThat(shell.refused("scan . --project since/app --no-history --since 2018-10-15", ""))
                .contains("either");
    }

    @Test
    void aCredentialInAUrlIsNeverPrinted() {
        for (String url : List.of(
                "file://user:hunter2@" + folder + "/gone",
                "file://user:a/hunter2@" + folder + "/gone",
                "file://" + folder + "/gone?token=hunter2")) {
            Outcome outcome = shell.run("scan " + url + " --project secret/app");

            assertThat(outcome.code()).isEqualTo(2);
            assertThat(outcome.out() + outcome.err())
                    .contains("git cannot read")
                    .doesNotContain("hunter2");
        }
    }

    @Test
    void whatIsNoRepositoryIsRefused() throws Exception {
        Files.createDirectory(folder.resolve("plain"));
        Repository.create(folder.resolve("empty"));

        assertThat(shell.refused("scan missing --project none/app", "")).contains("there is no folder missing");
        assertThat(shell.refused("scan ../plain --project none/app", "")).contains("not a git repository");
        assertThat(shell.refused("scan ../empty --project none/app", "")).contains("has no branch");
    }

    @Test
    void noWebhookIsToldThatThePastIsCurrent() throws Exception {
        try (Receiver receiver = new Receiver()) {
            service.api().post("groups?wait=60", "{\"path\": \"told\"}").done();
            service.api()
                    .post(
                            "webhooks?wait=60",
                            JsonNodeFactory.instance
                                    .objectNode()
                                    .put("group", "told")
                                    .put("url", receiver.url())
                                    .put("allow_private", true))
                    .done();

            shell.ok("scan . --project told/app");
            shell.ok("scan . --project told/app");
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> service.store().read(tx -> tx.queue().depths()).isEmpty());

            assertThat(receiver.messages())
                    .flatMap(message -> message.findValuesAsText("state"))
                    .containsExactly("past");
        }
    }

    @Test
    void onlyATokenThatMayWriteThereScans() {
        shell.ok("scan . --project mine/app");
        shell.ok("scan . --project theirs/app");
        ApiClient writer = service.api().withNewToken("mine", "write");
        ApiClient reader = service.api().withNewToken("mine", "read");
        String batch = "{\"default_ref\": \"other\", \"files\": [], \"gaps\": []}";

        assertThat(shellOf(writer).ok("scan . --project mine/new")).contains("5 new commits");
        assertThat(shellOf(writer).refused("scan . --project theirs/app", "")).contains("theirs/app");
        assertThat(shellOf(reader).refused("scan . --project mine/app", "")).contains("write");
        assertThat(writer.get("scans?project=theirs/app").status()).isEqualTo(404);
        assertThat(writer.post("scans?project=theirs/app", batch).status()).isEqualTo(404);
        assertThat(writer.post("scans?project=theirs/new", batch).status()).isEqualTo(404);
        assertThat(reader.post("scans?project=mine/app", batch).status()).isEqualTo(403);
    }

    @Test
    void aMalformedBatchIsRefusedAndStoresNothing() {
        String moment = "{'at': '2020-01-01T00:00:00Z', 'commit': 'c1'}";
        String dependency = "{'id': {'type': 'npm', 'name': 'a'}, 'name': 'a', 'version': '1.0.0', 'licenses': [],"
                + " 'path': [], 'provenance': {}}";
        String line = "{'ref': 'main', 'side': false, 'past': [], 'tip': {'moment': " + moment
                + ", 'gone': false, 'held': [{'dependency': " + dependency + "}]}}";
        String sound =
                "{'default_ref': 'main', 'gaps': [], 'files': [{'source': 'yarn.lock', 'lines': [" + line + "]}]}";

        for (String batch : List.of(
                "",
                "null",
                "[]",
                "{}",
                sound.substring(0, 100),
                sound.replace(line, "null"),
                sound.replace(dependency, "{}"),
                sound.replace("'provenance': {}", "'provenance': null"),
                sound.replace("'provenance': {}", "'provenance': {'origin': 'moon'}"),
                sound.replace("'name': 'a', 'version'", "'name': 'a\\u0000', 'version'"),
                sound.replace("'type': 'npm'", "'type': 'n\\u0000'"),
                sound.replace("'ref': 'main'", "'ref': ''"),
                sound.replace("'yarn.lock'", "''"),
                sound.replace("2020-01-01T00:00:00Z", "yesterday"),
                sound.replace("2020-", "1020-"),
                sound.replace(moment, "{}"))) {
            Reply reply = service.api().post("scans?project=malformed/app", batch.replace('\'', '"'));
            assertThat(reply.status()).as("%s: %s", batch, reply.text()).isEqualTo(400);
            assertThat(reply.detail()).doesNotContain("dev.reflag", "java.");
        }
        assertThat(service.api().get("refs?project=malformed/app").status()).isEqualTo(404);
        service.api()
                .post("scans?wait=60&project=malformed/app", sound.replace('\'', '"'))
                .done();
    }

    @Test
    void exposuresAreFilteredByTimeRefNeedAndArchive() {
        shell.ok("scan . --project filters/app");
        String exposures = "exposures --project filters/app ";

        for (String kept : List.of(
                "--from 2018-11-26",
                "--to 2018-09-10",
                "--from 2018-10-10 --to 2018-10-11T00:00:00Z",
                "--default-ref --dev --archived=false")) {
            assertThat(shell.ok(exposures + kept)).as(kept).contains("worm (dev)", "Total exposures: 1");
        }
        for (String dropped :
                List.of("--from 2018-11-28", "--to 2018-09-09", "--default-ref=false", "--dev false", "--archived")) {
            assertThat(shell.ok(exposures + dropped)).as(dropped).contains("No exposures found");
        }
        assertThat(shell.refused(exposures + "--from yesterday", "")).contains("from");

        shell.ok("projects archive --path filters/app");

        assertThat(shell.ok(exposures + "--archived")).contains("filters/app (archived)");
        Reply found = service.api().get("exposures?project=filters/app&archived=true&dev=true&default_ref=true");
        assertThat(List.of("archived", "dev", "default_ref", "first_seen", "last_seen", "removed_at"))
                .flatMap(found::column)
                .containsExactly(
                        "true", "true", "true", "2018-09-10T12:00:00Z", "2018-10-01T12:00:00Z", "2018-11-27T12:00:00Z");
    }

    private Shell shellOf(ApiClient client) {
        return new Shell(client.url(), Objects.requireNonNull(client.token())).in(repository.folder());
    }
}
