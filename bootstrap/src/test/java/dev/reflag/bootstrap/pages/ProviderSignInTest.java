package dev.reflag.bootstrap.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Ports;
import dev.reflag.bootstrap.testing.Reply;
import dev.reflag.bootstrap.testing.TestService;
import java.net.InetAddress;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import no.nav.security.mock.oauth2.MockOAuth2Server;
import no.nav.security.mock.oauth2.http.OAuth2HttpRequest;
import no.nav.security.mock.oauth2.http.OAuth2HttpResponse;
import no.nav.security.mock.oauth2.http.OAuth2HttpResponseKt;
import no.nav.security.mock.oauth2.http.Route;
import no.nav.security.mock.oauth2.token.DefaultOAuth2TokenCallback;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Sign-in against NAV's OpenID provider for tests, on loopback. It speaks the whole protocol and checks PKCE, and unlike
 * a provider in service it can be made to sign a wrong token.
 */
class ProviderSignInTest {
    private static final AtomicReference<String> NEXT_ID_TOKEN = new AtomicReference<>();

    private static MockOAuth2Server provider;
    private static TestService service;
    private static ApiClient api;

    private final Visitor visitor = Visitor.of(service.url());

    @BeforeAll
    static void start() {
        // Its own token endpoint cannot word an answer around an ID token that has expired.
        provider = new MockOAuth2Server(new Route() {
            @Override
            public boolean match(OAuth2HttpRequest request) {
                return NEXT_ID_TOKEN.get() != null
                        && request.getUrl().encodedPath().endsWith("/token");
            }

            @Override
            public OAuth2HttpResponse invoke(OAuth2HttpRequest request) {
                return OAuth2HttpResponseKt.json(
                        Map.of("token_type", "Bearer", "access_token", "a", "id_token", NEXT_ID_TOKEN.getAndSet(null)));
            }
        });
        provider.start(InetAddress.getLoopbackAddress(), 0);
        int port = Ports.free();
        service = TestService.start(Map.of(
                "REFLAG_PORT",
                String.valueOf(port),
                "REFLAG_PUBLIC_URL",
                "http://127.0.0.1:" + port,
                "REFLAG_OIDC_ISSUER",
                provider.issuerUrl("company").toString(),
                "REFLAG_OIDC_CLIENT_ID",
                "reflag",
                "REFLAG_OIDC_CLIENT_SECRET",
                "a-secret"));
        api = service.api();
        List.of("acme/shop/api", "acme/labs/app", "globex/app")
                .forEach(project -> api.upload(project, "pkg:npm/worm@6.6.6"));
        api.publish("MAL-1", "npm", "worm");
        api.post("roles", "{\"provider_group\": \"shop\", \"group\": \"acme/shop\", \"role\": \"write\"}")
                .done();
        api.post("roles", "{\"provider_group\": \"globex\", \"group\": \"globex\", \"role\": \"read\"}")
                .done();
    }

    @AfterAll
    static void stop() {
        service.close();
        provider.shutdown();
    }

    @Test
    void aPersonComesBackToTheirPageAndSeesTheirGroupAlone() {
        String loginPage =
                Visitor.location(visitor.get("/sign-in/provider?next=" + ApiClient.encode("/incident?id=MAL-1")));
        assertThat(loginPage).contains("code_challenge_method=S256", "response_type=code", "nonce=");
        String callback = logIn(loginPage, Map.of("groups", List.of("shop"), "preferred_username", "admin"));

        assertThat(Visitor.location(visitor.get(callback))).isEqualTo("/incident?id=MAL-1");

        assertThat(visitor.page("/incident?id=MAL-1").text())
                .contains("admin Write in acme/shop", "acme/shop/api")
                .doesNotContain("labs", "globex");
        assertThat(api.get("audit?group=acme/shop").text()).doesNotContain("subject-7");
        assertThat(api.get("audit").ok().at("/items/0/actor/id").asText())
                .isEqualTo("person:" + provider.issuerUrl("company") + "#subject-7");
        assertThat(Visitor.of(service.url()).get(callback).text()).contains("has not begun a sign-in");
    }

