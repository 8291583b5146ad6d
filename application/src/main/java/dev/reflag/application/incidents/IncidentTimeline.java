package dev.reflag.application.incidents;

import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Responses;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.advisory.Family;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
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

    /** One event for all that an advisory or an upload has reopened at once. */
    void addReopenings(List<Responses.Reopening> reopenings) {
        reopenings.stream()
                .collect(Collectors.groupingBy(
                        Responses.Reopening::at, Collectors.mapping(Responses.Reopening::project, Collectors.toList())))
                .forEach((at, paths) ->
                        add(at, "A new exposure reopened " + projects(Collections.min(paths), paths.size())));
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
