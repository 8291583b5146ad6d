package dev.reflag.testforges;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.security.Signature;
import java.time.Instant;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** The part of GitHub's REST API that Reflag uses, below {@code /api/v3} as on an Enterprise Server, written from its OpenAPI description. */
public final class GitHubStandIn extends StandIn {
    private static final String INSTALLED = "ghs_of-the-installation";
    private static final String INSTALLATION = "/app/installations/7";

    private @Nullable App app;

    private record App(String id, PublicKey key, String organisation) {}

    public GitHubStandIn(int largestPage) throws IOException {
        super(largestPage);
    }

    /** On all of the organisation's repositories. */
    public synchronized void install(String appId, PublicKey key, String organisation) {
        app = new App(appId, key, organisation);
    }

    @Override
    public String kind() {
        return "github";
    }

    @Override
    boolean accepts(String token) {
        return super.accepts(token) || token.equals(INSTALLED);
    }

    @Override
    void api(Exchange exchange) throws IOException {
        String token = exchange.header("Authorization").replace("Bearer ", "");
        String route = exchange.path().replaceFirst("^/api/v3", "");
        App installed = app;
        if (installed != null && isSignedBy(installed, token)) {
            asApp(exchange, installed, route);
        } else if (!accepts(token)) {
            exchange.answer(401, Http.object().put("message", "Bad credentials"));
        } else if (installed != null && token.equals(INSTALLED) && route.equals("/installation/repositories")) {
            List<ObjectNode> all = of(token, installed.organisation());
            answerPage(
                    exchange,
                    all,
                    page -> Http.object().put("total_count", all.size()).set("repositories", page));
        } else if (route.equals("/user/repos")) {
            answerPage(exchange, visibleTo(token).map(this::repository).toList(), page -> page);
        } else if (route.startsWith("/orgs/") || route.startsWith("/user/")) {
            organisation(exchange, token, route);
        } else {
            Optional<Hosted> found = visibleTo(token)
                    .filter(each -> route.equals("/repos/" + each.path) || route.equals("/repositories/" + each.id))
                    .findAny();
            Long moved = formerPaths.get(route.replaceFirst("^/repos/", ""));
            if (found.isEmpty() && moved != null) {
                exchange.answer(301, "", "Location", url() + "/api/v3/repositories/" + moved);
            } else {
                answerOne(exchange, found.map(this::repository));
            }
        }
    }

    @Override
    void tellOfPush(Hosted repository, URI target, String secret) {
        String body = Http.object()
                .put("ref", "refs/heads/main")
                .set("repository", repository(repository))
                .toString();
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(secret.getBytes(StandardCharsets.UTF_8), "HmacSHA256"));
            Http.send(
                    "POST",
                    target,
                    body,
                    "X-GitHub-Event",
                    "push",
                    "X-Hub-Signature-256",
                    "sha256=" + HexFormat.of().formatHex(mac.doFinal(body.getBytes(StandardCharsets.UTF_8))));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private void asApp(Exchange exchange, App installed, String route) throws IOException {
        if (route.equals(INSTALLATION + "/access_tokens")
                && exchange.http().getRequestMethod().equals("POST")) {
            exchange.answer(
                    201,
                    Http.object()
                            .put("token", INSTALLED)
                            .put("expires_at", Instant.now().plusSeconds(3_600).toString()));
        } else {
            ObjectNode installation = Http.object()
                    .put("id", 7)
                    .put("repository_selection", "all")
                    .set("account", owner(installed.organisation()));
            answerOne(
                    exchange,
                    Optional.of(installation)
                            .filter(any -> route.equals(INSTALLATION)
                                    || route.equals("/orgs/" + installed.organisation() + "/installation")));
        }
    }

    private void organisation(Exchange exchange, String token, String route) throws IOException {
        Optional<String> name = groups.keySet().stream()
                .filter(each -> isWithin(route, "/orgs/" + each) || route.equals("/user/" + groups.get(each)))
                .findAny();
        if (name.isPresent() && route.endsWith("/repos")) {
            answerPage(exchange, of(token, name.get()), page -> page);
        } else {
            answerOne(
                    exchange,
                    name.map(found -> token.equals(GUEST)
                            ? owner(found).put("public_repos", 0)
                            : owner(found)
                                    .put("public_repos", 0)
                                    .put("total_private_repos", of(token, found).size())));
        }
    }

    private static boolean isSignedBy(App installed, String jwt) throws IOException {
        String[] parts = jwt.split("\\.", -1);
        if (parts.length != 3) {
            return false;
        }
        JsonNode claims = Http.JSON.readTree(Base64.getUrlDecoder().decode(parts[1]));
        long now = Instant.now().getEpochSecond();
        try {
            Signature rs256 = Signature.getInstance("SHA256withRSA");
            rs256.initVerify(installed.key());
            rs256.update((parts[0] + "." + parts[1]).getBytes(StandardCharsets.US_ASCII));
            return rs256.verify(Base64.getUrlDecoder().decode(parts[2]))
                    && claims.path("iss").asText().equals(installed.id())
                    && claims.path("iat").asLong() <= now
                    && claims.path("exp").asLong() > now
                    && claims.path("exp").asLong() <= now + 600;
        } catch (GeneralSecurityException e) {
            return false;
        }
    }

    private List<ObjectNode> of(String token, String organisation) {
        return visibleTo(token)
                .filter(each -> each.owner().equals(organisation))
                .map(this::repository)
                .toList();
    }

    private ObjectNode owner(String name) {
        return Http.object().put("id", groups.get(name)).put("login", name).put("type", "Organization");
    }

    private ObjectNode repository(Hosted repository) {
        return Http.object()
                .put("id", repository.id)
                .put("name", repository.name())
                .put("full_name", repository.path)
                .put("default_branch", repository.defaultBranch)
                .put("archived", repository.archived)
                .put("size", 10)
                .put(
                        "pushed_at",
                        Instant.parse("2024-01-01T00:00:00Z")
                                .plusSeconds(repository.pushes)
                                .toString())
                .put("clone_url", "http://forge.invalid/" + repository.path + ".git")
                .set("owner", owner(repository.owner()));
    }
}
