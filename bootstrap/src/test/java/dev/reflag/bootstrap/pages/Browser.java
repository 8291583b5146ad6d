package dev.reflag.bootstrap.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reflag.bootstrap.testing.ApiClient;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** What a user does with the pages of one service. */
record Browser(Chromium chromium, URI site) {
    WebDriver driver() {
        return chromium.driver();
    }

    void signIn(ApiClient client) {
        open("/sign-in");
        enter("token", Objects.requireNonNull(client.token()));
    }

    void open(String address) {
        driver().get(site.resolve(address).toString());
    }

    WebElement find(String selector) {
        return driver().findElement(By.cssSelector(selector));
    }

    WebElement button(String label) {
        return driver().findElement(By.xpath("//button[normalize-space()='" + label + "']"));
    }

    /** Pastes over what the field holds, which is much faster than a key at a time. */
    void type(String field, String text) {
        chromium.driver().executeScript("arguments[0].focus(); arguments[0].select()", field(field));
        chromium.paste(text);
    }

    /** Fills the field, and sends its form with the Enter key. */
    void enter(String field, String text) {
        type(field, text);
        leave(() -> field(field).sendKeys(Keys.ENTER));
    }

    void choose(String field, String option) {
        driver().findElement(By.xpath("//select[@name='" + field + "']/option[.='" + option + "']"))
                .click();
    }

    void press(String label) {
        leave(button(label)::click);
    }

    void follow(String link) {
        leave(driver().findElement(By.partialLinkText(link))::click);
    }

    /** With a human's pause: without one, the browser drops the first request before it is sent. */
    void doubleClick(WebElement button) {
        leave(new Actions(driver(), Duration.ZERO)
                .moveToElement(button)
                .click()
                .pause(Duration.ofMillis(250))
                .click()::perform);
    }

    /** The page as it is now. */
    Document page() {
        return Jsoup.parse(Objects.requireNonNull(driver().getPageSource()));
    }

    String text(String selector) {
        return page().select(selector).text();
    }

    List<String> texts(String selector) {
        return page().select(selector).eachText();
    }

    /** Waits for the texts, and checks that none of the hostile ones became an element. */
    void awaitText(String selector, String... texts) {
        eventually(() -> assertThat(find(selector).getText()).contains(texts));
        assertThat(driver().findElements(By.id("injected"))).isEmpty();
    }

    private WebElement field(String name) {
        return find("main [name=" + name + "]:not([type=hidden])");
    }

    /** Does what leads to another page, and waits for that page. */
    private void leave(Runnable action) {
        chromium.run("window.left = true");
        action.run();
        eventually(() -> assertThat(chromium.run("return !window.left && document.readyState === 'complete'"))
                .isEqualTo(true));
    }

    private static void eventually(Runnable check) {
        await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50))
                .atMost(Duration.ofMinutes(1))
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .untilAsserted(check::run);
    }
}
