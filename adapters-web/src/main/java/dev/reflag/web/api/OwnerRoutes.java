package dev.reflag.web.api;

import dev.reflag.application.tree.Target;
import dev.reflag.application.webhooks.Owners;
import dev.reflag.application.work.Change;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.incident.Contact;
import dev.reflag.web.http.Call;
import dev.reflag.web.http.Parameters;
import java.io.IOException;
import java.util.List;

/** The contacts of groups and projects. */
record OwnerRoutes(Owners owners) {
    void addTo(RouteTable table) {
        table.read("owners", List.of(), call -> Items.of(owners.list(call.caller())));
        table.post("owners", List.of(), this::set);
        table.delete(
                "owners", List.of("group", "project"), call -> owners.remove(call.caller(), target(call.parameters())));
    }

    private Change set(Call call) throws IOException {
        JsonBody body = JsonBody.read(call, "group", "project", "email", "name");
        return owners.set(call.caller(), body.target(), new Contact(body.required("email"), body.text("name")));
    }

    private static Target target(Parameters given) {
        if ((given.text("group") == null) == (given.text("project") == null)) {
            throw Refusal.invalid("give exactly one of the query parameters 'project' and 'group'");
        }
        return given.text("group") != null
                ? Target.group(given.requiredPath("group"))
                : Target.project(given.requiredPath("project"));
    }
}
