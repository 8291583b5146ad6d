package dev.reflag.web.export;

import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.incidents.ProjectResponse;
import dev.reflag.domain.incident.Contact;
import dev.reflag.domain.incident.Involvement;
import dev.reflag.domain.incident.Response;
import dev.reflag.web.export.ExportFormat.Column;
import io.javalin.http.Context;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A project's response, as the API shows and exports it.
 *
 * @param by the name of who wrote it last
 * @param byId their id, as in the audit trail
 */
public record ResponseView(
        String incident,
        String project,
        Response.State state,
        @Nullable String assignee,
        @Nullable String note,
        @Nullable String link,
        @Nullable String by,
        @Nullable Instant at,
        @Nullable String byId,
        boolean reopened,
        Involvement.Presence exposure,
        boolean deleted,
        @Nullable String owner) {

    private static final List<Column<ResponseView>> COLUMNS = List.of(
            new Column<>("incident", ResponseView::incident),
            new Column<>("project", ResponseView::project),
            new Column<>("state", ResponseView::state),
            new Column<>("assignee", ResponseView::assignee),
            new Column<>("note", ResponseView::note),
            new Column<>("link", ResponseView::link),
            new Column<>("by", ResponseView::by),
            new Column<>("at", ResponseView::at),
            new Column<>("by_id", ResponseView::byId),
            new Column<>("reopened", ResponseView::reopened),
            new Column<>("exposure", ResponseView::exposure),
            new Column<>("deleted", ResponseView::deleted),
            new Column<>("owner", ResponseView::owner));

    public static ResponseView of(ProjectResponse found) {
        Involvement involvement = found.involvement();
        Response response = found.response();
        Contact owner = found.owner();
        return new ResponseView(
                involvement.incident(),
                involvement.project(),
                involvement.state(),
                found.notes().assignee(),
                found.notes().note(),
                found.notes().link(),
                response == null ? null : response.by().name(),
                response == null ? null : response.at(),
                response == null ? null : response.by().id(),
                involvement.reopened(),
                involvement.presence(),
                involvement.deleted(),
                owner == null ? null : owner.email());
    }

    public static void export(
            Context context, Doubts.Caveats caveats, ExportFormat format, Consumer<Consumer<ProjectResponse>> reading) {
        Exports.addDoubts(context, caveats);
        Exports.spooled(context, "responses", format, COLUMNS, rows -> reading.accept(found -> rows.accept(of(found))));
    }
}
