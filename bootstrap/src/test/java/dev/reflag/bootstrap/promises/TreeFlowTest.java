package dev.reflag.bootstrap.promises;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.testing.SharedService;
import dev.reflag.bootstrap.testing.Writes;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every way in which the tree can change, from the request to the occurrences and the search result. */
class TreeFlowTest extends SharedService {
    private static final int DEPENDENCIES = BATCH_SIZE + 5;

    @Test
    void aProjectMovesToAnotherRootGroup() {
        fill("from/team/app");
        waiting.create("group", "to/crew").done();

        waiting.move("project", "from/team/app", "to/crew").done();

        assertPlaced("to/crew", "app");
        assertThat(total("group=from")).isZero();
    }

    @Test
    void aGroupMovesWithAllBelowItToAnotherRootAndThenBecomesOne() {
        fill("east/unit/app");
        fill("east/unit/deep/web");
        fill("east/stays");
        waiting.create("group", "west").done();

        assertThat(waiting.move("group", "east/unit", "west")
                        .done()
                        .requiredAt("/result/projects")
                        .asInt())
                .isEqualTo(2);
        assertPlaced("west/unit", "app");
        assertPlaced("west/unit/deep", "web");
        assertPlaced("east", "stays");
        assertThat(total("group=east")).isEqualTo(DEPENDENCIES);

        waiting.move("group", "west/unit", null).done();
        assertPlaced("unit/deep", "web");
        assertThat(total("group=west")).isZero();
    }

    @Test
    void aRenameChangesThePathAlone() {
        fill("named/before/app");

        waiting.rename("group", "named/before", "after").done();
        waiting.rename("project", "named/after/app", "web").done();

        assertPlaced("named/after", "web");
        assertThat(api.search("group=named/before").status()).isEqualTo(404);
    }

    @Test
    void aProjectIsArchivedWhileItOrAGroupAboveItIs() {
        fill("attic/box/app");
        fill("attic/box/web");
        waiting.archive("project", "attic/box/app", true).done();

        waiting.archive("group", "attic/box", true).done();
        assertThat(total("group=attic&archived=true")).isEqualTo(2 * DEPENDENCIES);

        waiting.move("project", "attic/box/web", "attic").done();
        waiting.archive("group", "attic/box", false).done();
        assertThat(api.search("group=attic&archived=true").column("project")).containsOnly("attic/box/app");

        waiting.archive("project", "attic/box/app", false).done();
        assertThat(total("group=attic&archived=false")).isEqualTo(2 * DEPENDENCIES);
    }

    @Test
    void refsProjectsAndGroupsAreDeleted() {
        Stream.of("gone/app", "gone/app&ref=next", "gone/team/web").forEach(this::fill);

        waiting.deleteRef("gone/app", "next").done();
        assertThat(total("group=gone")).isEqualTo(2 * DEPENDENCIES);
        waiting.delete("project", "gone/app").done();
        assertThat(total("group=gone")).isEqualTo(DEPENDENCIES);
        waiting.delete("group", "gone/team").done();
        assertThat(total("group=gone")).isZero();
        waiting.assertConverges();
    }

    @Test
    void aFormerPathLeadsToTheMovedProjectUntilItIsCreatedAnew() {
        api.upload("former/a/app", "pkg:npm/followed@0.9.0");
        waiting.move("project", "former/a/app", "former").done();

        assertThat(waiting.upload("former/a/app", "pkg:npm/stranger@1.0.0").status())
                .isEqualTo(409);
        JsonNode followed = api.upload("former/a/app", "pkg:npm/followed@1.0.0");
        waiting.create("project", "former/a/app").done();
        api.upload("former/a/app", "pkg:npm/anew@1.0.0");

        assertThat(followed.requiredAt("/result/warnings/0").asText()).contains("has moved to former/app");
        assertThat(api.search("project=former/app").column("purl")).containsExactly("pkg:npm/followed@1.0.0");
        assertThat(api.search("project=former/a/app").column("name")).containsExactly("anew");
    }

    @Test
    void aRefusedMoveChangesNothing() {
        Stream.of("firm/a/b/app", "firm/app").forEach(this::fill);

        assertThat(List.of(
                        waiting.move("group", "firm/a", "firm/a/b"),
                        waiting.move("project", "firm/a/b/app", "firm"),
                        waiting.move("group", "firm/a", "nowhere")))
                .extracting(Reply::status)
                .containsExactly(409, 409, 404);

        assertPlaced("firm/a/b", "app");
    }

    private void fill(String project) {
        waiting.upload(project, Writes.packages("placed", DEPENDENCIES)).done();
    }

    private void assertPlaced(String group, String name) {
        String project = group + "/" + name;
        assertThat(database.placesOfOccurrences(project)).containsExactly(group);
        assertThat(api.search("group=" + group).column("project"))
                .filteredOn(project::equals)
                .hasSize(DEPENDENCIES);
    }
}
