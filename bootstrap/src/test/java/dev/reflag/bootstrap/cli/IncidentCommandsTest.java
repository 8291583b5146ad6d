package dev.reflag.bootstrap.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.testing.TestService;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The commands of the manual's pages on incidents and access. */
class IncidentCommandsTest {
    @Test
    void anIncidentIsWorkedFromTheCommandLine() {
        try (TestService service = TestService.start()) {
            List.of("acme/shop/api", "acme/shop/web", "acme/labs/app")
                    .forEach(project -> service.api().upload(project, "pkg:npm/worm@6.6.6"));
            service.api().publish("MAL-1", "npm", "worm");
            Shell admin = Shell.adminOf(service);
            admin.ok("owners set shop@example.com --group acme/shop --name Shop");
            admin.ok("roles add shop-developers --role write --group acme/shop");
            admin.ok("webhooks add " + service.url() + "/health/live --project acme/shop/api --allow-private");
            Shell ada = new Shell(
                    service.url(), admin.ok("token create --name ada --role write --group acme --expires 90d"));

            assertThat(ada.ok("responses set MAL-1 --group acme --only open --state investigating --assignee ada"))
                    .isEqualTo("Recorded for 3 projects in incident MAL-1");
            ada.ok(
                    "responses set mal-1 --project acme/shop/api --project acme/shop/web --state not-affected --note unused --clear assignee");

            assertThat(ada.ok("incidents list")).contains("MAL-1 0 1 0 2 3 Malicious code in worm");
            assertThat(ada.ok("responses list --advisory MAL-1 --state not_affected"))
                    .contains("acme/shop/api current not_affected shop@example.com", "unused")
                    .doesNotContain("ada", "labs");
            Shell.Outcome report = ada.run("incidents report MAL-1 --group acme/shop");
            assertThat(report.out())
                    .startsWith("record,incident,")
                    .contains("response,MAL-1,acme/shop/web")
                    .doesNotContain("labs");
            assertThat(report.err()).contains("unknown_history");
            assertThat(ada.ok("incidents report MAL-1 --json")).startsWith("{\"record\":\"incident\"");
            assertThat(ada.refused("responses set MAL-1 --state resolved", "")).contains("--project or --group");
            assertThat(ada.refused("audit", "")).contains("admin role");
            assertThat(admin.ok("audit --project acme/labs/app"))
                    .containsPattern("token:\\S+ ada response.recorded MAL-1 in acme/labs/app");
            assertThat(admin.ok("token list")).containsPattern("ada write acme( \\S+Z){3}");
            assertThat(admin.ok("webhooks list")).contains("acme/shop/api");
            admin.ok("owners remove --group acme/shop");
            admin.ok("roles remove " + service.api().get("roles").column("id").get(0));
            assertThat(admin.ok("owners list") + admin.ok("roles list")).isEqualTo("None.None.");
        }
    }
}
