package dev.reflag.web.pages.admin;

import dev.reflag.application.access.AuditLog;
import dev.reflag.domain.Slice;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.audit.AuditEntry;
import dev.reflag.web.export.AuditExport;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Paging;
import dev.reflag.web.pages.site.Visit;
import dev.reflag.web.search.Queries;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who did what, newest first. */
public record AuditPage(Slice<AuditEntry> entries, @Nullable String error) implements Page {
    @Override
    public String template() {
        return "admin/audit.jte";
    }

    /** Answers the requests for this page. */
    public record Controller(AuditLog log) {
        public void show(Visit visit) {
            visit.caller().require(Role.ADMIN, "reading the audit trail");
            visit.attempt(
                    () -> visit.show(new AuditPage(
                            log.find(visit.caller(), Queries.audit(visit.given()), visit.text("cursor"), Paging.ROWS),
                            null)),
                    error -> new AuditPage(new Slice<>(0, List.of(), null), error));
        }

        public void export(Visit visit) {
            AuditExport.answer(
                    visit.context(), log, visit.caller(), Queries.audit(visit.given()), visit.exportFormat());
        }
    }
}
