package dev.reflag.bootstrap.forges;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.testforges.GitLabStandIn;
import dev.reflag.testforges.TestForge;
import java.io.IOException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The contract on a stand-in, and GitLab's nested groups. */
class GitLabTest extends ForgeContract {
    private GitLabStandIn gitLab;

    @BeforeAll
    void startForge() throws IOException {
        gitLab = new GitLabStandIn(3);
    }

    @AfterAll
    void stopForge() {
        gitLab.close();
    }

    @Override
    TestForge forge() {
        return gitLab;
    }

    @Test
    void aGroupsTransferMovesItWithItsTokensAndAllBelowIt() throws Exception {
        create("nested/shop/web/app", WORM);
        create("nested/labs/tool", FINE);
        String id = connect("nested");
        ApiClient member = api.withNewToken("nested/shop/web", "read");
        String before = uuid("nested/shop/web/app");

        gitLab.renameOrganisation("nested/shop", "nested/labs/store");
        // A pipeline runs at the new path before the poll.
        api.upload("nested/labs/store/web/app", "pkg:npm/image@1.0.0");
        sync(id);

        assertThat(uuid("nested/labs/store/web/app")).isEqualTo(before);
        assertThat(member.search("malware=true").column("project")).containsExactly("nested/labs/store/web/app");
        assertThat(database.placesOfOccurrences("nested/labs/store/web/app")).containsExactly("nested/labs/store/web");
        assertThat(api.search("group=nested&name=image").column("project"))
                .singleElement()
                .asString()
                .matches("nested/labs/store~\\d+/web/app");
    }

    @Test
    void groupsSwapAndTurnInsideOut() throws Exception {
        create("turn/a/app", WORM);
        create("turn/b/app", FINE);
        create("turn/outer/inner/app", WORM);
        String id = connect("turn");
        ApiClient ofA = api.withNewToken("turn/a", "read");
        ApiClient ofInner = api.withNewToken("turn/outer/inner", "read");

        gitLab.renameOrganisation("turn/a", "turn/c");
        gitLab.renameOrganisation("turn/b", "turn/a");
        gitLab.renameOrganisation("turn/c", "turn/b");
        gitLab.renameOrganisation("turn/outer/inner", "turn/inner");
        gitLab.renameOrganisation("turn/outer", "turn/inner/outer");
        sync(id);

        assertThat(api.get("groups?group=turn").column("path"))
                .containsExactly("turn", "turn/a", "turn/b", "turn/inner", "turn/inner/outer");
        assertThat(ofA.search("malware=true").column("project")).containsExactly("turn/b/app");
        assertThat(ofInner.search("malware=true").column("project")).containsExactly("turn/inner/app");
    }

    @Test
    void aDeletedGroupGoesUnlessItHoldsAnotherProject() throws Exception {
        create("pruned/gone/deep/app", WORM);
        create("pruned/used/app", FINE);
        String id = connect("pruned");
        api.upload("pruned/used/image", "pkg:npm/fine@1.0.0");

        gitLab.deleteGroup("pruned/gone");
        gitLab.deleteGroup("pruned/used");
        sync(id);

        assertThat(api.get("groups?group=pruned").column("path")).containsExactly("pruned", "pruned/used");
        assertThat(projects("pruned")).containsExactly("pruned/used/image");
        assertThat(api.get("exposures?group=pruned").column("project")).containsExactly("pruned/gone/deep/app");
    }

    @Test
    void aPollInWhichNothingChangedFetchesNoObjectAndWritesNoDocument() throws Exception {
        create("still/app", WORM);
        String id = connect("still");
        long changes = database.count("changes WHERE kind <> 'forge'");
        database.execute(
                "UPDATE sbom_snapshots SET last_seen = now() - interval '40 days' WHERE project_id = (SELECT id FROM placed_projects WHERE path = 'still/app')");
        gitLab.takeRequests();

        poll(id);

        // The greeting, and the list of branches. A fetch would be a third.
        assertThat(gitLab.takeRequests())
                .filteredOn(path -> path.contains(".git/"))
                .containsExactly("/still/app.git/info/refs", "/still/app.git/git-upload-pack");
        assertThat(database.count("changes WHERE kind <> 'forge'")).isEqualTo(changes);
        assertThat(api.get("verdict?project=still/app").text()).doesNotContain("stale_sbom");
    }
}
