package dev.reflag.application.webhooks;

import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Webhooks;
import dev.reflag.domain.incident.Footprint;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Which exposures are worth a mail. People read it, so it tells of a project once: a further branch with the same
 * malware is no news while the work on it is open, and nothing is that somebody has closed.
 */
final class MailNews {
    private MailNews() {}

    /** @param told what the mailbox knew before, and still stands */
    static List<Exposures.Sighting> among(
            Territory territory,
            List<String> family,
            List<Exposures.Sighting> found,
            List<Webhooks.NotifiedExposure> told) {
        if (found.isEmpty()) {
            return found;
        }
        Map<Long, Footprint> closed = new HashMap<>();
        territory.scopes().stream()
                .flatMap(scope ->
                        territory
                                .tx()
                                .responses()
                                .latest(Exposures.Stored.of(family), Difference.standingIn(scope))
                                .stream())
                .forEach(latest ->
                        closed.merge(latest.projectId(), latest.answer().closed(), Footprint::plus));
        Set<Alert> given = told.stream()
                .filter(each -> !closed.getOrDefault(each.projectId(), Footprint.NONE)
                        .covers(each.refId(), each.hit().match().flags()))
                .map(each -> new Alert(each.projectId(), each.hit().match().flags()))
                .collect(Collectors.toSet());
        return found.stream()
                .filter(each -> !closed.getOrDefault(each.projectId(), Footprint.NONE)
                        .covers(each.refId(), each.hit().match().flags()))
                .filter(each -> !given.contains(new Alert(each.projectId(), true))
                        && !given.contains(
                                new Alert(each.projectId(), each.hit().match().flags())))
                .toList();
    }

    /** @param certain false if the mail only said that a version cannot be compared */
    private record Alert(long projectId, boolean certain) {}
}
