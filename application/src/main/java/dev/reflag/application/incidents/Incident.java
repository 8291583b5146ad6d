package dev.reflag.application.incidents;

import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.Family;
import dev.reflag.domain.incident.Involvement;
import dev.reflag.domain.incident.Tally;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * An advisory with its aliases, or a list, and how far the work on the projects that it has reached has got.
 *
 * @param id the oldest of its advisories. Any of their ids and aliases names it too
 * @param withdrawn whether all of them are
 * @param exposedNow projects that still have a flagged package, whatever their response says
 */
public record Incident(
        String id, List<String> advisories, String summary, boolean withdrawn, Tally projects, int exposedNow) {

    private static final Comparator<Incident> MOST_PRESSING_FIRST = Comparator.comparing(Incident::needsAttention)
            .thenComparing(incident -> incident.exposedNow() > 0)
            .thenComparingInt(incident -> incident.projects().unfinished())
            .reversed()
            .thenComparing(Incident::id);

    public boolean needsAttention() {
        return projects.unfinished() > 0 || exposedNow > 0;
    }

    /** The most pressing first. */
    static List<Incident> allOf(Tx tx, Involvements involvements) {
        Map<String, List<Involvement>> byIncident =
                involvements.all().stream().collect(Collectors.groupingBy(Involvement::incident));
        Map<String, Advisory> advisories = advisories(
                tx,
                byIncident.keySet().stream()
                        .flatMap(id -> involvements.familyOf(id).ids().stream())
                        .toList());
        return byIncident.entrySet().stream()
                .map(entry -> of(involvements.familyOf(entry.getKey()), advisories, entry.getValue()))
                .sorted(MOST_PRESSING_FIRST)
                .toList();
    }

    /** It need not have reached any project. */
    static Incident of(Tx tx, Family family, Collection<Involvement> projects) {
        return of(family, advisories(tx, family.ids()), projects);
    }

    private static Incident of(Family family, Map<String, Advisory> stored, Collection<Involvement> projects) {
        List<Advisory> advisories = family.ids().stream().map(stored::get).toList();
        return new Incident(
                family.ids().get(0),
                family.ids(),
                advisories.stream()
                        .map(advisory -> advisory.description().summary())
                        .filter(summary -> !summary.isBlank())
                        .findFirst()
                        .orElse(""),
                advisories.stream().allMatch(advisory -> advisory.withdrawn() != null),
                Tally.of(projects),
                (int) projects.stream().filter(Involvement::current).count());
    }

    private static Map<String, Advisory> advisories(Tx tx, List<String> ids) {
        return tx.advisories().find(ids).stream()
                .map(Advisories.Stored::advisory)
                .collect(Collectors.toMap(Advisory::id, Function.identity()));
    }
}
