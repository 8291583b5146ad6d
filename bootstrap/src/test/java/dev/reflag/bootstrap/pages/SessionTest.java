package dev.reflag.bootstrap.pages;

import static dev.reflag.bootstrap.pages.Visitor.location;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Database;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.testing.TestService;
import dev.reflag.web.http.Route;
import dev.reflag.web.pages.Pages;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Signing in and out, and what guards a session. */
class SessionTest {
    private static TestService service;

    @BeforeAll
    static void start() {
        service = TestService.start();
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void everyPageSendsAStrangerToSignIn() {
        Visitor stranger = Visitor.of(service.url());
        assertThat(routes("GET"))
                .filteredOn(path -> !path.startsWith("/sign-in") && !path.startsWith("/assets/"))
                .isNotEmpty()
                .allSatisfy(path -> assertThat(location(stranger.get(path))).startsWith("/sign-in"));
        assertThat(stranger.get("/sign-in/provider").status())
                .as("with no provider set")
                .isEqualTo(404);
        assertThat(stranger.page("/sign-in").select("#provider")).isEmpty();
        assertThat(routes("POST"))
                .filteredOn(path -> !path.equals("/sign-in"))
                .allSatisfy(path -> assertThat(location(stranger.post(path))).isEqualTo("/sign-in"));
    }

    @Test
    void signingInLeadsBackToThePageThatWasAskedFor() {
        Visitor visitor = Visitor.of(service.url());
        String asked = "/dependencies?q=%40acme/ui&malware=true";
        String next = visitor.page(location(visitor.get(asked)))
                .expectFirst("[name=next]")
                .val();
        assertThat(location(visitor.signIn(service.adminToken(), next))).isEqualTo(asked);
    }

    @Test
    void signingInNeverLeadsToAnotherSite() {
        assertThat(List.of(
                        "https://other.invalid",
                        "//other.invalid",
                        "//other",
                        "/\\other.invalid",
                        "/\t/other.invalid",
                        "/?a\r\nSet-Cookie: a=b",
                        "javascript:alert(1)"))
                .allSatisfy(next -> assertThat(
                                location(Visitor.of(service.url()).signIn(service.adminToken(), next)))
                        .isEqualTo("/"));
    }

    @Test
    void aWrongTokenOpensNoSessionAndIsNotEchoed() {
        Visitor visitor = Visitor.of(service.url());
        Reply reply = visitor.signIn("not-a-token", "");
        assertThat(reply.status()).isEqualTo(401);
        assertThat(reply.text()).contains("unknown or was revoked").doesNotContain("not-a-token");
        assertThat(location(visitor.get("/"))).isEqualTo("/sign-in");
    }

    @Test
    void theCookieIsHiddenFromScriptsAndSecureBehindHttps() {
        assertThat(sessionCookie(Visitor.of(service.url())))
                .startsWith("reflag_session=")
                .contains("; HttpOnly", "; SameSite=Lax")
                .doesNotContain("; Secure");
        Visitor proxied = Visitor.of(service.url()).sending("X-Forwarded-Proto", "https");
        assertThat(sessionCookie(proxied)).startsWith("__Host-reflag_session=").contains("; HttpOnly", "; Secure");
        assertThat(proxied.get("/").status()).isEqualTo(200);
    }

    @Test
    void everyPostNeedsTheProofOfItsOwnSession() {
        Visitor admin = Visitor.signedIn(service.api());
        String own = admin.csrfOn("/list");
        String foreign =
                Visitor.signedIn(service.api().withNewToken(null, "admin")).csrfOn("/list");
        Visitor elsewhere = admin.sending("Sec-Fetch-Site", "same-site");
        assertThat(routes("POST"))
                .contains("/sign-in", "/sign-out", "/move")
                .allSatisfy(path -> assertThat(List.of(
                                admin.post(path), admin.post(path, "csrf", foreign), elsewhere.post(path, "csrf", own)))
                        .allSatisfy(reply -> {
                            assertThat(reply.status()).isEqualTo(403);
                            assertThat(reply.text()).contains("sent from another site");
                        }));
        assertThat(location(admin.post("/operations/verify", "csrf", own))).startsWith("/change?id=");
    }

    @Test
    void aSignInFormFromAnotherBrowserIsRefused() {
        String foreign = Visitor.of(service.url()).csrfOn("/sign-in");
        Reply reply = Visitor.of(service.url()).post("/sign-in", "csrf", foreign, "token", service.adminToken());
        assertThat(reply.status()).isEqualTo(403);
        assertThat(reply.headers().allValues("Set-Cookie")).isEmpty();
    }

    @Test
    void aSessionWorksOnEveryNodeUntilItsTokenIsRevoked() {
        ApiClient reader = service.api().withNewToken(null, "read");
        Visitor visitor = Visitor.signedIn(reader);
        Visitor onOtherNode = visitor.at(service.startAnotherNode(Map.of()).url());
        Reply checked = onOtherNode.post("/list", "csrf", visitor.csrfOn("/list"), "list", "left-echo@1.0.0");
        assertThat(checked.status()).isEqualTo(200);

        List<String> ids = service.api().get("tokens").column("id");
        service.api().delete("tokens/" + ids.get(ids.size() - 1)).done();
        assertThat(location(visitor.get("/"))).isEqualTo("/sign-in");
        assertThat(location(onOtherNode.get("/"))).isEqualTo("/sign-in");
    }

    @Test
    void theCookieIsARandomSecretThatIsNotStoredAndDoesNotOpenTheApi() {
        Visitor visitor = Visitor.signedIn(service.api());
        String cookie = visitor.cookie("reflag_session");
        String secret = new String(Base64.getUrlDecoder().decode(cookie), StandardCharsets.UTF_8);

        assertThat(secret).hasSizeGreaterThanOrEqualTo(32).doesNotContain(service.adminToken());
        assertThat(Visitor.signedIn(service.api()).cookie("reflag_session")).isNotEqualTo(cookie);
        assertThat(Database.of(service).texts("SELECT s::text FROM browser_sessions s"))
                .isNotEmpty()
                .allSatisfy(row -> assertThat(row).doesNotContain(secret, cookie, service.adminToken()));
        assertThat(List.of(
                        visitor.get("/api/v1/status"),
                        service.api().as(secret).get("status"),
                        service.api().as(cookie).get("status"),
                        Visitor.of(service.url()).signIn(secret, "")))
                .extracting(Reply::status)
                .containsOnly(401);
    }

    @Test
    void signingOutEndsThatSessionEvenForACopyOfItsCookie() {
        for (ApiClient client : List.of(service.api(), service.api().withNewToken(null, "read"))) {
            Visitor visitor = Visitor.signedIn(client);
            Visitor copy = visitor.copy();
            Visitor otherBrowser = Visitor.signedIn(client);
            assertThat(copy.get("/list").status()).isEqualTo(200);

            visitor.submit("/sign-out");

            assertThat(location(visitor.get("/"))).isEqualTo("/sign-in");
            assertThat(location(copy.get("/"))).isEqualTo("/sign-in");
            assertThat(otherBrowser.get("/list").status()).isEqualTo(200);
        }
    }

    @Test
    void aSessionEndsAfterTwelveHours() {
        List<Visitor> visitors = List.of(
                Visitor.signedIn(service.api()), Visitor.signedIn(service.api().withNewToken(null, "read")));

        Database.of(service).execute("UPDATE browser_sessions SET expires_at = expires_at - interval '11 hours'");
        assertThat(visitors).extracting(each -> each.get("/list").status()).containsOnly(200);

        Database.of(service).execute("UPDATE browser_sessions SET expires_at = expires_at - interval '1 hour'");
        assertThat(visitors).extracting(each -> location(each.get("/"))).containsOnly("/sign-in");
    }

    @Test
    void changingTheAdminTokenEndsItsSessionsAlone() {
        Visitor admin = Visitor.signedIn(service.api());
        Visitor reader = Visitor.signedIn(service.api().withNewToken(null, "read"));

        URI changed = service.startAnotherNode(
                        Map.of("REFLAG_ROLE", "api", "REFLAG_ADMIN_TOKEN", "another-admin-token-that-is-long-enough"))
                .url();

        assertThat(location(admin.at(changed).get("/"))).isEqualTo("/sign-in");
        assertThat(reader.at(changed).get("/list").status()).isEqualTo(200);
    }

    @Test
    void pagesAndErrorsAllowNoInlineOrForeignCode() {
        Visitor visitor = Visitor.signedIn(service.api());
        assertThat(List.of("/sign-in", "/", "/dependencies", "/advisory?id=none", "/exposures?q=%00", "/nowhere"))
                .allSatisfy(address -> {
                    Reply reply = visitor.sending("Accept", "text/html").get(address);
                    assertThat(reply.headers()
                                    .firstValue("Content-Security-Policy")
                                    .orElseThrow())
                            .contains("default-src 'none'", "script-src 'self';", "frame-ancestors 'none'")
                            .doesNotContain("unsafe");
                    assertThat(Visitor.html(reply).select("h1")).hasSize(1);
                    assertThat(Visitor.html(reply).select("style, [style], script:not([src^=/assets/]), [^on]"))
                            .isEmpty();
                });
    }

    @Test
    void anOversizedFormIsRefusedByName() {
        Reply reply = Visitor.signedIn(service.api()).submit("/list", "list", "a".repeat(1 << 20));
        assertThat(reply.status()).isEqualTo(413);
        assertThat(reply.text()).contains("1 MB");
    }

    private static String sessionCookie(Visitor visitor) {
        return visitor.signIn(service.adminToken(), "")
                .headers()
                .firstValue("Set-Cookie")
                .orElseThrow();
    }

    private static List<String> routes(String method) {
        return Pages.routes(service.reflag(), null).stream()
                .filter(route -> route.method().name().equals(method))
                .map(Route::path)
                .toList();
    }
}
