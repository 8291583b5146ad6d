package dev.reflag.application.incidents;

import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.exposure.HistoryDoubts;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.store.Audit;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Responses;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Circumstances;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.advisory.Family;
import dev.reflag.domain.incident.Involvement;
import dev.reflag.domain.incident.Response;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.domain.verdict.Verdict;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the report on an incident. */
public final class IncidentReports {
    private final Store store;
    private final Doubts doubts;
    private final MemoryBudget memory;

    public IncidentReports(Store store, Doubts doubts, MemoryBudget memory) {
        this.store = store;
        this.doubts = doubts;
        this.memory = memory;
    }

    /** @param exposures the first of {@code total}, the excepted ones included */
    public record WithExposures(IncidentReport report, List<Exposure> exposures, long total) {}

    public WithExposures of(Caller caller, String advisory, @Nullable TreePath group, int exposures) {
        Selection selection = Selection.of(advisory, group);
        return memory.forRows(
                store,
                exposures,
                most -> store.read(tx -> {
                    IncidentReport report = report(tx, caller, selection);
                    ExposureReport.Query query = withExcepted(selection);
                    Exposures.Found found = tx.exposures()
                            .find(
                                    ExposureReport.matches(tx, query),
                                    ExposureReport.filter(tx, caller, query),
                                    null,
                                    most);
                    return new WithExposures(report, found.items(), found.total());
                }));
    }

    /**
     * With every exposure. The readers run within a transaction, so they must not wait for a client.
     *
     * @param reader takes the report, and gives the reader of its exposures
     */
    public void read(
            Caller caller,
            String advisory,
            @Nullable TreePath group,
            Function<IncidentReport, Consumer<Exposure>> reader) {
        Selection selection = Selection.of(advisory, group);
        store.read(tx -> {
            Consumer<Exposure> exposures = reader.apply(report(tx, caller, selection));
            ExposureReport.Query query = withExcepted(selection);
            tx.exposures()
                    .forEach(ExposureReport.matches(tx, query), ExposureReport.filter(tx, caller, query), exposures);
            return true;
        });
    }

    private IncidentReport report(Tx tx, Caller caller, Selection selection) {
        Instant now = tx.now();
        Family family = selection.family(tx);
        Exposures.Stored advisories = Exposures.Stored.of(family.ids());
        Exposures.Filter filter = ExposureReport.filter(tx, caller, selection.exposures());
        List<Involvement> involvements = selection.among(Involvements.of(tx, advisories, filter));
        List<Exposures.Timing> timings = tx.exposures().timings(advisories, filter);
        Map<Long, List<Exposures.Timing>> byProject =
                timings.stream().collect(Collectors.groupingBy(Exposures.Timing::projectId));

        Map<Long, Instant> reopened = Reopenings.of(involvements, () -> timings);
        List<Responses.Reopening> reopenings = new ArrayList<>(tx.responses().reopenings(advisories, filter));
        List<IncidentReport.Entry> projects = new ArrayList<>();
        for (ProjectResponse each : ProjectResponse.allOf(tx, involvements)) {
            List<Exposures.Timing> own =
                    byProject.getOrDefault(each.involvement().projectId(), List.of());
            Response response = each.response();
            Instant resolved = response != null && each.involvement().state().isClosed() ? response.since() : null;
            projects.add(new IncidentReport.Entry(each, IncidentReport.Times.of(own, resolved)));
            Optional.ofNullable(reopened.get(each.involvement().projectId()))
                    .ifPresent(at -> reopenings.add(
                            new Responses.Reopening(at, each.involvement().project())));
        }
        IncidentReport.Times whole = IncidentReport.Times.of(timings, lastResolved(projects));
        IncidentTimeline timeline = new IncidentTimeline();
        timeline.addAdvisories(tx, family);
        timeline.addReopenings(reopenings);
        timeline.addExposures(whole, projects);
        timeline.addResponses(tx.responses().history(advisories, filter));

        // Nobody knows when the package was first to be had, so all of each project's past counts.
        Doubts.Caveats caveats = doubts.ofExposures(
                caller,
                new ExposureReport.Query(
                        selection.group(),
                        null,
                        null,
                        selection.advisory(),
                        null,
                        false,
                        new Circumstances(null, now, null, null, null)));
        return new IncidentReport(
                now,
                selection.group() != null
                        ? selection.group().toString()
                        : Audit.Place.of(tx.tree(), caller.scope()).path(),
                Incident.of(tx, family, involvements),
                whole,
                timeline.events(),
                projects,
                caveats.doubts(),
                filter.scope().projectId() == null
                        ? unchecked(tx, caller, selection.group(), filter.scope())
                        : List.of(),
                caveats.excepted());
    }

    /** One doubt of each kind for each project. */
    private List<IncidentReport.Unchecked> unchecked(Tx tx, Caller caller, @Nullable TreePath group, Scope scope) {
        List<IncidentReport.Unchecked> unchecked = new ArrayList<>();
        for (Doubts.Standing standing : doubts.byProject(caller, group)) {
            Set<Verdict.Code> said = EnumSet.noneOf(Verdict.Code.class);
            standing.doubts().stream()
                    .filter(doubt -> said.add(doubt.code()))
                    .forEachOrdered(doubt -> unchecked.add(new IncidentReport.Unchecked(
                            standing.project().path().toString(), doubt)));
        }
        HistoryDoubts.byDoubt(tx, scope, Circumstances.ANY)
                .forEach((doubt, paths) ->
                        paths.forEach(path -> unchecked.add(new IncidentReport.Unchecked(path, doubt))));
        return unchecked;
    }

    private static @Nullable Instant lastResolved(List<IncidentReport.Entry> projects) {
        return projects.stream()
                        .allMatch(entry -> entry.times().resolved() != null
                                && !entry.response().involvement().current())
                ? projects.stream()
                        .map(entry -> entry.times().resolved())
                        .max(Comparator.naturalOrder())
                        .orElse(null)
                : null;
    }

    private static ExposureReport.Query withExcepted(Selection selection) {
        return new ExposureReport.Query(selection.group(), null, null, selection.advisory(), null, true);
    }
}
