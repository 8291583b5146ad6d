package dev.reflag.bootstrap.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reflag.application.store.Checkpoints;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.TestService;
import dev.reflag.engines.testing.Fault;
import dev.reflag.engines.testing.FaultProxy;
import dev.reflag.engines.testing.ProxiedRequest;
import dev.reflag.engines.testing.TestEngines;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

/** The overview is green only while nothing stands in the way of knowing. */
class NeverFalselyCleanTest {
    @Test
    void eachBlindSpotIsSaidAloud() {
        try (FaultProxy elasticsearch = FaultProxy.start(TestEngines.elasticsearchUrl());
                TestService service = TestService.start(Map.of("REFLAG_ELASTICSEARCH_URL", elasticsearch.url()))) {
            Visitor visitor = Visitor.signedIn(service.api());
            assertUnknown(visitor.page("/"), "there is no project to check");
            assertThat(visitor.submit("/list", "list", "fine@1.0.0").text())
                    .contains("not everything could be checked");

            service.api().upload("acme/app", "pkg:npm/fine@1.0.0");
            assertUnknown(visitor.page("/"), "no advisories are loaded");
            assertUnknown(visitor.page("/exposures"), "no advisories are loaded");

            service.api().publish(Samples.withdrawn(Samples.advisory("MAL-0", "npm", "unused")));
            assertUnknown(visitor.page("/"), "no advisories are loaded");

            service.api().publish("MAL-1", "npm", "unused");
            assertThat(visitor.page("/").select(".headline.good").text()).contains("No known malware in 1 project");

            Checkpoints.Feed stale =
                    new Checkpoints.Feed("feed", Instant.EPOCH, Instant.EPOCH, Instant.EPOCH, null, List.of("npm"));
            service.store().run(tx -> tx.checkpoints().setFeed(stale));
            assertUnknown(visitor.page("/"), "the advisory feed is stale");
            service.store().run(tx -> tx.checkpoints().setFeed(null));

            elasticsearch.refuseConnections();
            assertUnknown(visitor.page("/"), "Search is unavailable");
            assertThat(visitor.page("/exposures").select(".notice.doubt").text())
                    .contains("Search is unavailable", "still answer");
            Reply search = visitor.get("/dependencies");
            assertThat(search.status()).isEqualTo(503);
            assertThat(search.text()).contains("Search cannot answer now").doesNotContain("No dependency matches");

            visitor.submit("/list", "list", "fine@1.0.0", "name", "urgent", "save", "true");
            assertThat(visitor.page("/").select(".headline.bad").text()).contains("1 project depends on malware");
            assertThat(visitor.page("/advisory?id=LIST-urgent").text()).contains("acme/app");
        }
    }

    @Test
    void everyPageAndAnswerAgreesOnAProjectThatWasNotChecked() {
        try (TestService service = TestService.start()) {
            Visitor visitor = Visitor.signedIn(service.api());
            service.api().publish("MAL-1", "npm", "unused");
            service.api().upload("acme/web", "pkg:npm/fine@1.0.0");
            service.api().upload("acme/model", "pkg:pypi/requests@2.0");

            assertUnknown(visitor.page("/"), "acme/model at main: the pypi components were not checked");
            assertUnknown(visitor.page("/exposures"), "the pypi components were not checked");
            assertThat(visitor.page("/project?project=acme/model")
                            .select(".headline.doubt")
                            .text())
                    .contains("Unknown", "0 of 1 component checked");
            assertThat(visitor.page("/projects?stale=true").select("tbody").text())
                    .contains("acme/model", "Uncovered ecosystem")
                    .doesNotContain("acme/web");
            assertThat(visitor.page("/dependencies?malware=true")
                            .select(".notice.doubt")
                            .text())
                    .contains("Uncovered ecosystem");
            for (String route : List.of("exposures?", "dependencies?malware=true&", "packages?name=none&")) {
                assertThat(service.api()
                                .get(route + "group=acme")
                                .ok()
                                .get("doubts")
                                .findValuesAsText("code"))
                        .containsExactly("uncovered_ecosystem", "nothing_checked");
                assertThat(service.api().get(route + "project=acme/web").ok().get("doubts"))
                        .isEmpty();
            }
        }
    }

