package dev.reflag.web.oidc;

import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.oauth2.sdk.GeneralException;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.oauth2.sdk.id.Issuer;
import com.nimbusds.openid.connect.sdk.op.OIDCProviderMetadata;
import com.nimbusds.openid.connect.sdk.validators.IDTokenValidator;
import dev.reflag.domain.Text;
import dev.reflag.domain.Unavailable;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Asks the provider for its endpoints and keys, and keeps the answer for a while. */
final class Discovery {
    static final int TIME_LIMIT_MILLIS = 5_000;

    private static final Logger LOG = LoggerFactory.getLogger(Discovery.class);
    private static final Duration KEPT = Duration.ofMinutes(10);
    private static final int LARGEST_KEY_SET = 1 << 20;

    private final OidcSettings settings;
    private volatile @Nullable Provider known;

    record Provider(OIDCProviderMetadata metadata, IDTokenValidator validator, Instant asked) {}

    Discovery(OidcSettings settings) {
        this.settings = settings;
    }

    Provider provider() {
        Provider provider = known;
        if (provider == null || provider.asked().plus(KEPT).isBefore(Instant.now())) {
            try {
                provider = ask();
            } catch (IOException | GeneralException e) {
                throw unusable(settings, e);
            }
            known = provider;
        }
        return provider;
    }

    static Unavailable unusable(OidcSettings settings, Exception cause) {
        String message = "the identity provider " + settings + " cannot be used: "
                + Text.oneLine(String.valueOf(cause.getMessage()), 300);
        LOG.warn(message);
        return new Unavailable(message);
    }

    private Provider ask() throws IOException, GeneralException {
        Issuer issuer = new Issuer(settings.issuer());
        OIDCProviderMetadata metadata = OIDCProviderMetadata.resolve(issuer, TIME_LIMIT_MILLIS, TIME_LIMIT_MILLIS);
        boolean safe = Stream.of(
                                metadata.getAuthorizationEndpointURI(),
                                metadata.getTokenEndpointURI(),
                                metadata.getJWKSetURI())
                        .allMatch(endpoint -> endpoint != null && OidcSettings.isProtected(endpoint))
                && Stream.ofNullable(metadata.getUserInfoEndpointURI()).allMatch(OidcSettings::isProtected);
        if (!safe) {
            throw new GeneralException("one of its endpoints is missing, or is not https");
        }
        // Only signatures by its published keys count: none by the client's own secret, and no unsigned token.
        IDTokenValidator validator = new IDTokenValidator(
                issuer,
                new ClientID(settings.clientId()),
                new JWSVerificationKeySelector<>(
                        JWSAlgorithm.Family.SIGNATURE,
                        JWKSourceBuilder.create(
                                        metadata.getJWKSetURI().toURL(),
                                        new DefaultResourceRetriever(
                                                TIME_LIMIT_MILLIS, TIME_LIMIT_MILLIS, LARGEST_KEY_SET))
                                .refreshAheadCache(false)
                                .build()),
                null);
        return new Provider(metadata, validator, Instant.now());
    }
}
