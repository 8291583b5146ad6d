package dev.reflag.web.pages.advisories;

import dev.reflag.application.advisories.ExemptionDesk;
import dev.reflag.web.pages.site.Link;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Visit;
import java.util.List;

/** The exceptions that apply within the caller's group. */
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

            String advisory = visit.text("advisory");
            visit.proceed(
                    () -> exemptions.revoke(visit.caller(), visit.id("exception")),
                    advisory == null ? Link.to("/exceptions") : Link.advisory(advisory));
        }
    }
}
