package dev.reflag.web.oidc;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.oauth2.sdk.AuthorizationCode;
import com.nimbusds.oauth2.sdk.AuthorizationCodeGrant;
import com.nimbusds.oauth2.sdk.ErrorObject;
import com.nimbusds.oauth2.sdk.ParseException;
import com.nimbusds.oauth2.sdk.ResponseType;
import com.nimbusds.oauth2.sdk.Scope;
import com.nimbusds.oauth2.sdk.TokenRequest;
import com.nimbusds.oauth2.sdk.TokenResponse;
import com.nimbusds.oauth2.sdk.auth.ClientAuthenticationMethod;
import com.nimbusds.oauth2.sdk.auth.ClientSecretBasic;
import com.nimbusds.oauth2.sdk.auth.ClientSecretPost;
import com.nimbusds.oauth2.sdk.auth.Secret;
import com.nimbusds.oauth2.sdk.http.HTTPRequest;
import com.nimbusds.oauth2.sdk.http.HTTPResponse;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.oauth2.sdk.id.State;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import com.nimbusds.oauth2.sdk.pkce.CodeVerifier;
import com.nimbusds.openid.connect.sdk.AuthenticationRequest;
import com.nimbusds.openid.connect.sdk.Nonce;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponse;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponseParser;
import com.nimbusds.openid.connect.sdk.UserInfoRequest;
import com.nimbusds.openid.connect.sdk.UserInfoResponse;
import com.nimbusds.openid.connect.sdk.claims.ClaimsSet;
import com.nimbusds.openid.connect.sdk.claims.IDTokenClaimsSet;
import com.nimbusds.openid.connect.sdk.claims.UserInfo;
import com.nimbusds.openid.connect.sdk.op.OIDCProviderMetadata;
import com.nimbusds.openid.connect.sdk.token.OIDCTokens;
import dev.reflag.application.access.Hmac;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.access.Actor;
import dev.reflag.domain.access.Person;
import dev.reflag.web.http.Parameters;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The authorization code flow with PKCE. All that an attempt has to remember comes from one secret, which its browser
 * keeps, so any node can finish it.
 */
public final class IdentityProvider {
    private static final Logger LOG = LoggerFactory.getLogger(IdentityProvider.class);
    private static final int LONGEST_CAUSE = 300;

    private final OidcSettings settings;
    private final ClientID clientId;
    private final URI callback;
    private final Discovery discovery;

    /** Asks the provider nothing yet: while it is down, tokens still sign in. */
    public IdentityProvider(OidcSettings settings) {
        this.settings = settings;
        this.clientId = new ClientID(settings.clientId());
        this.callback = settings.site().resolve(OidcSettings.CALLBACK);
        this.discovery = new Discovery(settings);
    }

    /** Where an attempt starts: at the address that the provider sends people back to, or its cookie would not return. */
    public URI start() {
        return settings.site().resolve(OidcSettings.START);
    }

    /** Where to send the browser. */
    public URI loginPage(String secret) {
        OIDCProviderMetadata provider = discovery.provider().metadata();
        return new AuthenticationRequest.Builder(ResponseType.CODE, scope(provider), clientId, callback)
                .endpointURI(provider.getAuthorizationEndpointURI())
                .state(new State(derived(secret, "state")))
                .nonce(new Nonce(derived(secret, "nonce")))
                .codeChallenge(new CodeVerifier(derived(secret, "verifier")), CodeChallengeMethod.S256)
                .build()
                .toURI();
    }

    /**
     * @param answer what the browser has brought back
     * @throws Refusal unless the provider vouches for somebody, to this client, in this very attempt
     */
    public Person finish(String secret, Parameters answer) {
        byte[] state = Objects.requireNonNullElse(answer.text("state"), "").getBytes(StandardCharsets.UTF_8);
        if (!MessageDigest.isEqual(state, derived(secret, "state").getBytes(StandardCharsets.UTF_8))) {
            throw refused("its state is not that of the sign-in which this browser began last");
        }
        if (answer.text("error") != null) {
            throw refused(explain(new ErrorObject(
                    ErrorObject.removeIllegalChars(answer.text("error")),
                    ErrorObject.removeIllegalChars(answer.text("error_description")))));
        }
        String issuer = answer.text("iss");
        if (issuer != null && !issuer.equals(settings.issuer().toString())) {
            throw refused("it comes from another issuer");
        }
        Discovery.Provider provider = discovery.provider();
        try {
            OIDCTokens tokens = redeem(provider.metadata(), answer.required("code"), secret);
            IDTokenClaimsSet claims =
                    provider.validator().validate(tokens.getIDToken(), new Nonce(derived(secret, "nonce")));
            // Some providers, such as GitLab, name all of a person's groups only when they are asked.
            ClaimsSet details = claims.getClaim(settings.groupsClaim()) != null
                            || provider.metadata().getUserInfoEndpointURI() == null
                    ? claims
                    : userInfo(provider.metadata(), tokens, claims);
            return person(claims, details);
        } catch (BadJOSEException e) {
            throw refused("its ID token is not valid: " + e.getMessage());
        } catch (IOException | JOSEException | ParseException e) {
            throw Discovery.unusable(settings, e);
        }
    }

