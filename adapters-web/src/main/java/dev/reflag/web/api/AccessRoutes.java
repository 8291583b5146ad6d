package dev.reflag.web.api;

import dev.reflag.application.access.AuditLog;
import dev.reflag.application.access.RoleDesk;
import dev.reflag.application.work.Change;
import dev.reflag.domain.access.Role;
import dev.reflag.web.export.AuditExport;
import dev.reflag.web.http.Call;
import dev.reflag.web.search.Queries;
import java.io.IOException;
import java.util.List;

/** People's roles, and the audit trail. */
record AccessRoutes(AuditLog audit, RoleDesk roles) {
    void addTo(RouteTable table) {
        table.read("roles", List.of(), call -> Items.of(roles.list(call.caller())));
        table.post("roles", List.of(), this::grant);
        table.delete("roles/{id}", List.of(), call -> roles.revoke(call.caller(), call.id("role mapping")));
        table.list(
                "audit",
                Queries.AUDIT_PARAMETERS,
                Queries::audit,
                audit::find,
                (context, caller, query, format) -> AuditExport.answer(context, audit, caller, query, format));
    }

    private Change grant(Call call) throws IOException {
        JsonBody body = JsonBody.read(call, "provider_group", "group", "role");
        return roles.grant(
                call.caller(),
                body.required("provider_group"),
                body.path("group"),
                body.choice("role", Role.class, null));
    }
}
