package dev.reflag.web.api;

import dev.reflag.application.access.TokenOffice;
import dev.reflag.application.work.Result;
import dev.reflag.domain.access.Role;
import dev.reflag.web.http.Call;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.util.List;

/** Issuing, listing and revoking tokens. */
final class TokenRoutes {
    private final TokenOffice tokens;

    TokenRoutes(TokenOffice tokens) {
        this.tokens = tokens;
    }

    /** The stored change has the id alone. */
    record IssuedToken(String id, String token) {}

    void addTo(RouteTable table) {
        table.change(
                HandlerType.POST,
                "tokens",
                List.of(),
                this::issue,
                TokenOffice.Issued::change,
                (issued, latest) ->
                        ChangeView.of(latest, new IssuedToken(((Result.Saved) latest.result()).id(), issued.secret())));
        table.read("tokens", List.of(), call -> Items.of(tokens.list(call.caller())));
        table.delete("tokens/{id}", List.of(), call -> tokens.revoke(call.caller(), call.id("token")));
    }

    private TokenOffice.Issued issue(Call call) throws IOException {
        JsonBody body = JsonBody.read(call, "name", "group", "role", "expires");
        Role role = body.choice("role", Role.class, null);
        return tokens.issue(
                call.caller(),
                body.required("name"),
                body.path("group"),
                role,
                body.text("expires") == null ? null : body.time("expires"));
    }
}