    private OIDCTokens redeem(OIDCProviderMetadata provider, String code, String secret)
            throws IOException, ParseException {
        AuthorizationCodeGrant grant = new AuthorizationCodeGrant(
                new AuthorizationCode(code), callback, new CodeVerifier(derived(secret, "verifier")));
        URI endpoint = provider.getTokenEndpointURI();
        List<ClientAuthenticationMethod> methods = provider.getTokenEndpointAuthMethods();
        String clientSecret = settings.clientSecret();
        TokenRequest.Builder request;
        if (clientSecret == null) {
            request = new TokenRequest.Builder(endpoint, clientId, grant);
        } else if (methods == null || methods.contains(ClientAuthenticationMethod.CLIENT_SECRET_BASIC)) {
            request = new TokenRequest.Builder(
                    endpoint, new ClientSecretBasic(clientId, new Secret(clientSecret)), grant);
        } else {
            request =
                    new TokenRequest.Builder(endpoint, new ClientSecretPost(clientId, new Secret(clientSecret)), grant);
        }
        TokenResponse response =
                OIDCTokenResponseParser.parse(send(request.build().toHTTPRequest()));
        if (!response.indicatesSuccess()) {
            throw refused(explain(response.toErrorResponse().getErrorObject()));
        }
        OIDCTokens tokens = ((OIDCTokenResponse) response.toSuccessResponse()).getOIDCTokens();
        if (tokens.getIDToken() == null) {
            throw refused("it has no ID token; the scopes must include openid");
        }
        return tokens;
    }

    private static UserInfo userInfo(OIDCProviderMetadata provider, OIDCTokens tokens, IDTokenClaimsSet claims)
            throws IOException, ParseException {
        UserInfoResponse response = UserInfoResponse.parse(
                send(new UserInfoRequest(provider.getUserInfoEndpointURI(), tokens.getAccessToken()).toHTTPRequest()));
        if (!response.indicatesSuccess()) {
            throw refused(explain(response.toErrorResponse().getErrorObject()));
        }
        UserInfo info = response.toSuccessResponse().getUserInfo();
        if (info == null || !info.getSubject().equals(claims.getSubject())) {
            throw refused("its user info is not plain JSON about the same person");
        }
        return info;
    }

    private Person person(IDTokenClaimsSet claims, ClaimsSet details) {
        String subject = claims.getSubject().getValue();
        String name = Stream.of("preferred_username", "email", "name")
                .flatMap(claim -> Stream.of(claims.getStringClaim(claim), details.getStringClaim(claim)))
                .filter(value -> value != null && !value.isBlank())
                .findFirst()
                .orElse(subject);
        Object groups = details.getClaim(settings.groupsClaim());
        return new Person(
                Actor.person(settings.issuer().toString(), subject, name),
                (groups instanceof List<?> list ? list.stream() : Stream.ofNullable(groups))
                        .map(String::valueOf)
                        .filter(group -> Text.storable(group, group.length()).equals(group))
                        .collect(Collectors.toSet()));
    }

    private Scope scope(OIDCProviderMetadata provider) {
        Scope scope = new Scope("openid");
        settings.scopes().forEach(scope::add);
        if (settings.scopes().isEmpty()) {
            scope.add("profile");
            scope.add("email");
            if (provider.getScopes() != null && provider.getScopes().contains("groups")) {
                scope.add("groups");
            }
        }
        return scope;
    }

    private static HTTPResponse send(HTTPRequest request) throws IOException {
        request.setConnectTimeout(Discovery.TIME_LIMIT_MILLIS);
        request.setReadTimeout(Discovery.TIME_LIMIT_MILLIS);
        request.setFollowRedirects(false);
        return request.send();
    }

    private static String derived(String secret, String purpose) {
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(
                        Hmac.sha256(secret.getBytes(StandardCharsets.UTF_8), purpose.getBytes(StandardCharsets.UTF_8)));
    }

    private static String explain(ErrorObject error) {
        return "the provider says " + Objects.requireNonNullElse(error.getCode(), "HTTP " + error.getHTTPStatusCode())
                + (error.getDescription() == null ? "" : " (" + error.getDescription() + ")");
    }

    private static Refusal refused(String cause) {
        String shown = Text.oneLine(cause, LONGEST_CAUSE);
        LOG.info("a sign-in through the provider was refused: {}", shown);
        return new Refusal(Refusal.Reason.UNAUTHENTICATED, "the provider's answer was refused: " + shown);
    }
}
