package dev.reflag.bootstrap.pages;

import static dev.reflag.bootstrap.pages.Visitor.html;
import static dev.reflag.bootstrap.pages.Visitor.location;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.TestService;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What the pages show, and to whom. Each test has groups and packages of its own. */
class PagesTest {
    private static TestService service;
    private static ApiClient api;
    private static Visitor admin;

    @BeforeAll
    static void start() {
        service = TestService.start();
        api = service.api();
        admin = Visitor.signedIn(api);
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void aPastExposureShowsWithItsCommitsThoughSearchIsClean() {
        uploadToPast("c0ffee1", "pkg:npm/brief@2.0.0");
        uploadToPast("c0ffee2", "pkg:npm/brief@2.0.0");
        uploadToPast("c0ffee3", "pkg:npm/brief@2.0.1");
        api.publish("MAL-PAST", "npm", "brief", "2.0.0");

        Visitor owner = Visitor.signedIn(api.withNewToken("past", "read"));
        assertThat(owner.page("/dependencies?malware=true").text()).contains("No dependency matches");
        assertThat(List.of("/advisory?id=MAL-PAST", "/exposures", "/project?project=past/app"))
                .allSatisfy(address -> assertThat(
                                owner.page(address).expectFirst("tbody tr").text())
                        .contains("Past", "brief 2.0.0", "c0ffee1", "c0ffee2", "c0ffee3"));
        assertThat(List.of("/advisory?id=MAL-PAST", "/exposures"))
                .allSatisfy(address -> assertThat(
                                owner.page(address).select("tbody a").eachText())
                        .contains("past/app"));
        assertThat(owner.page("/").select(".headline.doubt").text()).contains("1 project was exposed earlier");
    }

    @Test
    void aGroupsTokenSeesNothingOfOtherGroups() {
        api.upload("holding/ours/app", "pkg:npm/shared-bad@1.0.0");
        String change = api.upload("holding/hidden/app", "pkg:npm/shared-bad@1.0.0", "pkg:npm/hidden-lib@1.0.0")
                .path("id")
                .asText();
        api.publish("MAL-SHARED", "npm", "shared-bad");
        admin.submit("/exception", "advisory", "MAL-SHARED", "path", "holding/hidden", "reason", "hidden reason");
        assertThat(admin.page("/advisory?id=MAL-SHARED").text()).contains("holding/hidden/app", "hidden reason");
        Visitor ours = Visitor.signedIn(api.withNewToken("holding/ours", "admin"));

        assertThat(List.of(
                        "/",
                        "/exposures?excepted=true",
                        "/exposures/export?excepted=true",
                        "/dependencies",
                        "/dependencies?view=projects&find=holding",
                        "/dependencies/export?format=ndjson",
                        "/projects",
                        "/advisory?id=MAL-SHARED",
                        "/exceptions",
                        "/move"))
                .allSatisfy(address -> {
                    Reply reply = ours.get(address);
                    assertThat(reply.status()).isEqualTo(200);
                    assertThat(reply.text())
                            .doesNotContain("holding/hidden", ">hidden<", "hidden-lib", "hidden reason");
                });
        assertThat(ours.page("/dependencies").select("tbody td.number").eachText())
                .containsExactly("1", "1");
        assertThat(html(ours.submit("/list", "list", "shared-bad@1.0.0"))
                        .select("#hits tbody a")
                        .eachText())
                .containsExactly("holding/ours/app");
        assertThat(List.of(
                        ours.get("/project?project=holding/hidden/app"),
                        ours.get("/project/export?project=holding/hidden/app&ref=main"),
                        ours.get("/dependencies?group=holding"),
                        ours.get("/change?id=" + change),
                        ours.submit("/move", "path", "holding/hidden/app", "to", "holding/ours")))
                .extracting(Reply::status)
                .containsOnly(404);
        assertThat(List.of(
                        ours.get("/operations"),
                        ours.submit("/operations/reindex"),
                        ours.submit("/list", "list", "a@1.0.0", "name", "mine", "save", "true")))
                .extracting(Reply::status)
                .containsOnly(403);
    }

    @Test
    void aReaderIsOfferedNoWriteAndIsRefusedOne() {
        api.upload("readers/app", "pkg:npm/read-bad@1.0.0");
        api.publish("MAL-READ", "npm", "read-bad");
        Visitor reader = Visitor.signedIn(api.withNewToken(null, "read"));
        assertThat(List.of("/advisory?id=MAL-READ", "/project?project=readers/app", "/operations"))
                .allSatisfy(address -> {
                    String writes = "main form[method=post], main a[href^=/move], main a[href^=/exception]";
                    assertThat(admin.page(address).select(writes)).isNotEmpty();
                    assertThat(reader.page(address).select(writes)).isEmpty();
                });
        assertThat(List.of(
                        reader.submit("/move", "path", "readers/app", "to", "readers"),
                        reader.submit("/exception", "advisory", "MAL-READ", "path", "readers", "reason", "r"),
                        reader.submit("/operations/handlers", "kind", "verify", "paused", "true")))
                .extracting(Reply::status)
                .containsOnly(403);
    }

    @Test
    void anExceptionIsMadeFromAnExposureAndRevoked() {
        api.upload("excused/app", "pkg:npm/private-name@1.0.0");
        api.publish("MAL-WIDE", "npm", "private-name");
        String link = admin.page("/advisory?id=MAL-WIDE")
                .expectFirst("tbody a.button")
                .attr("href");
        Document form = admin.page(link);
        form.expectFirst("[name=reason]").val("It is our own");
        String[] fields = form.select("main input").stream()
                .flatMap(input -> Stream.of(input.attr("name"), input.val()))
                .toArray(String[]::new);

        Document advisory = admin.page(location(admin.post("/exception", fields)));
        assertThat(advisory.text()).contains("Current, excepted", "In force", "It is our own");
        assertThat(verdictOf("excused/app")).isEqualTo("Verdict on main: Clean");

        admin.submit(
                "/exceptions/revoke",
                "exception",
                advisory.expectFirst("[name=exception]").val());
        assertThat(admin.page("/exceptions").text()).contains("Revoked");
        assertThat(verdictOf("excused/app")).isEqualTo("Verdict on main: Exposed");
    }

    @Test
    void aCleanRefDoesNotHideAnExposedOne() {
        api.upload("branches/app", "pkg:npm/branched@2.0.0");
        api.upload("branches/app", "release", List.of("pkg:npm/branched@1.0.0"));
        api.publish("MAL-BRANCH", "npm", "branched", "1.0.0");

        Document page = admin.page("/project?project=branches/app&ref=main");
        assertThat(page.text()).contains("Verdict on main: Clean", "Exposed on another ref: release");
        assertThat(admin.page(page.expectFirst(".notice.bad a").attr("href")).text())
                .contains("Verdict on release: Exposed");
    }

    @Test
    void anExposedRefIsNamedHoweverManyExposuresComeBeforeIt() {
        api.upload("crowded/app", "pkg:npm/fine@1.0.0");
        api.upload(
                "crowded/app",
                "many",
                IntStream.range(0, ExposureReport.MAX_PAGE)
                        .mapToObj(patch -> "pkg:npm/crowd@1.0." + patch)
                        .toList());
        api.upload("crowded/app", "one", List.of("pkg:npm/straggler@1.0.0"));
        api.publish("MAL-CROWD-1", "npm", "crowd");
        api.publish("MAL-CROWD-2", "npm", "straggler");

        assertThat(admin.page("/project?project=crowded/app&ref=main").text())
                .contains("Exposed on other refs: many one");
    }

    @Test
    void aSpacePastedWithAFilterHidesNothing() {
        api.upload("pasted/app", "pkg:npm/pasted-bad@1.0.0");
        api.publish("MAL-PASTED", "npm", "pasted-bad");

        assertThat(List.of(
                        "/exposures?project=pasted/app&ref=main+",
                        "/dependencies?project=pasted/app&source=+default",
                        "/exposures?group=pasted+"))
                .allSatisfy(address -> assertThat(
                                admin.page(address).select("tr.flagged").text())
                        .contains("pasted-bad"));
    }

    @Test
    void aListIsGreenOnlyIfEveryProjectHasARecentSbomToSearch() {
        api.upload("hollow/app");
        Visitor owner = Visitor.signedIn(api.withNewToken("hollow", "read"));
        assertThat(headlineOfList(owner, "doubt")).contains("not everything could be checked");

        api.upload("hollow/other", "pkg:npm/fine@1.0.0");
        assertThat(headlineOfList(owner, "doubt")).contains("not everything could be checked");

        api.upload("hollow/app", "pkg:npm/fine@1.0.0");
        assertThat(headlineOfList(owner, "good")).contains("No hit");

        api.upload("hollow/app", "next", List.of());
        api.upload("hollow/app", "pkg:npm/fine@2.0.0");
        assertThat(headlineOfList(owner, "doubt")).contains("not everything could be checked");
    }

    @Test
    void projectsWithAnOldSbomOrNoneAreNamed() throws SQLException {
        api.upload("aging/empty");
        api.upload("aging/fresh", "pkg:npm/a@1.0.0");
        api.upload("aging/old", "forgotten", List.of("pkg:npm/a@1.0.0"));
        api.post("projects?wait=120", "{\"path\": \"aging/bare\"}").done();
        try (Connection database =
                        DriverManager.getConnection(service.installation().postgresUrl());
                Statement statement = database.createStatement()) {
            statement.execute(
                    "UPDATE sbom_snapshots SET last_seen = last_seen - interval '1000 hours' WHERE ref = 'forgotten'");
        }

        Visitor owner = Visitor.signedIn(api.withNewToken("aging", "read"));
        Document overview = owner.page("/");
        assertThat(overview.text())
                .contains("aging/old at forgotten: the SBOM for default is 41 days old", "1 of 4 active projects");
        assertThat(overview.select(".good")).isEmpty();
        assertThat(owner.page("/projects?stale=true").select("tbody a").eachText())
                .containsExactly("aging/bare", "aging/empty", "aging/old");
    }

    @Test
    void onlyWebAddressesInAnAdvisoryAreLinks() {
        ObjectNode advisory = Samples.advisory("MAL-LINKS/1", "npm", "linked");
        ArrayNode references = advisory.putArray("references");
        Stream.of("https://vendor.invalid/post", "javascript:alert(1)//https://a", "data:text/html,x")
                .forEach(url -> references.addObject().put("type", "WEB").put("url", url));
        api.publish(advisory);

        Document page = admin.page(
                admin.page("/advisories?q=links").expectFirst("tbody a").attr("href"));
        assertThat(page.select(".facts a").eachAttr("href")).containsExactly("https://vendor.invalid/post");
        assertThat(page.select(".facts").text()).contains("javascript:alert(1)");
    }

    @Test
    void pagingKeepsTheFiltersAndMalwareOnALaterPageIsAnnounced() {
        List<String> names =
                IntStream.range(100, 160).mapToObj(i -> "paged-" + i).toList();
        api.upload(
                "paged/app",
                "main",
                names.stream().map(name -> "pkg:npm/" + name + "@1.0.0").toList());
        api.upload("unpaged/app", "pkg:npm/paged-999@1.0.0");
        api.publish("MAL-PAGED", "npm", "paged-159");

        Document first = admin.page("/dependencies?group=paged");
        Document second = admin.page(first.expectFirst("a[rel=next]").attr("href"));
        assertThat(Stream.of(first, second).flatMap(page -> page.select("tbody td:first-child").eachText().stream()))
                .containsExactlyElementsOf(names);
        assertThat(first.select("tr.flagged")).isEmpty();
        assertThat(first.text()).contains("1 flagged as malware");

        Document descending = admin.page(first.expectFirst("th[aria-sort] a").attr("href"));
        assertThat(descending.expectFirst("tr.flagged").text()).startsWith("paged-159");
        assertThat(admin.get(second.expectFirst("a[href*=csv]").attr("href"))
                        .text()
                        .lines())
                .hasSize(1 + names.size());
        assertThat(admin.get("/project/export?project=paged/app&ref=main").ok().path("components"))
                .hasSize(names.size());
    }

    @Test
    void aRefusedMoveKeepsTheFormAndNamesTheCause() {
        api.upload("moves/inner/app", "pkg:npm/a@1.0.0");
        Reply cycle = admin.submit("/move", "path", "moves", "to", "moves/inner");
        assertThat(cycle.status()).isEqualTo(409);
        assertThat(html(cycle).expectFirst("[role=alert]").text()).contains("moves/inner");
        assertThat(html(cycle).expectFirst("[name=to]").val()).isEqualTo("moves/inner");
        assertThat(admin.submit("/move", "path", "moves/inner").status()).isEqualTo(400);

        Document change = admin.page(location(admin.submit("/move", "path", "moves/inner/app", "to", "moves")));
        assertThat(change.expectFirst("#change a").attr("href")).isEqualTo("/project?project=moves/app");
    }

    @Test
    void aHandlerIsPausedWithItsWorkWaitingAndResumed() {
        admin.submit("/operations/handlers", "kind", "verify", "paused", "true");
        String change = location(admin.submit("/operations/verify", "repair", "true"));
        assertThat(admin.page("/operations").expectFirst("tr:contains(verify)").text())
                .matches("verify Paused [1-9] Resume");

        admin.submit("/operations/handlers", "kind", "verify", "paused", "false");
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(admin.page(change).text()).contains("Done", "No drift"));
    }

    private static String headlineOfList(Visitor visitor, String tone) {
        return html(visitor.submit("/list", "list", "absent@1.0.0", "ecosystem", "npm"))
                .select(".headline." + tone)
                .text();
    }

    private static String verdictOf(String project) {
        return admin.page("/project?project=" + project)
                .expectFirst(".headline h2")
                .text();
    }

    private static void uploadToPast(String commit, String purl) {
        api.post("sboms?project=past/app&wait=120&commit=" + commit, Samples.sbom(List.of(purl)))
                .done();
    }
}
