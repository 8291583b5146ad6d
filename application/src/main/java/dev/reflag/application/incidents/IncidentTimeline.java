package dev.reflag.application.incidents;

import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Responses;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.advisory.Family;
import dev.reflag.domain.incident.Involvement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Puts an incident's advisories, exposures and responses in the order of their times. */
final class IncidentTimeline {
    private final List<IncidentReport.Event> events = new ArrayList<>();

    List<IncidentReport.Event> events() {
        return events.stream()
                .sorted(Comparator.comparing(IncidentReport.Event::at))
                .toList();
    }

    void addAdvisories(Tx tx, Family family) {
        for (Advisories.Stored stored : tx.advisories().find(family.ids())) {
            String id = stored.advisory().id();
            add(stored.advisory().description().published(), id + " was published");
            tx.advisories().timeline(id).stream()
                    .filter(entry -> entry.step() != Advisories.Step.EDITED)
                    .forEach(entry ->
                            add(entry.at(), id + " was " + entry.step().name().toLowerCase(Locale.ROOT)));
        }
    }

    void addExposures(IncidentReport.Times whole, List<IncidentReport.Entry> projects) {
        addFirst(projects, IncidentReport.Times::exposedFrom, whole.exposedFrom(), "The first exposure began in ");
        addFirst(projects, IncidentReport.Times::detected, whole.detected(), "Reflag first detected it in ");
        addFirst(projects, IncidentReport.Times::exposedUntil, whole.exposedUntil(), "The last exposure ended in ");
    }

    /** @param exposures the project's own */
    void addReopening(Involvement project, List<Exposures.Timing> exposures) {
        Involvement.Answer answer = project.answer();
        if (answer != null && project.reopened()) {
            exposures.stream()
                    .filter(each -> !answer.closed().covers(each.refId(), each.flags()))
                    .map(Exposures.Timing::detected)
                    .min(Comparator.naturalOrder())
                    .ifPresent(at -> add(at, "A new exposure reopened " + project.project()));
        }
    }

    void addResponses(List<Responses.Batch> history) {
        history.forEach(batch -> events.add(new IncidentReport.Event(
                batch.at(),
                projects(batch.project(), batch.projects()) + ": "
                        + batch.notes().describe(batch.state()),
                batch.by())));
    }

    private void addFirst(
            List<IncidentReport.Entry> projects,
            Function<IncidentReport.Times, @Nullable Instant> time,
            @Nullable Instant at,
            String what) {
        List<String> paths = projects.stream()
                .filter(entry -> at != null && at.equals(time.apply(entry.times())))
                .map(entry -> entry.response().involvement().project())
                .toList();
        if (!paths.isEmpty()) {
            add(at, what + projects(paths.get(0), paths.size()));
        }
    }

    private void add(@Nullable Instant at, String what) {
        if (at != null) {
            events.add(new IncidentReport.Event(at, what, null));
        }
    }

    private static String projects(String first, int count) {
        return count == 1 ? first : first + " and " + (count - 1) + " more";
    }
}
