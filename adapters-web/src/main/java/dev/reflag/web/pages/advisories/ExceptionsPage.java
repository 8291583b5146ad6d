package dev.reflag.web.pages.advisories;

import dev.reflag.application.advisories.ExemptionDesk;
import dev.reflag.application.work.Change;
import dev.reflag.web.pages.site.Link;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Visit;
import java.util.List;

/** The exceptions that were made within the caller's group. */
public record ExceptionsPage(List<ExemptionDesk.Listing> exceptions) implements Page {

    @Override
    public String template() {
        return "advisories/exceptions.jte";
    }

    /** Answers the requests for this page. */
    public record Controller(ExemptionDesk exemptions) {
        public void show(Visit visit) {
            visit.show(new ExceptionsPage(exemptions.list(visit.caller())));
        }

        public void revoke(Visit visit) {
            Change change = exemptions.revoke(visit.caller(), visit.id("exception"));
            String advisory = visit.text("advisory");
            visit.proceed(change, advisory == null ? Link.to("/exceptions") : Link.advisory(advisory));
        }
    }
}
