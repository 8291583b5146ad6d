package dev.reflag.forges;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.application.access.Hmac;
import dev.reflag.application.forges.ForgeClients;
import dev.reflag.domain.forge.ForgeAddress;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks and reads the hooks. Gitea sends GitHub's headers too. */
final class Hooks {
    private Hooks() {}

    static Optional<ForgeClients.Hint> read(
            ForgeAddress.Kind kind, String secret, Function<String, @Nullable String> headers, byte[] body) {
        boolean gitLab = kind == ForgeAddress.Kind.GITLAB;
        String proof = Objects.requireNonNullElse(headers.apply(gitLab ? "X-Gitlab-Token" : "X-Hub-Signature-256"), "");
        if (!MessageDigest.isEqual(bytes(proof), bytes(gitLab ? secret : signature(secret, body)))) {
            return Optional.empty();
        }
        try {
            JsonNode event = RestApi.JSON.readTree(body);
            boolean push = gitLab
                    ? Set.of("push", "repository_update")
                            .contains(event.path("event_name")
                                    .asText(event.path("object_kind").asText()))
                    : Set.of("push", "create", "delete").contains(String.valueOf(headers.apply("X-GitHub-Event")));
            JsonNode id = gitLab ? event.path("project_id") : event.at("/repository/id");
            return Optional.of(new ForgeClients.Hint(push && id.isIntegralNumber() ? id.longValue() : null));
        } catch (IOException notJson) {
            return Optional.of(new ForgeClients.Hint(null));
        }
    }

    private static String signature(String secret, byte[] body) {
        return "sha256=" + HexFormat.of().formatHex(Hmac.sha256(bytes(secret), body));
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
