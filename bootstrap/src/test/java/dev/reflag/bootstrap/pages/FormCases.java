package dev.reflag.bootstrap.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reflag.engines.testing.Fault;
import dev.reflag.engines.testing.ProxiedRequest;
import dev.reflag.testforges.GitLabStandIn;
import dev.reflag.web.http.Route;
import dev.reflag.web.pages.Pages;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;

/** Forms act once, and ask before they do more than the user may mean. */
abstract class FormCases extends BrowserCases {
    private final Set<String> doubleClicked = new HashSet<>();

    FormCases(Shared shared) {
        super(shared);
    }

    @Test
    void everyFormActsOnceOnADoubleClick(@TempDir Path folder) throws Exception {
        api.upload("twice/from/app", "pkg:npm/twice-bad@1.0.0");
        writes.create("group", "twice/to").done();
        api.publish("MAL-TWICE", "npm", "twice-bad");

        signOutAndIn();
        move();
        exceptAndRevoke();
        saveAndWithdraw();
        connectAndRemove(folder);
        respondAndAdminister();
        operate();

        assertThat(doubleClicked)
                .containsExactlyInAnyOrderElementsOf(Pages.routes(service.reflag(), null).stream()
                        .filter(route -> route.method().name().equals("POST"))
                        .map(Route::path)
                        .toList());
    }

    @Test
    void aFormThatTheBackButtonBringsUpActsAgain() {
        browser.open("/operations");
        browser.press("Verify");
        String first = browser.driver().getCurrentUrl();

        browser.driver().navigate().back();
        browser.press("Verify");

        assertThat(browser.driver().getCurrentUrl()).contains("/change?id=").isNotEqualTo(first);
    }

    @Test
    void aMoveBelowAnArchivedGroupAsksFirst() {
        api.upload("shelving/app", "pkg:npm/shelved-bad@1.0.0");
        writes.create("group", "shelving/attic/box").done();
        writes.archive("group", "shelving/attic", true).done();
        api.publish("MAL-SHELVED", "npm", "shelved-bad");
        browser.open("/move?path=shelving/app");

        browser.enter("to", "shelving/attic/box/");
        assertThat(browser.text("[role=alert]")).contains("Nothing was changed", "is archived");
        assertThat(api.search("group=shelving").column("project")).containsExactly("shelving/app");

        browser.find("[name=archive]").click();
        browser.press("Move");
        assertThat(browser.text("#change")).contains("shelving/attic/box/app", "1 project is archived");
        browser.open("/exposures?group=shelving");
        assertThat(browser.text("tbody")).contains("shelving/attic/box/app Archived");
    }

    @Test
    void aSavedListIsReadWholeAndReplacedOnlyOnRequest() {
        String list =
                IntStream.range(0, 40).mapToObj(i -> "listed-" + i + "@1.0.0").collect(Collectors.joining("\n"));
        api.post("indicator-lists?name=long&ecosystem=npm&wait=120", list).done();
        browser.open("/advisory?id=LIST-long");
        browser.follow("All 40 packages");
        assertThat(browser.texts("tbody tr")).hasSize(40);

        check("other@1.0.0");
        browser.type("name", "LONG");
        browser.press("Save and flag for everyone");
        assertThat(browser.text("[role=alert]")).contains("Nothing was changed", "exists");
        assertThat(api.get("advisories/LIST-long").text()).contains("listed-39");

        browser.find("[name=replace]").click();
        browser.press("Save and flag for everyone");
        assertThat(browser.text("#change")).contains("Saved as LIST-long, with 1 package");
    }

    @Test
    void aSubgroupsAdminSeesTheExceptionThatItInherits() {
        api.upload("parent/child/app", "pkg:npm/inherited-bad@1.0.0");
        api.publish("MAL-INHERITED", "npm", "inherited-bad");
        except("parent", "MAL-INHERITED", "decided above");
        browser.signIn(api.withNewToken("parent/child", "admin"));

        for (String address : Set.of("/exceptions", "/advisory?id=MAL-INHERITED")) {
            browser.open(address);
            assertThat(browser.text("main"))
                    .contains("In force", "decided above", "inherited: only an admin of that group");
            assertThat(browser.texts("main button")).isEmpty();
        }
    }

