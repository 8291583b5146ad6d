package dev.reflag.bootstrap.pages;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.TestService;
import dev.reflag.engines.testing.FaultProxy;
import dev.reflag.engines.testing.TestEngines;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/** The pages in a real browser: a responder's walk, then the cases that share its browser and its service. */
class BrowserTest {
    private static final String MARKUP_NAME = "tiny\"><u id=injected>colour";
    private static final String MARKUP_SUMMARY = "<img id=injected src=x onerror=alert(1)><script>alert(2)</script>";

    private static Chromium chromium;
    private static FaultProxy elasticsearch;
    private static TestService service;
    private static Browser user;
    private static WebDriver browser;
    private static ApiClient api;

    @BeforeAll
    static void start(@TempDir Path profile) throws IOException {
        chromium = Chromium.start(profile);
        elasticsearch = FaultProxy.start(TestEngines.elasticsearchUrl());
        service = TestService.start(Map.of("REFLAG_ELASTICSEARCH_URL", elasticsearch.url()));
        user = new Browser(chromium, service.url());
        browser = chromium.driver();
        api = service.api();
    }

    /** Any of them is missing if the start was skipped, or has failed. */
    @AfterAll
    static void stop() throws Exception {
        for (AutoCloseable started : Arrays.<AutoCloseable>asList(chromium, service, elasticsearch)) {
            if (started != null) {
                started.close();
            }
        }
    }

    @BeforeEach
    void beTheAdmin() {
        if (!user.text(".account").startsWith("admin Admin in all groups")) {
            user.signIn(api);
        }
    }

    /** It counts all that the service holds, and runs before the nested tests add theirs. */
    @Test
    void signsInSearchesPastesAListAndMovesAGroup() {
        load();
        user.press("Sign out");
        signIn(service.adminToken());
        search();
        readTheAdvisory();
        pasteAList();
        moveAGroup();
        assertThat(browser.manage().logs().get("browser").getAll())
                .as("script errors, policy violations and missing files")
                .extracting(LogEntry::getMessage)
                .isEmpty();
    }

    @Nested
    class Forms extends FormCases {
        Forms() {
            super(shared());
        }
    }

    @Nested
    class Searches extends SearchCases {
        Searches() {
            super(shared());
        }
    }

    @Nested
    class Standings extends StandingCases {
        Standings() {
            super(shared());
        }
    }

    @Nested
    class History extends HistoryCases {
        History() {
            super(shared());
        }
    }

    @Nested
    class Forges extends ForgeCases {
        Forges() {
            super(shared());
        }
    }

    @Nested
    class OnAPhone extends PhoneCases {
        OnAPhone() {
            super(shared());
        }
    }

    private static BrowserCases.Shared shared() {
        return new BrowserCases.Shared(user, service, elasticsearch);
    }

    private void load() {
        // No npm package can have such a name.
        String markupPurl = "pkg:generic/" + ApiClient.encode(MARKUP_NAME).replace("+", "%20") + "@4.1.1";
        api.upload("acme/shop/api", markupPurl, "pkg:npm/left-echo@0.0.7");
        api.upload("acme/shop/web", markupPurl, "pkg:npm/left-echo@0.0.6");
        api.upload("globex/tools", "pkg:npm/plain@1.0.0");
        ObjectNode advisory =
                Samples.advisory("MAL-1", "generic", MARKUP_NAME, "4.1.1").put("summary", MARKUP_SUMMARY);
        api.publish(advisory);
    }

    private void signIn(String token) {
        browser.get(api.url().toString());
        user.awaitText("h1", "Sign in");
        browser.findElement(By.name("token")).sendKeys(token, Keys.ENTER);
        user.awaitText("main", "2 projects depend on malware now", MARKUP_SUMMARY);
    }

    private void search() {
        new Actions(browser).sendKeys("/", "TINY", Keys.ENTER).perform();
        user.awaitText("h1", "Dependencies");
        assertThat(browser.getCurrentUrl()).endsWith("/dependencies?q=TINY");
        assertThat(browser.findElements(By.cssSelector("tbody td")))
                .extracting(WebElement::getText)
                .containsExactly(MARKUP_NAME, "4.1.1", "Malware MAL-1", "generic", "2", "2");

        browser.findElement(By.linkText(MARKUP_NAME)).click();
        user.awaitText("tbody", "acme/shop/api", "acme/shop/web", MARKUP_NAME);
        assertThat(browser.findElement(By.name("name")).getDomProperty("value")).isEqualTo(MARKUP_NAME);
    }

    private void readTheAdvisory() {
        browser.findElement(By.linkText("MAL-1")).click();
        user.awaitText("main", "Who is affected", MARKUP_SUMMARY, MARKUP_NAME, "Received");
        assertThat(browser.findElement(By.cssSelector(".chart .area")).getSize().getHeight())
                .isPositive();
    }

    private void pasteAList() {
        browser.findElement(By.linkText("Paste a list")).click();
        user.awaitText("h1", "Paste a list");
        String list = "\nPackage,Version\nleft-echo,0.0.7\n</textarea><u id=injected>,\n";
        browser.findElement(By.name("list")).sendKeys(list);
        user.press("Check the list");

        user.awaitText("#hits", "acme/shop/api", "left-echo 0.0.7");
        user.awaitText("#near-misses", "acme/shop/web", "left-echo 0.0.6");
        user.awaitText("#rejected", "</textarea><u id=injected>");
        assertThat(browser.findElement(By.name("list")).getDomProperty("value")).isEqualTo(list);
        assertThat(api.search("name=left-echo&malware=true").total()).isZero();

        browser.findElement(By.name("name")).sendKeys("vendor");
        user.press("Save and flag for everyone");
        user.awaitText("#change", "Done", "LIST-vendor");
        assertThat(api.search("advisory=LIST-vendor").column("project")).containsExactly("acme/shop/api");
    }

    private void moveAGroup() {
        api.post("handlers/transferred/pause").ok();
        browser.findElement(By.linkText("Move")).click();
        user.awaitText("h1", "Move a project or group");
        browser.findElement(By.name("path")).sendKeys("acme/shop");
        browser.findElement(By.name("to")).sendKeys("globex");
        user.press("Move");
        user.awaitText("#change", "Pending");

        api.post("handlers/transferred/resume").ok();
        user.awaitText("#change", "Done", "2 projects at globex/shop");

        browser.findElement(By.linkText("Dependencies")).click();
        user.awaitText("h1", "Dependencies");
        browser.findElement(By.partialLinkText("globex")).click();
        user.awaitText("main", "hold in globex", MARKUP_NAME, "5 dependencies");
    }
}
