package dev.reflag.forges;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import dev.reflag.application.forges.ForgeFailure;
import dev.reflag.domain.Refusal;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import org.jspecify.annotations.Nullable;

/** Turns a GitHub App's private key into tokens of one installation, which last an hour. */
final class GitHubApp {
    /** A clone that begins with a token has to end with it. */
    private static final Duration USED_FOR = Duration.ofMinutes(25);

    private final String appId;
    private final RSASSASigner signer;
    private final RestApi api;
    private @Nullable Grant grant;
    private Instant granted = Instant.EPOCH;

    record Grant(String token) {
        Grant {
            token = HttpForgeClients.checked(token);
        }

        @Override
        public String toString() {
            return "(a token)";
        }
    }

    record Installation(
            @JsonProperty(required = true) long id,
            HostedRepository.@Nullable Owner account,
            @Nullable String repositorySelection) {}

    GitHubApp(Transport transport, URI base, String appId, String privateKey) {
        this.appId = appId;
        this.signer = signerOf(privateKey);
        this.api = new RestApi(transport, base, "Authorization", () -> "Bearer " + assertion());
    }

    long installationIn(String organisation) {
        return api.get("/orgs/" + RestApi.encoded(organisation) + "/installation", Installation.class)
                .id();
    }

    /** An installation may have been given only some repositories. */
    boolean seesAllIn(long installation, String organisation) {
        Installation now = api.get("/app/installations/" + installation, Installation.class);
        return "all".equals(now.repositorySelection())
                && now.account() != null
                && now.account().login().equals(organisation);
    }

    synchronized String token(long installation) {
        if (grant == null || granted.plus(USED_FOR).isBefore(Instant.now())) {
            grant = api.post("/app/installations/" + installation + "/access_tokens", Grant.class);
            granted = Instant.now();
        }
        return grant.token();
    }

    private String assertion() {
        Instant now = Instant.now();
        // GitHub allows ten minutes, and advises a minute's margin for its clock.
        SignedJWT jwt = new SignedJWT(
                new JWSHeader(JWSAlgorithm.RS256),
                new JWTClaimsSet.Builder()
                        .issuer(appId)
                        .issueTime(Date.from(now.minusSeconds(60)))
                        .expirationTime(Date.from(now.plusSeconds(480)))
                        .build());
        try {
            jwt.sign(signer);
        } catch (JOSEException e) {
            throw new ForgeFailure("the App's private key cannot sign");
        }
        return jwt.serialize();
    }

    private static RSASSASigner signerOf(String pem) {
        try {
            return new RSASSASigner(JWK.parseFromPEMEncodedObjects(pem).toRSAKey());
        } catch (JOSEException | RuntimeException e) {
            throw Refusal.invalid(
                    "the App's key is no RSA private key in PEM form; give the whole .pem file that GitHub made");
        }
    }
}
