package dev.reflag.web.pages.admin;

import dev.reflag.application.access.RoleDesk;
import dev.reflag.web.pages.site.Link;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Visit;
import java.util.List;

/** Which of the identity provider's groups have which role, and the form for another. */
public record RolesPage(List<RoleDesk.Listing> mappings, Form form) implements Page {
    private static final List<String> FIELDS = List.of("provider_group", "role", "group");

    @Override
    public String template() {
        return "admin/roles.jte";
    }

    /** Answers the requests for this page. */
    public record Controller(RoleDesk roles) {
        public void show(Visit visit) {
            visit.show(new RolesPage(roles.list(visit.caller()), Form.of(visit, FIELDS)));
        }

        public void grant(Visit visit) {
            visit.attempt(
                    () -> visit.proceed(
                            () -> roles.grant(
                                    visit.caller(),
                                    visit.entered("provider_group"),
                                    Form.groupOf(visit),
                                    Form.roleOf(visit)),
                            Link.to("/roles")),
                    error -> new RolesPage(
                            roles.list(visit.caller()), Form.of(visit, FIELDS).refused(error)));
        }

        public void revoke(Visit visit) {
            visit.proceed(() -> roles.revoke(visit.caller(), visit.id("id")), Link.to("/roles"));
        }
    }
}