    @Test
    void pagesCountExceptedMatchesAndShowARemovalAndADeletion() {
        try (TestService service = TestService.start()) {
            Visitor visitor = Visitor.signedIn(service.api());
            service.api().publish("MAL-1", "npm", "bad");
            service.api()
                    .post(
                            "sboms?project=acme/web&commit=brought-in&time=2026-01-01T08:00:00Z&wait=60",
                            Samples.sbom(List.of("pkg:npm/bad@1.0.0")))
                    .ok();
            service.api()
                    .post(
                            "sboms?project=acme/web&commit=took-out&time=2026-01-01T11:00:00+01:00&wait=60",
                            Samples.sbom(List.of("pkg:npm/fine@1.0.0")))
                    .ok();
            assertThat(visitor.page("/exposures").select("[data-label=Removed]").text())
                    .contains("took-out", "2026-01-01 10:00:00");
            assertThat(service.api().get("exposures?format=csv").text())
                    .contains("removed_at,removed_commit,deleted", "2026-01-01T10:00:00Z,took-out,false");

            visitor.submit(
                    "/exception", "advisory", "MAL-1", "path", "acme/web", "reason", "ours", "expires", "2999-01-01");
            for (String page : List.of("/", "/exposures", "/project?project=acme/web")) {
                assertThat(visitor.page(page).text())
                        .contains("1 match is excepted")
                        .doesNotContain("No loaded advisory flags", "No exposure is recorded");
                assertThat(visitor.page(page).select(".headline.good")).isEmpty();
            }

            service.api().delete("projects?project=acme/web&wait=60").ok();
            assertThat(visitor.page("/exposures?project=acme/web")
                            .select("tbody")
                            .text())
                    .contains("acme/web Deleted");
        }
    }

    @Test
    void parkedWorkAndALostIndexAreSaidAloudUntilTheyAreMended() {
        try (FaultProxy elasticsearch = FaultProxy.start(TestEngines.elasticsearchUrl());
                TestService service = TestService.start(Map.of("REFLAG_ELASTICSEARCH_URL", elasticsearch.url()))) {
            Visitor visitor = Visitor.signedIn(service.api());
            service.api().publish("MAL-1", "npm", "unused");
            elasticsearch.always(ProxiedRequest::isBulk, Fault.status(400));
            service.api()
                    .post("sboms?project=acme/app&wait=120", Samples.sbom(List.of("pkg:npm/fine@1.0.0")))
                    .ok();

            assertUnknown(visitor.page("/"), "1 change failed");
            String change =
                    visitor.page("/operations").expectFirst("tr.flagged a").attr("href");
            assertThat(visitor.page(change).text()).contains("Failed", "Some of its work is parked");

            elasticsearch.heal();
            visitor.submit("/operations/replay");
            awaitGreen(visitor);

            visitor.submit("/operations/handlers", "kind", "reindex", "paused", "true");
            service.index()
                    .drop(service.store().read(tx -> tx.generations().state()).live());
            assertUnknown(visitor.page("/"), "The search index is incomplete");

            visitor.submit("/operations/reindex");
            visitor.submit("/operations/handlers", "kind", "reindex", "paused", "false");
            awaitGreen(visitor);
        }
    }

    private static void awaitGreen(Visitor visitor) {
        await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(300))
                .untilAsserted(() -> assertThat(visitor.page("/").text()).contains("No known malware", "In step"));
    }

    private static void assertUnknown(Document page, String why) {
        assertThat(page.text()).contains("Exposure is unknown", why);
        assertThat(page.select(".good")).isEmpty();
    }
}
