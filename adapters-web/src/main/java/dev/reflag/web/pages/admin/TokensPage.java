package dev.reflag.web.pages.admin;

import dev.reflag.application.access.TokenOffice;
import dev.reflag.web.pages.site.Link;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Visit;
import java.time.LocalTime;
import java.util.List;
import java.util.Optional;

/** The tokens, and the form for another. */
public record TokensPage(List<TokenOffice.Listing> tokens, Form form) implements Page {
    private static final List<String> FIELDS = List.of("name", "role", "group", "expires");

    @Override
    public String template() {
        return "admin/tokens.jte";
    }

    /** Answers the requests for this page. */
    public record Controller(TokenOffice tokens) {
        public void show(Visit visit) {
            visit.show(page(visit, Form.of(visit, FIELDS)));
        }

        public void issue(Visit visit) {
            visit.attempt(
                    () -> {
                        Optional<TokenOffice.Issued> issued = visit.issue(
                                () -> tokens.issue(
                                        visit.caller(),
                                        visit.entered("name"),
                                        Form.groupOf(visit),
                                        Form.roleOf(visit),
                                        visit.given().timeOrDay("expires", LocalTime.MIN)),
                                TokenOffice.Issued::change);
                        visit.show(page(visit, Form.showing(issued.map(TokenOffice.Issued::secret))));
                    },
                    error -> page(visit, Form.of(visit, FIELDS).refused(error)));
        }

        public void revoke(Visit visit) {
            visit.proceed(() -> tokens.revoke(visit.caller(), visit.id("id")), Link.to("/tokens"));
        }

        private TokensPage page(Visit visit, Form form) {
            return new TokensPage(tokens.list(visit.caller()), form);
        }
    }
}
