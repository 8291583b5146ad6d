package dev.reflag.bootstrap.forges;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.bootstrap.cli.Repository;
import dev.reflag.bootstrap.testing.Database;
import dev.reflag.bootstrap.testing.ServiceProcess;
import dev.reflag.bootstrap.testing.TestService;
import dev.reflag.testforges.RealGitea;
import dev.reflag.testforges.TestForge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

/** The contract on a real Gitea. Without one it is skipped; naming one with {@code -Dreflag.gitea} requires it. */
@EnabledIf("isInstalled")
class GiteaTest extends ForgeContract {
    private RealGitea gitea;
    private Path home;

    static boolean isInstalled() {
        return RealGitea.program().isPresent();
    }

    @BeforeAll
    void startGitea() throws IOException {
        home = Files.createTempDirectory("reflag-test-gitea");
        gitea = new RealGitea(RealGitea.program().orElseThrow(), home, 3);
    }

    @AfterAll
    void stopGitea() throws IOException {
        gitea.close();
        PathUtils.deleteDirectory(home, StandardDeleteOption.OVERRIDE_READ_ONLY);
    }

    @Override
    TestForge forge() {
        return gitea;
    }

    @Test
    void anotherNodeFinishesTheOnboardingOfOneThatIsKilled() throws Exception {
        Repository app = local().lock(WORM, "old@1.0.0");
        app.commit("2024-01-01");
        app.lock(WORM).commit("2024-01-02");
        for (int i = 0; i < 20; i++) {
            gitea.create("killed/app-" + i, app.folder());
        }
        Map<String, String> settings = Database.fresh().settings();
        try (TestService survivor = TestService.startUnready(with(settings, "api"));
                ServiceProcess victim =
                        ServiceProcess.start(survivor.installation().settings(with(settings, "all")))) {
            Database its = new Database(settings.get("REFLAG_POSTGRES_URL"));
            victim.api().publish("MAL-WORM", "npm", "worm", "6.6.6");
            JsonNode change = victim.api().post("forges", request("killed")).json();
            await().pollInterval(Duration.ofMillis(20))
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> its.count("sbom_snapshots") >= 3);
            victim.kill();
            assertThat(its.count("forge_repositories WHERE state = 'WAITING'")).isPositive();

            survivor.restart(with(settings, "all"));
            survivor.api().awaitDone(change);

            assertThat(survivor.api()
                            .get("forges/" + change.at("/result/id").asText() + "/repositories")
                            .column("state"))
                    .hasSize(20)
                    .containsOnly("read");
            assertThat(survivor.api().search("malware=true").total()).isEqualTo(20);
            assertThat(its.count("sbom_ref_history")).isEqualTo(20);
        }
    }

    private static Map<String, String> with(Map<String, String> settings, String role) {
        Map<String, String> all = new HashMap<>(settings);
        all.put("REFLAG_ROLE", role);
        return all;
    }
}
