package dev.reflag.web.pages.advisories;

import dev.reflag.application.advisories.Catalogue;
import dev.reflag.application.advisories.ExemptionDesk;
import dev.reflag.application.tree.Directory;
import dev.reflag.application.tree.Target;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.web.pages.site.Link;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Visit;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes an exception to one advisory. The fields hold what was entered, or what the link here suggested. */
public record ExceptionForm(
        String advisory,
        String path,
        String ecosystem,
        String name,
        String version,
        String reason,
        String expires,
        @Nullable String error)
        implements Page {
    private static final int SUGGESTED_DAYS = 30;

    @Override
    public String template() {
        return "advisories/exception.jte";
    }

    private ExemptionDesk.Request request(Target target) {
        if (ecosystem.isEmpty() != name.isEmpty()) {
            throw Refusal.invalid("give both the package's ecosystem and its name, or neither");
        }
        return new ExemptionDesk.Request(
                target.kind() == Target.Kind.GROUP ? target.path() : null,
                target.kind() == Target.Kind.PROJECT ? target.path() : null,
                advisory,
                name.isEmpty() ? null : PackageId.of(Ecosystem.purlTypeOf(ecosystem), name),
                version.isEmpty() ? null : version,
                reason,
                expiry());
    }

    private Instant expiry() {
        try {
            return LocalDate.parse(expires).atStartOfDay(ZoneOffset.UTC).toInstant();
        } catch (DateTimeParseException e) {
            throw Refusal.invalid("the expiry must be a date such as 2030-01-31");
        }
    }

    /** Answers the requests for this page. */
    public record Controller(Catalogue catalogue, Directory directory, ExemptionDesk exemptions) {
        public void show(Visit visit) {
            visit.caller().require(Role.ADMIN, "making an exception");
            visit.show(of(visit, null));
        }

        public void submit(Visit visit) {
            visit.caller().require(Role.ADMIN, "making an exception");
            ExceptionForm form = of(visit, null);
            try {
                visit.proceed(
                        () -> exemptions.make(visit.caller(), form.request(visit.target(directory, "path"))),
                        Link.advisory(form.advisory()));
            } catch (Refusal refusal) {
                visit.refuse(refusal, of(visit, refusal.getMessage()));
            }
        }

        private ExceptionForm of(Visit visit, @Nullable String error) {
            String suggested =
                    LocalDate.now(ZoneOffset.UTC).plusDays(SUGGESTED_DAYS).toString();
            return new ExceptionForm(
                    catalogue
                            .get(visit.caller(), visit.entered("advisory"))
                            .advisory()
                            .id(),
                    visit.entered("path"),
                    visit.entered("ecosystem"),
                    visit.entered("name"),
                    visit.entered("version"),
                    visit.entered("reason"),
                    Objects.requireNonNullElse(visit.text("expires"), suggested),
                    error);
        }
    }
}
