package dev.reflag.web.export;

import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.incidents.Incident;
import dev.reflag.web.export.ExportFormat.Column;
import io.javalin.http.Context;
import java.util.List;

/** Every incident, with its counts. */
public final class IncidentExport {
    private static final List<Column<Incident>> COLUMNS = List.of(
            new Column<>("id", Incident::id),
            new Column<>("advisories", Incident::advisories),
            new Column<>("summary", Incident::summary),
            new Column<>("withdrawn", Incident::withdrawn),
            new Column<>("open", incident -> incident.projects().open()),
            new Column<>("investigating", incident -> incident.projects().investigating()),
            new Column<>("resolved", incident -> incident.projects().resolved()),
            new Column<>("not_affected", incident -> incident.projects().notAffected()),
            new Column<>("exposed_now", Incident::exposedNow));

    private IncidentExport() {}

    public static void answer(Context context, Doubts.Caveats caveats, List<Incident> incidents, ExportFormat format) {
        Exports.addDoubts(context, caveats);
        Exports.spooled(context, "incidents", format, COLUMNS, incidents::forEach);
    }
}
