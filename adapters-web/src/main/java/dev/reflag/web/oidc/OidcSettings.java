package dev.reflag.web.oidc;

import dev.reflag.domain.network.WebAddresses;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reflag's registration at an OpenID Connect provider.
 *
 * @param clientSecret none for a public client, which PKCE alone protects
 * @param site where people reach Reflag's pages
 * @param scopes none means {@code openid profile email}, and {@code groups} if the provider offers it
 * @param groupsClaim the claim that lists a person's groups
 */
public record OidcSettings(
        URI issuer, String clientId, @Nullable String clientSecret, URI site, List<String> scopes, String groupsClaim) {
    public static final String START = "/sign-in/provider";
    public static final String CALLBACK = "/sign-in/callback";

    public OidcSettings {
        scopes = List.copyOf(scopes);
        if (issuer.getHost() == null || !isProtected(issuer)) {
            throw new IllegalArgumentException("the issuer must be an https URL, unless it is on this machine");
        }
    }

    static boolean isProtected(URI url) {
        return "https".equals(url.getScheme()) || ("http".equals(url.getScheme()) && WebAddresses.isOnThisMachine(url));
    }

    @Override
    public String toString() {
        return issuer.toString();
    }
}
