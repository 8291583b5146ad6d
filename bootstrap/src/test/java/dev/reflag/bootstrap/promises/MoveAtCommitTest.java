package dev.reflag.bootstrap.promises;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Pages;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.testing.SharedService;
import dev.reflag.bootstrap.testing.Writes;
import dev.reflag.engines.testing.Hold;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** With the sync paused, the index still holds every document in its old place. */
class MoveAtCommitTest extends SharedService {
    @Test
    void theOldGroupFindsAndCountsNothingOfAMovedGroupAndTheNewOneFindsItAll() {
        waiting.upload("seller/team/app", Writes.packages("sold", 15)).done();
        waiting.upload("seller/team/deep/web", Writes.packages("sold", 10)).done();
        api.upload("seller/kept", "pkg:npm/kept@1.0.0");
        api.upload("buyer/own", "pkg:npm/own@1.0.0");
        api.publish("MAL-1", "npm", "sold-0");
        ApiClient seller = api.withNewToken("seller", "read");
        ApiClient buyer = api.withNewToken("buyer", "read");
        Runnable check = () -> {
            assertThat(seller.search("").column("project")).containsExactly("seller/kept");
            assertThat(seller.search("").total()).isEqualTo(1);
            assertThat(seller.search("malware=true").total()).isZero();
            assertThat(seller.get("packages").column("name")).containsExactly("kept");
            assertThat(seller.get("exposures").total()).isZero();
            assertThat(seller.get("dependencies?format=csv").text())
                    .contains("kept")
                    .doesNotContain("sold");
            assertThat(seller.search("project=seller/team/app").status()).isEqualTo(404);
            assertThat(seller.search("project=buyer/team/app").status()).isEqualTo(404);

            List<JsonNode> pages = Pages.of(buyer, "dependencies?limit=7");
            assertThat(pages)
                    .hasSize(4)
                    .allSatisfy(
                            page -> assertThat(page.required("total").asInt()).isEqualTo(26));
            assertThat(Pages.items(pages)
                            .map(row -> row.required("project").asText() + " "
                                    + row.required("name").asText()))
                    .hasSize(26)
                    .doesNotHaveDuplicates()
                    .allMatch(row -> row.startsWith("buyer/"));
            assertThat(buyer.search("group=buyer/team/deep").total()).isEqualTo(10);
            assertThat(buyer.search("malware=true").total()).isEqualTo(2);
            assertThat(buyer.get("exposures").total()).isEqualTo(2);
        };

        holdsBeforeAndAfterTheSync(
                "transferred",
                () -> notWaiting.move("group", "seller/team", "buyer"),
                () -> {
                    assertThat(database.placesOfOccurrences("buyer/team/app")).containsExactly("seller/team");
                    assertThat(seller.search("").ok().required("pending").asInt())
                            .isZero();
                    assertThat(buyer.search("").ok().required("pending").asInt())
                            .isEqualTo(1);
                },
                check);
    }

    @Test
    void aCursorFromBeforeTheMoveShowsNothingOfTheMovedProject() {
        waiting.upload("paged/app", Writes.packages("paged", 6)).done();
        waiting.create("group", "elsewhere").done();
        ApiClient reader = api.withNewToken("paged", "read");
        String rest = "limit=2&cursor="
                + ApiClient.encode(
                        reader.search("limit=2").ok().required("next").asText());

        holdsBeforeAndAfterTheSync(
                "transferred", () -> notWaiting.move("project", "paged/app", "elsewhere"), () -> {}, () -> {
                    assertThat(reader.search(rest).column("name")).isEmpty();
                    assertThat(reader.search(rest).total()).isZero();
                    assertThat(total("group=elsewhere")).isEqualTo(6);
                });
    }

    @Test
    void aMoveThatCommitsWhileTheIndexAnswersIsHonoured() {
        waiting.upload("asked/app", Writes.packages("asked", 3)).done();
        waiting.create("group", "taken").done();
        ApiClient reader = api.withNewToken("asked", "read");

        waiting.whilePaused(List.of("transferred"), () -> {
            Hold query = proxy.hold(request ->
                    request.target().contains("/_search") && request.body().contains("asked-1"));
            CompletableFuture<Reply> search = CompletableFuture.supplyAsync(() -> reader.search("name=asked-1"));
            query.awaitArrival();
            assertThat(notWaiting.move("project", "asked/app", "taken").status())
                    .isEqualTo(202);
            query.release();
            assertThat(search.join().total()).isZero();
        });
        waiting.assertConverges();
    }

    @Test
    void archivingTakesEffectAtCommit() {
        waiting.upload("shelf/old/app", Writes.packages("shelved", 3)).done();
        api.upload("shelf/app", "pkg:npm/live@1.0.0");

        holdsBeforeAndAfterTheSync("archived", () -> notWaiting.archive("group", "shelf/old", true), () -> {}, () -> {
            assertThat(total("group=shelf&archived=true")).isEqualTo(3);
            assertThat(total("group=shelf&archived=false")).isEqualTo(1);
            assertThat(total("group=shelf")).isEqualTo(4);
        });
    }

    @Test
    void deletingTakesEffectAtCommit() {
        waiting.upload("bin/old/app", Writes.packages("binned", 3)).done();
        api.upload("bin/app", "pkg:npm/live@1.0.0");

        holdsBeforeAndAfterTheSync("deleted", () -> notWaiting.delete("group", "bin/old"), () -> {}, () -> {
            assertThat(total("group=bin")).isEqualTo(1);
            assertThat(total("q=binned")).isZero();
        });
    }

    private void holdsBeforeAndAfterTheSync(String kind, Supplier<Reply> write, Runnable beforeOnly, Runnable check) {
        waiting.whilePaused(List.of(kind), () -> {
            Reply change = write.get();
            check.run();
            beforeOnly.run();
            assertThat(waiting.stateOf(change)).isEqualTo("pending");
        });
        waiting.assertConverges();
        check.run();
    }
}