    @Test
    void aPersonWithTwoRolesActsInTheOneThatThePageNeeds() {
        Visitor.location(visitor.get(callbackWith(Map.of("groups", List.of("shop", "globex")))));

        Document incident = visitor.page("/incident?id=MAL-1");
        assertThat(incident.select("tbody").text()).contains("globex/app").doesNotContain("acme");
        assertThat(incident.select("#save")).isEmpty();
        for (String address : List.of("/", "/incidents", "/incident?id=MAL-1")) {
            assertThat(visitor.page(address).text())
                    .contains("1 incident needs work under your other role, write in acme/shop");
        }

        assertThat(visitor.page("/project?project=acme/shop/api")
                        .select(".account")
                        .text())
                .contains("Write in acme/shop");
        assertThat(visitor.page("/incident?id=MAL-1").select("#save")).hasSize(1);
        assertThat(visitor.page("/?as=admin-all").select(".account").text()).contains("Write in acme/shop");
        assertThat(visitor.submit("/tokens", "as", "admin-all", "name", "mine", "role", "admin")
                        .status())
                .isEqualTo(403);
        assertThat(visitor.get("/project?project=acme/labs/app").status()).isEqualTo(404);
    }

    @Test
    void anExpiredOrUnsignedTokenSignsNobodyInWhereAFreshOneDoes() {
        assertRefused(returnWithToken(-600, signed -> signed), 401, "Expired");
        assertRefused(
                returnWithToken(600, signed -> "eyJhbGciOiJub25lIn0." + signed.split("\\.")[1] + "."),
                401,
                "Signed ID token expected");
        assertRefused(returnWithToken(600, signed -> signed.replaceAll(".{8}$", "AAAAAAAA")), 401, "Invalid signature");

        assertThat(Visitor.location(returnWithToken(600, signed -> signed))).isEqualTo("/");
    }

    @ParameterizedTest
    @CsvSource({"iss, https://another.example, issuer", "aud, another-client, audience", "nonce, another-attempt, nonce"
    })
    void aWrongTokenSignsNobodyIn(String claim, String value, String cause) {
        assertRefused(visitor.get(callbackWith(Map.of("groups", List.of("shop"), claim, value))), 401, cause);
    }

    @Test
    void anotherAttemptsStateOrCodeSignsNobodyIn() {
        String theirs = logIn(
                Visitor.location(Visitor.of(service.url()).get("/sign-in/provider")),
                Map.of("groups", List.of("shop")));
        String state = parameter("state", Visitor.location(visitor.get("/sign-in/provider")));

        assertRefused(visitor.get(theirs), 401, "state");
        assertRefused(visitor.get(theirs.replaceAll("state=[^&]+", "")), 401, "state");
        assertRefused(visitor.get(theirs.replaceAll("state=[^&]+", "state=" + state)), 401, "pkce");
        assertRefused(visitor.get("/sign-in/callback?error=access_denied&state=" + state), 401, "access_denied");
    }

    @Test
    void somebodyWithNoMappingSeesNothingAndATokenStillSignsIn() {
        assertRefused(
                visitor.get(callbackWith(Map.of("groups", List.of("strangers")))),
                403,
                "in strangers, and none of these has a role");
        assertRefused(visitor.get(callbackWith(Map.of())), 403, "named no group");

        assertThat(Visitor.signedIn(api).page("/").select(".account").text()).contains("Admin in all groups");
    }

    private void assertRefused(Reply reply, int status, String cause) {
        assertThat(Visitor.html(reply).select("[role=alert]").text()).contains("You are not signed in", cause);
        assertThat(reply.status()).isEqualTo(status);
        assertThat(Visitor.location(visitor.get("/"))).isEqualTo("/sign-in");
    }

    private Reply returnWithToken(int seconds, UnaryOperator<String> edit) {
        String loginPage = Visitor.location(visitor.get("/sign-in/provider"));
        Map<String, Object> claims = Map.of("groups", List.of("shop"), "nonce", parameter("nonce", loginPage));
        NEXT_ID_TOKEN.set(edit.apply(provider.issueToken("company", "subject-7", "reflag", claims, seconds)
                .serialize()));
        return visitor.get("/sign-in/callback?code=any&state=" + parameter("state", loginPage));
    }

    private static String parameter(String name, String address) {
        return address.replaceAll(".*[?&]" + name + "=([^&]+).*", "$1");
    }

    private String callbackWith(Map<String, ?> claims) {
        return logIn(Visitor.location(visitor.get("/sign-in/provider")), claims);
    }

    /** Returns where the provider sends the browser back to. */
    private static String logIn(String loginPage, Map<String, ?> claims) {
        provider.enqueueCallback(new DefaultOAuth2TokenCallback("company", "subject-7", "JWT", null, claims));
        ApiClient http = new ApiClient(URI.create(loginPage), null);
        URI back = URI.create(http.send(HttpRequest.newBuilder(URI.create(loginPage)))
                .headers()
                .firstValue("Location")
                .orElseThrow());
        assertThat(back.getPort()).isEqualTo(service.url().getPort());
        return back.getRawPath() + "?" + back.getRawQuery();
    }
}
