package dev.reflag.web.api;

import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.incidents.Incident;
import dev.reflag.application.incidents.IncidentBoard;
import dev.reflag.application.incidents.IncidentReports;
import dev.reflag.application.incidents.ProjectResponse;
import dev.reflag.application.incidents.ResponseDesk;
import dev.reflag.application.incidents.Selection;
import dev.reflag.application.work.Change;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Slice;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.incident.Notes;
import dev.reflag.domain.incident.Response;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.domain.verdict.Doubt;
import dev.reflag.web.export.ExportFormat;
import dev.reflag.web.export.IncidentExport;
import dev.reflag.web.export.ReportExport;
import dev.reflag.web.export.ResponseView;
import dev.reflag.web.http.Call;
import dev.reflag.web.http.Parameters;
import dev.reflag.web.search.Queries;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Incidents, their responses and their reports. */
record IncidentRoutes(Doubts doubts, IncidentBoard board, IncidentReports reports, ResponseDesk desk) {
    record Found<T>(long total, List<T> items, @Nullable String next, List<Doubt> doubts) {}

    void addTo(RouteTable table) {
        table.list(
                "incidents",
                List.of("group", "project", "advisory"),
                IncidentRoutes::selection,
                this::incidents,
                this::exportIncidents);
        table.download("incidents/report", List.of("advisory", "group", "format"), this::report);
        table.list(
                "responses",
                Queries.RESPONSE_PARAMETERS,
                IncidentRoutes::selection,
                this::responses,
                this::exportResponses);
        table.post("responses", List.of(), this::respond);
    }

    private static Selection selection(Parameters given) {
        return Queries.responses(given, "advisory");
    }

    private Record incidents(Caller caller, Selection selection, @Nullable String cursor, int limit) {
        List<Doubt> found = doubts.ofExposures(caller, selection.exposures()).doubts();
        Slice<Incident> page = Slice.of(board.overview(caller, selection).incidents(), cursor, limit);
        return new Found<>(page.total(), page.items(), page.next(), found);
    }

    private void exportIncidents(Context context, Caller caller, Selection selection, ExportFormat format) {
        IncidentExport.answer(
                context,
                doubts.ofExposures(caller, selection.exposures()),
                board.overview(caller, selection).incidents(),
                format);
    }

    private Record responses(Caller caller, Selection selection, @Nullable String cursor, int limit) {
        List<Doubt> found = doubts.ofExposures(caller, selection.exposures()).doubts();
        Slice<ProjectResponse> page = board.responses(caller, selection, cursor, limit);
        return new Found<>(
                page.total(), page.items().stream().map(ResponseView::of).toList(), page.next(), found);
    }

    private void exportResponses(Context context, Caller caller, Selection selection, ExportFormat format) {
        ResponseView.export(
                context,
                doubts.ofExposures(caller, selection.exposures()),
                format,
                rows -> board.forEach(caller, selection, rows));
    }

    private void report(Call call) {
        Parameters given = call.parameters();
        ReportExport.answer(
                call.context(),
                reports,
                call.caller(),
                given.required("advisory").strip(),
                given.path("group"),
                ExportFormat.requested(given).orElse(ExportFormat.CSV));
    }

    private Change respond(Call call) throws IOException {
        JsonBody body = JsonBody.read(
                call, "advisory", "project", "projects", "group", "only", "state", "assignee", "note", "link");
        Set<TreePath> projects = body.paths("projects");
        if (Stream.of(body.path("project"), body.path("group"), projects.isEmpty() ? null : projects)
                        .filter(Objects::nonNull)
                        .count()
                != 1) {
            throw Refusal.invalid("give exactly one of the fields 'project', 'projects' and 'group'");
        }
        return desk.respond(
                call.caller(),
                new ResponseDesk.Request(
                        new Selection(
                                body.required("advisory").strip(),
                                body.path("group"),
                                body.path("project"),
                                state(body, "only"),
                                null),
                        new ResponseDesk.Choice(projects, Set.of()),
                        state(body, "state"),
                        new Notes.Edit(body.edit("assignee"), body.edit("note"), body.edit("link")),
                        null));
    }

    private static Response.@Nullable State state(JsonBody body, String name) {
        return body.text(name) == null ? null : body.choice(name, Response.State.class, null);
    }
}
