package dev.reflag.web.api;

import dev.reflag.application.forges.ForgeDesk;
import dev.reflag.application.forges.ForgeHooks;
import dev.reflag.application.forges.ForgeSync;
import dev.reflag.application.store.Forges;
import dev.reflag.application.work.Change;
import dev.reflag.domain.forge.ForgeAddress;
import dev.reflag.domain.forge.Reading;
import dev.reflag.domain.network.WebAddresses;
import dev.reflag.web.http.BodyLimit;
import dev.reflag.web.http.Call;
import dev.reflag.web.http.Parameters;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Connected forges, their repositories' coverage, and their hooks. */
final class ForgeRoutes {
    private static final int USUAL_PAGE = 100;

    private final ForgeDesk desk;
    private final ForgeHooks hooks;

    ForgeRoutes(ForgeSync forges) {
        this.desk = forges.desk();
        this.hooks = forges.hooks();
    }

    record RepositoryPage(
            long total,
            List<ForgeDesk.Entry> items,
            @Nullable String next) {}

    void addTo(RouteTable table) {
        table.post("forges", List.of(), this::add);
        table.read("forges", List.of(), call -> Items.of(desk.list(call.caller())));
        table.delete("forges/{id}", List.of(), call -> desk.remove(call.caller(), call.id("forge")));
        table.post("forges/{id}/sync", List.of(), call -> desk.sync(call.caller(), call.id("forge")));
        table.post("forges/{id}/secrets", List.of(), this::setSecrets);
        table.read("forges/{id}/repositories", List.of("state", "cursor", "limit"), this::repositories);
        table.withoutToken(HandlerType.POST, "forges/{id}/hook", this::hook);
    }

    private Change add(Call call) throws IOException {
        call.caller().requireInstanceAdmin("connecting a forge");
        JsonBody body =
                JsonBody.read(call, "kind", "url", "token", "root", "group", "allow_private", "app_id", "hook_secret");
        ForgeAddress address = new ForgeAddress(
                body.choice("kind", ForgeAddress.Kind.class, null),
                WebAddresses.parse(ForgeAddress.SUBJECT, body.required("url")),
                body.text("root"),
                null,
                body.truth("allow_private", false),
                body.text("app_id"));
        return desk.add(
                call.caller(),
                new ForgeDesk.Request(address, body.path("group"), body.required("token"), body.text("hook_secret")));
    }

    private Change setSecrets(Call call) throws IOException {
        JsonBody body = JsonBody.read(call, "token", "hook_secret");
        return desk.setSecrets(call.caller(), call.id("forge"), body.text("token"), body.text("hook_secret"));
    }

    private RepositoryPage repositories(Call call) {
        Parameters given = call.parameters();
        int offset = given.number("cursor", 0, Integer.MAX_VALUE, 0);
        Forges.Some<ForgeDesk.Entry> page = desk.repositories(
                call.caller(),
                call.id("forge"),
                given.choice("state", Reading.State.class),
                offset,
                given.number("limit", 1, ForgeDesk.MAX_PAGE, USUAL_PAGE));
        long next = (long) offset + page.items().size();
        return new RepositoryPage(page.total(), page.items(), next < page.total() ? Long.toString(next) : null);
    }

    private void hook(Context context) throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        BodyLimit.JSON.copy(context, body);
        hooks.receive(Call.id("forge", context.pathParam("id")), context::header, body.toByteArray());
        context.status(HttpStatus.NO_CONTENT);
    }
}
