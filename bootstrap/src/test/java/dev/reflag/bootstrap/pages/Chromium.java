package dev.reflag.bootstrap.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.reflag.bootstrap.testing.ApiClient;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.json.Json;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The headless browser and the driver that are on the PATH. Nothing is downloaded. */
record Chromium(ChromeDriverService service, RemoteWebDriver driver) implements AutoCloseable {
    /** Skips the test where either is missing, or fails it if {@code reflag.requireBrowser} is set. */
    static Chromium start(Path profile) throws IOException {
        Optional<File> browser = onPath("chromium", "chromium-browser", "google-chrome");
        Optional<File> driver = onPath("chromedriver");
        boolean found = browser.isPresent() && driver.isPresent();
        if (Boolean.getBoolean("reflag.requireBrowser")) {
            assertThat(found).as("chromium and chromedriver are on the PATH").isTrue();
        }
        assumeTrue(found, "the browser test needs chromium and chromedriver on the PATH");

        ChromeOptions options = new ChromeOptions()
                .setBinary(browser.orElseThrow())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--hide-scrollbars",
                        "--disable-quic",
                        "--disable-dev-shm-usage",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--window-size=1280,900",
                        "--user-data-dir=" + profile);
        if ("root".equals(System.getProperty("user.name"))) {
            // Chromium refuses to start as root with its sandbox.
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "WARNING"));
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(driver.orElseThrow())
                .usingAnyFreePort()
                .withTimeout(Duration.ofMinutes(1))
                .build();
        service.start();
        try {
            return new Chromium(service, new RemoteWebDriver(service.getUrl(), options, false));
        } catch (RuntimeException e) {
            service.stop();
            throw e;
        }
    }

    @Nullable
    Object run(String script) {
        return driver.executeScript(script);
    }

    /** Through the developer tools, since a window cannot be made as narrow as a phone. */
    void resize(int width, int height) {
        command(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Into the field that has the focus. */
    void paste(String text) {
        command("Input.insertText", Map.of("text", text));
    }

    @Override
    public void close() {
        try {
            driver.quit();
        } finally {
            service.stop();
        }
    }

    private void command(String name, Map<String, Object> parameters) {
        new ApiClient(URI.create(service.getUrl().toString()), null)
                .post(
                        "/session/" + driver.getSessionId() + "/goog/cdp/execute",
                        new Json().toJson(Map.of("cmd", name, "params", parameters)))
                .ok();
    }

    private static Optional<File> onPath(String... names) {
        List<String> folders = List.of(System.getenv("PATH").split(File.pathSeparator, -1));
        return Arrays.stream(names)
                .flatMap(name -> folders.stream().map(folder -> new File(folder, name)))
                .filter(file -> file.isFile() && file.canExecute())
                .findFirst();
    }
}
