package dev.reflag.bootstrap.promises;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.application.work.EventKind;
import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.bootstrap.testing.Database;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.SharedService;
import dev.reflag.bootstrap.testing.TestService;
import dev.reflag.engines.testing.Hold;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** With every handler paused, the index still holds each document with its old flags. */
class FlagsAtCommitTest extends SharedService {
    private static final List<String> EVERY_HANDLER =
            Stream.of(EventKind.values()).map(EventKind::label).toList();

    @Test
    void anAdvisorysArrivalEditAndWithdrawalShowAtOnce() {
        api.upload("life/a", "pkg:npm/life@1.0.0", "pkg:npm/fine@1.0.0");
        api.upload("life/b", "pkg:npm/life@2.0.0", "pkg:npm/renamed@1.0.0");
        ObjectNode renamed = Samples.advisory("MAL-LIFE", "npm", "renamed");

        holdsAtCommitAndAfter(
                () -> notWaiting.publish(Samples.advisory("MAL-LIFE", "npm", "life", "1.0.0")),
                () -> assertFlagged("life", "MAL-LIFE", "life/a life 1.0.0"));
        holdsAtCommitAndAfter(
                () -> notWaiting.publish(Samples.advisory("MAL-LIFE", "npm", "life", "2.0.0")),
                () -> assertFlagged("life", "MAL-LIFE", "life/b life 2.0.0"));
        holdsAtCommitAndAfter(
                () -> notWaiting.publish(renamed.put("modified", Instant.now().toString())),
                () -> assertFlagged("life", "MAL-LIFE", "life/b renamed 1.0.0"));
        holdsAtCommitAndAfter(
                () -> notWaiting.publish(Samples.withdrawn(renamed)), () -> assertFlagged("life", "MAL-LIFE"));
    }

    @Test
    void soDoesAList() {
        api.upload("listed/a", "pkg:npm/listed@1.0.0", "pkg:npm/fine@1.0.0");

        holdsAtCommitAndAfter(
                () -> api.post("indicator-lists?name=vendor&ecosystem=npm", "listed@1.0.0"),
                () -> assertFlagged("listed", "LIST-vendor", "listed/a listed 1.0.0"));
        holdsAtCommitAndAfter(
                () -> api.delete("indicator-lists?name=vendor"), () -> assertFlagged("listed", "LIST-vendor"));
    }

    @Test
    void soDoAnExceptionAndItsRevocation() {
        api.upload("ours/team/a", "pkg:npm/ours@1.0.0", "pkg:npm/ours@2.0.0");
        api.upload("ours/b", "pkg:npm/ours@1.0.0");
        api.publish("MAL-OURS", "npm", "ours");

        Reply made = holdsAtCommitAndAfter(
                () -> except("ours/team", "MAL-OURS", Duration.ofDays(1)),
                () -> assertFlagged("ours", "MAL-OURS", "ours/b ours 1.0.0"));
        holdsAtCommitAndAfter(
                () -> api.delete(
                        "exceptions/" + made.json().requiredAt("/result/id").asText()),
                () -> assertFlagged(
                        "ours", "MAL-OURS", "ours/b ours 1.0.0", "ours/team/a ours 1.0.0", "ours/team/a ours 2.0.0"));
    }

    @Test
    void anExceptionEndsAtItsTimeThoughNoTimerHasRun() {
        try (TestService alone = TestService.start()) {
            alone.api().upload("brief/a", "pkg:npm/brief@1.0.0");
            alone.api().publish("MAL-BRIEF", "npm", "brief");
            alone.api()
                    .post("exceptions?wait=120", exception("brief", "MAL-BRIEF", Duration.ofDays(1)))
                    .done();
            alone.restart(Map.of(Variables.ROLE.name(), "api"));
            assertThat(alone.api().search("malware=true").total()).isZero();

            Database.of(alone).execute("UPDATE exemptions SET expires_at = now()");

            assertThat(alone.api().search("malware=true").column("project")).containsExactly("brief/a");
        }
    }

    @Test
    void aMoveIntoOrOutOfAnExceptionChangesTheFlagsAtOnce() {
        api.upload("hop/open/a", "pkg:npm/hop@1.0.0");
        api.upload("hop/excused/b", "pkg:npm/hop@1.0.0", "pkg:npm/later@1.0.0");
        api.publish("MAL-HOP", "npm", "hop");
        api.awaitDone(except("hop/excused", "MAL-HOP", Duration.ofDays(1)).json());

        holdsAtCommitAndAfter(
                () -> notWaiting.move("project", "hop/open/a", "hop/excused"), () -> assertFlagged("hop", "MAL-HOP"));
        holdsAtCommitAndAfter(
                () -> {
                    notWaiting.publish(Samples.advisory("MAL-HOP", "npm", "later"));
                    return notWaiting.move("project", "hop/excused/b", "hop/open");
                },
                () -> assertFlagged("hop", "MAL-HOP", "hop/open/b later 1.0.0"));
    }

