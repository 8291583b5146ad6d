package dev.reflag.bootstrap.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Ports;
import dev.reflag.bootstrap.testing.TestService;
import dev.reflag.testforges.RealGitea;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.subethamail.smtp.server.SMTPServer;

/**
 * An incident from the alert to the report, in a real browser, with Gitea as the identity provider and a real SMTP server.
 * Without Gitea it is skipped; naming one with {@code -Dreflag.gitea} requires it.
 */
@EnabledIf("hasGitea")
class IncidentWalkTest {
    private static final String NOTE = "Keys rotated <img id=injected src=x>";

    private final Deque<AutoCloseable> started = new ArrayDeque<>();
    private final BlockingQueue<byte[]> inbox = new LinkedBlockingQueue<>();
    private Browser user;
    private ApiClient api;

    static boolean hasGitea() {
        return RealGitea.program().isPresent();
    }

    @BeforeEach
    void start(@TempDir Path profile) throws IOException {
        Chromium chromium = own(Chromium.start(profile));
        Path home = Files.createTempDirectory("reflag-test-gitea");
        started.push(() -> PathUtils.deleteDirectory(home, StandardDeleteOption.OVERRIDE_READ_ONLY));
        RealGitea gitea = own(new RealGitea(RealGitea.program().orElseThrow(), home, 50));
        gitea.createOrganisation("shop");
        SMTPServer smtp = SMTPServer.port(0)
                .hostName("localhost")
                .bindAddress(InetAddress.getLoopbackAddress())
                .messageHandler((context, from, to, data) -> inbox.add(data))
                .build();
        smtp.start();
        started.push(smtp::stop);

        URI site = URI.create("http://127.0.0.1:" + Ports.free());
        RealGitea.Client client = gitea.registerClient(site.resolve("/sign-in/callback"));
        api = own(TestService.start(Map.of(
                        "REFLAG_PORT", String.valueOf(site.getPort()),
                        "REFLAG_PUBLIC_URL", site.toString(),
                        "REFLAG_OIDC_ISSUER", gitea.url().toString(),
                        "REFLAG_OIDC_CLIENT_ID", client.id(),
                        "REFLAG_OIDC_CLIENT_SECRET", client.secret(),
                        "REFLAG_SMTP_URL", "smtp://127.0.0.1:" + smtp.getPortAllocated(),
                        "REFLAG_SMTP_FROM", "reflag@example.com")))
                .api();
        user = new Browser(chromium, site);
    }

    @AfterEach
    void stop() throws Exception {
        for (AutoCloseable each : started) {
            each.close();
        }
    }

    @Test
    void aResponderWorksItFromTheAlertToTheReport() throws Exception {
        List.of("acme/shop/api", "acme/shop/web", "acme/shop/docs", "acme/labs/app")
                .forEach(project -> api.upload(project, "pkg:npm/worm@6.6.6"));
        api.upload("acme/shop/web", "pkg:npm/worm@7.0.0");
        api.upload("acme/shop/docs", "pkg:npm/worm@7.0.0");
        api.post("owners", "{\"group\": \"acme/shop\", \"email\": \"shop@example.com\"}")
                .done();
        api.post("roles", "{\"provider_group\": \"shop:readers\", \"group\": \"acme/shop\", \"role\": \"admin\"}")
                .done();
        api.publish("MAL-1", "npm", "worm", "6.6.6");

        user.open(linkIn(nextMail("3 projects")));
        signIn();
        respond();
        reopen();
        readTheReport();

        user.open("/audit");
        assertThat(user.text("tbody"))
                .contains("response.recorded", "reader person:")
                .doesNotContain("labs");
        assertThat(api.get("responses?project=acme/labs/app").column("state")).containsExactly("open");
        assertThat(inbox).isEmpty();
    }

    private void signIn() {
        user.follow("Sign in with your organisation");
        user.find("[name=user_name]").sendKeys("reader");
        user.find("[name=password]").sendKeys(RealGitea.PASSWORD);
        user.press("Sign In");
        user.press("Authorize Application");
        user.awaitText("main", "Incident MAL-1", "3 of 3 projects still need work", "shop@example.com");
        assertThat(user.text("body")).contains("reader Admin in acme/shop").doesNotContain("labs");
    }

    private void respond() {
        user.choose("new_state", "Investigating");
        user.type("new_assignee", "reader");
        user.press("Save for all 3");
        user.find("[aria-label='acme/shop/docs']").click();
        user.choose("new_state", "Not affected");
        user.press("Save for the ticked");

        api.upload("acme/shop/api", "pkg:npm/worm@7.0.0");
        user.follow("Investigating 2");
        user.choose("new_state", "Resolved");
        user.type("note", NOTE);
        user.type("link", "https://tickets.example/SEC-1");
        user.press("Save for all 2");
        user.awaitText("main", "Every response is closed");
        user.open("/");
        assertThat(user.text(".headline.good")).contains("Every earlier exposure has a closed response");
    }

    private void reopen() throws Exception {
        api.upload("acme/shop/api", "pkg:npm/worm@6.6.6");
        api.upload("acme/shop/api", "pkg:npm/worm@7.0.0");
        nextMail("1 project");

        user.open("/");
        assertThat(user.text(".headline.doubt")).contains("1 project was exposed earlier");
        user.follow("Work on the incident");
        user.follow("Open 1");
        user.awaitText("tbody", "acme/shop/api", "Reopened; it was resolved", NOTE);
        user.choose("new_state", "Resolved");
        user.press("Save for the ticked");
    }

    private void readTheReport() {
        user.follow("Report");

        user.awaitText(
                "#timeline",
                "MAL-1 was received",
                "acme/shop/api and 2 more: investigating",
                NOTE,
                "by reader (person:");
        assertThat(user.text(".tiles")).containsPattern("Time to resolve \\d+ (s|min)");
        assertThat(user.texts("#responses tbody tr")).hasSize(3);
        assertThat(user.texts("#exposures tbody tr")).hasSize(4);
        assertThat(user.text("#unchecked")).contains("Unknown history");
        assertThat(user.find("#print").isDisplayed()).isTrue();
        assertThat((String) user.chromium()
                        .run("return fetch(document.getElementById('csv').href).then(reply => reply.text())"))
                .startsWith("record,incident,project")
                .contains("response,MAL-1,acme/shop/docs")
                .doesNotContain("labs");
    }

    private String nextMail(String projects) throws Exception {
        byte[] data = inbox.poll(1, TimeUnit.MINUTES);
        assertThat(data).as("the next mail").isNotNull();
        MimeMessage mail = new MimeMessage(null, new ByteArrayInputStream(data));
        assertThat(mail.getSubject()).isEqualTo("[Reflag] Malware MAL-1 has reached " + projects + " of yours");
        return (String) mail.getContent();
    }

    private static String linkIn(String mail) {
        return Pattern.compile("http\\S+")
                .matcher(mail)
                .results()
                .findFirst()
                .orElseThrow()
                .group();
    }

    private <T extends AutoCloseable> T own(T resource) {
        started.push(resource);
        return resource;
    }
}
