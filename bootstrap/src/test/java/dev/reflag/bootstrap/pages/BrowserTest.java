package dev.reflag.bootstrap.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.TestService;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/** A responder's walk through the pages, in a real browser. */
class BrowserTest {
    private static final String MARKUP_NAME = "tiny\"><u id=injected>colour";
    private static final String MARKUP_SUMMARY = "<img id=injected src=x onerror=alert(1)><script>alert(2)</script>";

    private WebDriver browser;
    private ApiClient api;

    @Test
    void signsInSearchesPastesAListAndMovesAGroup(@TempDir Path profile) throws IOException {
        try (Chromium chromium = Chromium.start(profile);
                TestService service = TestService.start()) {
            browser = chromium.driver();
            api = service.api();
            load();

            signIn(service.adminToken());
            search();
            readTheAdvisory();
            pasteAList();
            moveAGroup();

            assertThat(browser.manage().logs().get("browser").getAll())
                    .as("script errors, policy violations and missing files")
                    .extracting(LogEntry::getMessage)
                    .isEmpty();
            press("Sign out");
            awaitText("h1", "Sign in");
            browser.get(api.url().toString());
            awaitText("h1", "Sign in");
        }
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
        awaitText("h1", "Sign in");
        browser.findElement(By.name("token")).sendKeys(token, Keys.ENTER);
        awaitText("main", "2 projects depend on malware now", MARKUP_SUMMARY);
    }

    private void search() {
        new Actions(browser).sendKeys("/", "TINY", Keys.ENTER).perform();
        awaitText("h1", "Dependencies");
        assertThat(browser.getCurrentUrl()).endsWith("/dependencies?q=TINY");
        assertThat(browser.findElements(By.cssSelector("tbody td")))
                .extracting(WebElement::getText)
                .containsExactly(MARKUP_NAME, "4.1.1", "Malware MAL-1", "generic", "2", "2");

        browser.findElement(By.linkText(MARKUP_NAME)).click();
        awaitText("tbody", "acme/shop/api", "acme/shop/web", MARKUP_NAME);
        assertThat(browser.findElement(By.name("name")).getDomProperty("value")).isEqualTo(MARKUP_NAME);
    }

    private void readTheAdvisory() {
        browser.findElement(By.linkText("MAL-1")).click();
        awaitText("main", "Who is affected", MARKUP_SUMMARY, MARKUP_NAME, "Received");
        assertThat(browser.findElement(By.cssSelector(".chart .area")).getSize().getHeight())
                .isPositive();
    }

    private void pasteAList() {
        browser.findElement(By.linkText("Paste a list")).click();
        awaitText("h1", "Paste a list");
        String list = "\nPackage,Version\nleft-echo,0.0.7\n</textarea><u id=injected>,\n";
        browser.findElement(By.name("list")).sendKeys(list);
        press("Check the list");

        awaitText("#hits", "acme/shop/api", "left-echo 0.0.7");
        awaitText("#near-misses", "acme/shop/web", "left-echo 0.0.6");
        awaitText("#rejected", "</textarea><u id=injected>");
        assertThat(browser.findElement(By.name("list")).getDomProperty("value")).isEqualTo(list);
        assertThat(api.search("name=left-echo&malware=true").total()).isZero();

        browser.findElement(By.name("name")).sendKeys("vendor");
        press("Save and flag for everyone");
        awaitText("#change", "Done", "LIST-vendor");
        assertThat(api.search("advisory=LIST-vendor").column("project")).containsExactly("acme/shop/api");
    }

    private void moveAGroup() {
        api.post("handlers/transferred/pause").ok();
        browser.findElement(By.linkText("Move")).click();
        awaitText("h1", "Move a project or group");
        browser.findElement(By.name("path")).sendKeys("acme/shop");
        browser.findElement(By.name("to")).sendKeys("globex");
        press("Move");
        awaitText("#change", "Pending");

        api.post("handlers/transferred/resume").ok();
        awaitText("#change", "Done", "2 projects at globex/shop");

        browser.findElement(By.linkText("Dependencies")).click();
        awaitText("h1", "Dependencies");
        browser.findElement(By.partialLinkText("globex")).click();
        awaitText("main", "hold in globex", MARKUP_NAME, "5 dependencies");
    }

    private void press(String label) {
        browser.findElement(By.xpath("//button[normalize-space()='" + label + "']"))
                .click();
    }

    /** Waits for the texts, and checks that none of the hostile ones became an element. */
    private void awaitText(String selector, String... texts) {
        await().atMost(Duration.ofMinutes(1))
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .untilAsserted(() -> assertThat(
                                browser.findElement(By.cssSelector(selector)).getText())
                        .contains(texts));
        assertThat(browser.findElements(By.id("injected"))).isEmpty();
    }
}