    private void signOutAndIn() throws SQLException {
        browser.open("/");
        sendTwice(browser.button("Sign out"), "browser_sessions");
        assertThat(browser.text("h1")).isEqualTo("Sign in");

        browser.type("token", service.adminToken());
        sendTwice(browser.button("Sign in"), "browser_sessions");
        assertThat(browser.text("h1")).isEqualTo("Overview");
    }

    private void move() throws SQLException {
        browser.open("/move?path=twice/from/app&to=twice/to");
        makesOneChange(browser.button("Move"));
        assertThat(browser.text("#change")).contains("1 project at twice/to/app");
    }

    private void exceptAndRevoke() throws SQLException {
        browser.open("/advisory?id=MAL-TWICE");
        browser.follow("Except…");
        browser.type("reason", "ours");
        makesOneChange(browser.button("Make the exception"));
        assertThat(browser.texts("[name=exception]")).hasSize(1);

        makesOneChange(browser.button("Revoke"));
        assertThat(browser.text("tr.flagged")).contains("twice/to/app");
    }

    private void saveAndWithdraw() throws SQLException {
        check("twice-bad@1.0.0");
        browser.type("name", "twice");
        makesOneChange(browser.button("Save and flag for everyone"));
        assertThat(api.search("advisory=LIST-twice").total()).isOne();

        browser.open("/advisory?id=LIST-twice");
        assertThat(browser.button("Withdraw it for everyone").isDisplayed()).isFalse();
        browser.find("details.card summary").click();
        makesOneChange(browser.button("Withdraw it for everyone"));
        assertThat(browser.text(".notice")).contains("Withdrawn");
        assertThat(api.search("advisory=LIST-twice").total()).isZero();
    }

    private void connectAndRemove(Path folder) throws Exception {
        // What a sync finds would be changes too.
        api.post("handlers/forge/pause").ok();
        try (GitLabStandIn gitLab = new GitLabStandIn(3)) {
            gitLab.create("twice/forged", folder);
            browser.open("/forges");
            browser.type("url", gitLab.url().toString());
            browser.type("token", gitLab.token());
            browser.find("[name=allow_private]").click();
            makesOneChange(browser.button("Connect"));
            String page = "/forge?id=" + api.get("forges").column("id").get(0);

            browser.open(page);
            makesOneChange(browser.button("Sync now"));
            browser.open(page);
            browser.type("hook_secret", "a-secret-for-the-hooks");
            makesOneChange(browser.button("Replace"));
            browser.open(page);
            browser.find("[name=sure]").click();
            makesOneChange(browser.button("Remove"));
            assertThat(api.get("forges").total()).isZero();
        } finally {
            api.post("handlers/forge/resume").ok();
        }
    }

    private void respondAndAdminister() throws SQLException {
        browser.open("/incident?id=MAL-TWICE");
        browser.choose("new_state", "Resolved");
        makesOneChange(browser.button("Save for the ticked"));
        assertThat(browser.text("tbody")).contains("Resolved");

        browser.open("/owners?path=twice&email=twice@example.com");
        makesOneChange(browser.button("Set"));
        assertThat(browser.text("tbody")).contains("twice@example.com");
        makesOneChange(browser.button("Remove"));

        browser.open("/roles?provider_group=twice&group=twice");
        makesOneChange(browser.button("Give the role"));
        assertThat(browser.text("tbody")).contains("Read in twice");
        makesOneChange(browser.button("Remove"));

        browser.open("/tokens?name=twice&group=twice&expires=2999-01-01");
        String token = makesOneSecret(browser.button("Issue"), "token.issued");
        assertThat(api.as(token).get("projects").column("path")).containsExactly("twice/to/app");
        makesOneChange(browser.find("tbody tr:last-child button"));
        assertThat(api.as(token).get("projects").status()).isEqualTo(401);

        // What a webhook sends would be changes too.
        api.post("handlers/webhook/pause").ok();
        browser.open("/webhooks?path=twice/to/app&allow_private=true");
        browser.type("url", "http://127.0.0.1:" + service.url().getPort() + "/health/live");
        String secret = makesOneSecret(browser.button("Add"), "webhook.added");
        String page = "/webhooks?id=" + api.get("webhooks").column("id").get(0);
        browser.open(page);
        assertThat(makesOneSecret(browser.button("New secret"), "webhook.rotated"))
                .startsWith("whsec_")
                .isNotEqualTo(secret);
        browser.open(page);
        makesOneChange(browser.button("Send a test"));
        database.execute("UPDATE webhook_deliveries SET state = 'PARKED'");
        browser.open(page);
        makesOneChange(browser.button("Retry the parked"));
        makesOneChange(browser.button("Remove"));
        api.post("handlers/webhook/resume").ok();
    }

