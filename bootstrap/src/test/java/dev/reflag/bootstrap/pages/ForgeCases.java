package dev.reflag.bootstrap.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.cli.Repository;
import dev.reflag.testforges.GitLabStandIn;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Connecting a forge, and its coverage. */
abstract class ForgeCases extends BrowserCases {
    ForgeCases(Shared shared) {
        super(shared);
    }

    @Test
    void aForgeIsConnectedOnceAndItsUnreadRepositoriesKeepTheOverviewFromGreen(@TempDir Path folder) throws Exception {
        api.publish("MAL-FORGED", "npm", "forged");
        Repository app = Repository.create(folder.resolve("app")).lock("fine@1.0.0");
        app.commit("2024-01-01");
        try (GitLabStandIn gitLab = new GitLabStandIn(3)) {
            gitLab.create("forged/app", app.folder());
            gitLab.create("forged/<u id=injected>broken", folder);

            browser.open("/forges");
            browser.type("url", gitLab.url().toString());
            browser.type("root", "forged");
            browser.find("[name=allow_private]").click();
            browser.enter("token", "a-wrong-token");
            browser.awaitText("[role=alert]", "401");
            assertThat(browser.page().html()).contains(gitLab.url().toString()).doesNotContain("a-wrong-token");

            browser.type("token", gitLab.token());
            browser.doubleClick(browser.button("Connect"));
            browser.awaitText("main", "All its work is finished", "2 of 2 repositories");
            browser.follow("See which repositories");
            browser.awaitText("main", "Partly read", "forged/<u id=injected>broken", "git cannot read");
            assertThat(api.get("forges").total()).isOne();

            Visitor member = Visitor.signedIn(api.withNewToken("forged", "read"));
            assertThat(member.page("/").text())
                    .contains("Exposure is unknown", "1 read, 0 without a lock file, 1 unreadable, 0 waiting");
            assertThat(member.get("/forges").status()).isEqualTo(403);
            gitLab.delete("forged/<u id=injected>broken");
            browser.press("Sync now");
            browser.awaitText("main", "All its work is finished");
            assertThat(member.page("/").text()).contains("No known malware in 1 project");
            database.execute("UPDATE forges SET stale_at = now()");
            assertThat(member.page("/").text()).contains("Exposure is unknown", "was last listed");

            browser.follow("See which repositories");
            browser.find("[name=sure]").click();
            browser.press("Remove");
            assertThat(api.get("forges").total()).isZero();
        }
    }
}
