package dev.reflag.application.incidents;

import dev.reflag.application.matching.Families;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Responses;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.advisory.Family;
import dev.reflag.domain.incident.Footprint;
import dev.reflag.domain.incident.Involvement;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Joins the exposures with the responses, by incident and project. No incident is stored, so none can lag behind. */
final class Involvements {
    static final Comparator<Involvement> ORDER = Comparator.comparing(Involvement::incident)
            .thenComparing(Involvement::project)
            .thenComparingLong(Involvement::projectId);

    private final Families families;
    private final Map<Key, Involvement> found = new HashMap<>();

    private record Key(String incident, long projectId) {}

    private Involvements(Families families) {
        this.families = families;
    }

    /** The filter must ask for current and past exposures, without the excepted ones. */
    static Involvements of(Tx tx, Exposures.Stored advisories, Exposures.Filter filter) {
        List<Exposures.Reach> reaches = tx.exposures().reaches(advisories, filter);
        List<Responses.Latest> responses = tx.responses().latest(advisories, filter);
        Set<String> named = Stream.concat(
                        reaches.stream().map(Exposures.Reach::advisory),
                        responses.stream().map(Responses.Latest::advisory))
                .collect(Collectors.toSet());
        Involvements all = new Involvements(Families.of(tx, named));
        Map<String, String> incidents = named.stream()
                .collect(Collectors.toMap(
                        Function.identity(),
                        advisory -> all.familyOf(advisory).ids().get(0)));
        reaches.forEach(reach -> all.add(new Involvement(
                Objects.requireNonNull(incidents.get(reach.advisory())),
                reach.projectId(),
                reach.project(),
                reach.deleted(),
                reach.current(),
                reach.footprint(),
                null)));
        responses.forEach(latest -> all.add(new Involvement(
                Objects.requireNonNull(incidents.get(latest.advisory())),
                latest.projectId(),
                latest.project(),
                latest.deleted(),
                false,
                Footprint.NONE,
                latest.answer())));
        return all;
    }

    /** In no order. */
    Collection<Involvement> all() {
        return found.values();
    }

    Family familyOf(String advisory) {
        return families.get(advisory);
    }

    private void add(Involvement part) {
        found.merge(new Key(part.incident(), part.projectId()), part, Involvements::joined);
    }

    private static Involvement joined(Involvement one, Involvement other) {
        return new Involvement(
                one.incident(),
                one.projectId(),
                one.project(),
                one.deleted(),
                one.current() || other.current(),
                other.exposures().isEmpty() ? one.exposures() : one.exposures().plus(other.exposures()),
                Stream.of(one.answer(), other.answer())
                        .filter(Objects::nonNull)
                        .reduce(Involvement.Answer::plus)
                        .orElse(null));
    }
}
