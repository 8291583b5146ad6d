package dev.reflag.web.pages.admin;

import dev.reflag.application.tree.Directory;
import dev.reflag.application.webhooks.Owners;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.incident.Contact;
import dev.reflag.web.pages.site.Link;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Visit;
import java.util.List;

/** The contacts, and the form for another. */
public record OwnersPage(List<Owners.Listing> owners, Form form) implements Page {
    private static final List<String> FIELDS = List.of("path", "email", "name");

    @Override
    public String template() {
        return "admin/owners.jte";
    }

    /** Answers the requests for this page. */
    public record Controller(Directory directory, Owners owners) {
        public void show(Visit visit) {
            visit.show(page(visit, Form.of(visit, FIELDS)));
        }

        public void set(Visit visit) {
            visit.attempt(
                    () -> visit.proceed(
                            () -> owners.set(
                                    visit.caller(),
                                    visit.target(directory, "path"),
                                    new Contact(visit.entered("email"), visit.text("name"))),
                            Link.to("/owners")),
                    error -> page(visit, Form.of(visit, FIELDS).refused(error)));
        }

        public void remove(Visit visit) {
            visit.proceed(() -> owners.remove(visit.caller(), visit.target(directory, "path")), Link.to("/owners"));
        }

        private OwnersPage page(Visit visit, Form form) {
            visit.caller().require(Role.ADMIN, "managing owners");
            return new OwnersPage(owners.list(visit.caller()), form);
        }
    }
}