    /** The script holds the second click back, since only the first answer shows the secret. */
    private String makesOneSecret(WebElement button, String action) throws SQLException {
        long before = Collections.frequency(api.get("audit?group=twice").column("action"), action);
        sendTwice(button, "form_submissions", 1);
        assertThat(Collections.frequency(api.get("audit?group=twice").column("action"), action))
                .isEqualTo(before + 1);
        String secret = browser.text("#secret");
        browser.driver().navigate().refresh();
        browser.awaitText("[role=alert]", "This form was sent before");
        return secret;
    }

    private void operate() throws SQLException {
        browser.open("/operations");
        makesOneChange(browser.find("[aria-label='Pause verify']"));
        browser.find("[aria-label='Resume verify']").click();
        browser.awaitText("main", "0 handlers paused");
        makesOneChange(browser.button("Verify"));
        database.awaitIdleQueue();

        elasticsearch.always(ProxiedRequest::isBulk, Fault.status(400));
        writes.upload("twice/parked", "pkg:npm/fine@1.0.0").ok();
        elasticsearch.heal();
        browser.open("/operations");
        makesOneChange(browser.button("Replay all"));
        assertThat(browser.text("#change")).contains("1 task put back");
        database.awaitIdleQueue();

        browser.open("/operations");
        makesOneChange(browser.button("Reindex"));
        browser.awaitText("#change", "The new index is live");
    }

    private void check(String list) {
        browser.open("/list");
        browser.type("list", list);
        browser.enter("ecosystem", "npm");
    }

    private void makesOneChange(WebElement button) throws SQLException {
        long before = database.count("changes");
        sendTwice(button, "form_submissions");
        assertThat(browser.text("[role=alert]")).isEmpty();
        assertThat(database.count("changes")).isEqualTo(before + 1);
    }

    /** Holds the table until both requests wait, as a slow service would, so that the second click meets the form. */
    private void sendTwice(WebElement button, String table) throws SQLException {
        sendTwice(button, table, 2);
    }

    private void sendTwice(WebElement button, String table, int requests) throws SQLException {
        doubleClicked.add(
                String.valueOf(button.findElement(By.xpath("ancestor::form")).getDomAttribute("action")));
        try (Connection connection = DriverManager.getConnection(database.url());
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            statement.execute("LOCK TABLE " + table);
            CompletableFuture<Void> clicks = CompletableFuture.runAsync(() -> browser.doubleClick(button));
            await().pollInterval(Duration.ofMillis(50))
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> waiting(statement) >= requests);
            if (requests == 1) {
                await().during(Duration.ofMillis(600)).until(() -> waiting(statement) == 1);
            }
            connection.commit();
            clicks.join();
        }
    }

    private static int waiting(Statement statement) throws SQLException {
        try (ResultSet count = statement.executeQuery("""
                SELECT count(*) FROM pg_locks l JOIN pg_database d ON d.oid = l.database
                WHERE NOT l.granted AND d.datname = current_database()
                """)) {
            count.next();
            return count.getInt(1);
        }
    }
}