    @Test
    void aProjectThatHasLeftAnExceptionStaysFlaggedWhenThatEndsBeforeItsDocumentsFollow() {
        api.upload("left/revoked/a", "pkg:npm/left@1.0.0");
        api.upload("left/deleted/b", "pkg:npm/left@2.0.0");
        api.publish("MAL-LEFT", "npm", "left", "1.0.0");
        api.publish("MAL-LEFT2", "npm", "left", "2.0.0");
        JsonNode made = api.awaitDone(
                except("left/revoked", "MAL-LEFT", Duration.ofDays(1)).json());
        api.awaitDone(except("left/deleted", "MAL-LEFT2", Duration.ofDays(1)).json());

        waiting.whilePaused(List.of("transferred"), () -> {
            notWaiting.move("project", "left/revoked/a", "left");
            notWaiting.move("project", "left/deleted/b", "left");
            api.delete("exceptions/" + made.requiredAt("/result/id").asText() + "?wait=120")
                    .done();
            waiting.delete("group", "left/deleted").done();

            assertThat(api.search("group=left&malware=true").column("project"))
                    .containsExactlyInAnyOrder("left/a", "left/b");
        });
        waiting.assertConverges();
    }

    @Test
    void aDocumentThatAnUploadIsAboutToRemoveIsNotShownAsClean() {
        api.upload("going/a", "pkg:npm/going@1.0.0");

        waiting.whilePaused(List.of("sbom-uploaded"), () -> {
            notWaiting.upload("going/a", "pkg:npm/going@2.0.0");
            api.publish("MAL-GOING", "npm", "going", "1.0.0");

            assertThat(total("group=going&malware=false")).isZero();
        });
        waiting.assertConverges();
    }

    @Test
    void anAdvisoryThatCommitsWhileTheIndexAnswersIsHonoured() {
        api.upload("asked/app", "pkg:npm/asked@1.0.0");

        waiting.whilePaused(EVERY_HANDLER, () -> {
            Hold query = proxy.hold(request ->
                    request.target().contains("/_search") && request.body().contains("asked"));
            CompletableFuture<Reply> search =
                    CompletableFuture.supplyAsync(() -> api.search("name=asked&malware=true"));
            query.awaitArrival();
            notWaiting.publish(Samples.advisory("MAL-ASKED", "npm", "asked"));
            query.release();

            assertThat(search.join().column("project")).containsExactly("asked/app");
        });
        waiting.assertConverges();
    }

    /** The control: it is the correction, and not a fast worker, that makes the tests above pass. */
    @Test
    void withoutTheVersionsInFlightSearchIsWrong() {
        api.upload("control/a", "pkg:npm/control@1.0.0");

        waiting.whilePaused(EVERY_HANDLER, () -> {
            notWaiting.publish(Samples.advisory("MAL-CONTROL", "npm", "control"));
            assertThat(total("advisory=MAL-CONTROL")).isOne();

            database.execute("UPDATE changes SET version_ids = NULL");

            assertThat(total("advisory=MAL-CONTROL")).isZero();
        });
        waiting.assertConverges();
    }

    @Test
    void verifyFindsAndRepairsALostMatch() {
        api.upload("lost/a", "pkg:npm/lost@1.0.0");
        api.publish("MAL-LOST", "npm", "lost");
        database.execute("DELETE FROM advisory_matches WHERE advisory_xid = 'MAL-LOST'");

        assertThat(waiting.verify(false).mismatched()).isOne();
        assertThat(waiting.verify(true).mismatched()).isOne();

        assertFlagged("lost", "MAL-LOST", "lost/a lost 1.0.0");
        waiting.assertConverges();
    }

    private Reply holdsAtCommitAndAfter(Supplier<Reply> write, Runnable check) {
        AtomicReference<Reply> change = new AtomicReference<>();
        waiting.whilePaused(EVERY_HANDLER, () -> {
            change.set(write.get());
            check.run();
            assertThat(waiting.stateOf(change.get())).isEqualTo("pending");
        });
        waiting.assertConverges();
        check.run();
        return change.get();
    }

    /** Checks the filters, the totals, the labels, the package rows and the exposures. A row is "project name version". */
    private void assertFlagged(String group, String advisory, String... expected) {
        String in = "group=" + group;
        for (String filter : List.of("&malware=true", "&advisory=" + advisory)) {
            assertThat(rows(api.search(in + filter), item -> true)).containsExactlyInAnyOrder(expected);
            assertThat(total(in + filter)).isEqualTo(expected.length);
        }
        assertThat(total(in + "&malware=false")).isEqualTo(total(in) - expected.length);
        Predicate<JsonNode> labelled =
                item -> item.required("advisories").toString().contains(advisory);
        assertThat(rows(api.search(in), labelled)).containsExactlyInAnyOrder(expected);
        assertThat(rows(api.get("exposures?state=current&" + in), item -> true)).containsExactlyInAnyOrder(expected);
        List<String> packages = Stream.of(expected)
                .map(row -> row.substring(row.indexOf(' ')))
                .distinct()
                .toList();
        assertThat(rows(api.get("packages?" + in), labelled)).containsExactlyInAnyOrderElementsOf(packages);
        assertThat(rows(api.get("packages?malware=true&" + in), item -> true))
                .containsExactlyInAnyOrderElementsOf(packages);
    }

    private static List<String> rows(Reply page, Predicate<JsonNode> wanted) {
        return page.ok()
                .required("items")
                .valueStream()
                .filter(wanted)
                .map(item -> item.path("project").asText() + " "
                        + item.required("name").asText() + " "
                        + item.required("version").asText())
                .toList();
    }

    private Reply except(String group, String advisory, Duration lasting) {
        return api.post("exceptions", exception(group, advisory, lasting));
    }

    private static ObjectNode exception(String group, String advisory, Duration lasting) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("group", group)
                .put("advisory", advisory)
                .put("reason", "ours")
                .put("expires", Instant.now().plus(lasting).toString());
    }
}
