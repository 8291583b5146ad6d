package dev.reflag.web.export;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.incidents.Incident;
import dev.reflag.application.incidents.IncidentReport;
import dev.reflag.application.incidents.IncidentReports;
import dev.reflag.domain.access.Actor;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.incident.Response;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.domain.verdict.Doubt;
import dev.reflag.web.export.ExportFormat.Column;
import dev.reflag.web.http.Json;
import io.javalin.http.Context;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An incident's report as one table, whose first column says what a row is about. */
public final class ReportExport {
    private static final List<Column<Line>> COLUMNS = List.of(
            new Column<>("record", Line::record),
            new Column<>("incident", Line::incident),
            new Column<>("project", Line::project),
            new Column<>("at", Line::at),
            new Column<>("what", Line::what),
            new Column<>("state", Line::state),
            times("exposed_from", Times::exposedFrom),
            times("exposed_until", Times::exposedUntil),
            times("detected", Times::detected),
            times("resolved", Times::resolved),
            times("seconds_to_detect", Times::secondsToDetect),
            times("seconds_to_resolve", Times::secondsToResolve),
            column("by", Line::by, Actor::name),
            column("by_id", Line::by, Actor::id),
            column("owner", Line::response, ResponseView::owner),
            column("assignee", Line::response, ResponseView::assignee),
            column("note", Line::response, ResponseView::note),
            column("link", Line::response, ResponseView::link),
            column("ref", Line::exposure, Exposure::ref),
            column("source", Line::exposure, Exposure::source),
            column("ecosystem", Line::exposure, Exposure::ecosystem),
            column("name", Line::exposure, Exposure::name),
            column("version", Line::exposure, Exposure::version),
            column("path", Line::exposure, Exposure::path),
            column("dev", Line::exposure, Exposure::dev),
            column("first_commit", Line::exposure, Exposure::firstCommit),
            column("removed_commit", Line::exposure, Exposure::removedCommit));

    private ReportExport() {}

    enum Kind {
        INCIDENT,
        EVENT,
        RESPONSE,
        UNCHECKED,
        EXPOSURE
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Times(
            @Nullable Instant exposedFrom,
            @Nullable Instant exposedUntil,
            @Nullable Instant detected,
            @Nullable Instant resolved,
            @Nullable Long secondsToDetect,
            @Nullable Long secondsToResolve) {
        static Times of(IncidentReport.Times times) {
            return new Times(
                    times.exposedFrom(),
                    times.exposedUntil(),
                    times.detected(),
                    times.resolved(),
                    seconds(times.toDetect()),
                    seconds(times.toResolve()));
        }

        private static @Nullable Long seconds(@Nullable Duration span) {
            return span == null ? null : span.toSeconds();
        }
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Line(
            Kind record,
            String incident,
            @Nullable String project,
            @Nullable Instant at,
            @Nullable String what,
            @Nullable Enum<?> state,
            @Nullable Times times,
            @Nullable Actor by,
            @Nullable ResponseView response,
            @Nullable Exposure exposure) {}

    public static void answer(
            Context context,
            IncidentReports reports,
            Caller caller,
            String advisory,
            @Nullable TreePath group,
            ExportFormat format) {
        Exports.spooled(
                context,
                "incident-report",
                format,
                COLUMNS,
                rows -> reports.read(caller, advisory, group, report -> {
                    Exports.addDoubts(context, new Doubts.Caveats(report.doubts(), report.excepted()));
                    lines(report).forEach(rows);
                    return exposure -> rows.accept(line(report.incident().id(), exposure));
                }));
    }

    private static Stream<Line> lines(IncidentReport report) {
        Incident incident = report.incident();
        String id = incident.id();
        String what = String.join(", ", incident.advisories()) + " in "
                + Objects.requireNonNullElse(report.scope(), "all groups") + ": " + incident.summary();
        Response.State state = incident.needsAttention() ? Response.State.OPEN : Response.State.RESOLVED;
        return Stream.of(
                        Stream.of(new Line(
                                Kind.INCIDENT,
                                id,
                                null,
                                report.made(),
                                what,
                                incident.projects().total() == 0 ? null : state,
                                Times.of(report.times()),
                                null,
                                null,
                                null)),
                        report.timeline().stream()
                                .map(event -> new Line(
                                        Kind.EVENT,
                                        id,
                                        null,
                                        event.at(),
                                        event.what(),
                                        null,
                                        null,
                                        event.by(),
                                        null,
                                        null)),
                        report.projects().stream().map(ReportExport::line),
                        report.doubts().stream().map(doubt -> line(id, null, doubt)),
                        report.unchecked().stream().map(each -> line(id, each.project(), each.doubt())))
                .flatMap(Function.identity());
    }

    private static Line line(IncidentReport.Entry entry) {
        ResponseView view = ResponseView.of(entry.response());
        Response response = entry.response().response();
        return new Line(
                Kind.RESPONSE,
                view.incident(),
                view.project(),
                view.at(),
                Json.label(view.exposure())
                        + (view.reopened() ? ", reopened" : "")
                        + (view.deleted() ? ", deleted" : ""),
                view.state(),
                Times.of(entry.times()),
                response == null ? null : response.by(),
                view,
                null);
    }

    private static Line line(String incident, @Nullable String project, Doubt doubt) {
        return new Line(Kind.UNCHECKED, incident, project, null, doubt.message(), doubt.code(), null, null, null, null);
    }

    private static Line line(String incident, Exposure exposure) {
        return new Line(
                Kind.EXPOSURE,
                incident,
                exposure.project(),
                null,
                Json.label(exposure.match()) + (exposure.excepted() ? ", excepted" : ""),
                exposure.state(),
                new Times(exposure.firstSeen(), exposure.removedAt(), null, null, null, null),
                null,
                null,
                exposure);
    }

    private static Column<Line> times(String name, Function<Times, @Nullable Object> value) {
        return column(name, Line::times, value);
    }

    private static <P> Column<Line> column(
            String name, Function<Line, @Nullable P> part, Function<P, @Nullable Object> value) {
        return new Column<>(
                name, line -> Optional.ofNullable(part.apply(line)).map(value).orElse(null));
    }
}
