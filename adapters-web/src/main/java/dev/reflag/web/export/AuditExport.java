package dev.reflag.web.export;

import dev.reflag.application.access.AuditLog;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.audit.AuditEntry;
import dev.reflag.web.export.ExportFormat.Column;
import io.javalin.http.Context;
import java.util.List;

/** Every row of the audit trail that passes a filter. */
public final class AuditExport {
    private static final List<Column<AuditEntry>> COLUMNS = List.of(
            new Column<>("at", AuditEntry::at),
            new Column<>("actor_id", entry -> entry.actor().id()),
            new Column<>("actor_name", entry -> entry.actor().name()),
            new Column<>("action", AuditEntry::action),
            new Column<>("subject", AuditEntry::subject),
            new Column<>("detail", AuditEntry::detail),
            new Column<>("path", AuditEntry::path));

    private AuditExport() {}

    public static void answer(Context context, AuditLog log, Caller caller, AuditLog.Query query, ExportFormat format) {
        Exports.spooled(context, "audit", format, COLUMNS, rows -> log.forEach(caller, query, rows));
    }
}
