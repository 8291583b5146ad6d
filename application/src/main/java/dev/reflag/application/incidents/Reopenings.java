package dev.reflag.application.incidents;

import dev.reflag.application.store.Exposures;
import dev.reflag.domain.incident.Footprint;
import dev.reflag.domain.incident.Involvement;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Tells when responses were reopened: when Reflag learnt of the first exposure that they had not closed. */
final class Reopenings {
    private Reopenings() {}

    /** By project id, for those that stand reopened. One whose exposure has only turned out longer has no such time. */
    static Map<Long, Instant> of(List<Involvement> involvements, Supplier<List<Exposures.Timing>> exposures) {
        Map<Long, Footprint> closed = involvements.stream()
                .filter(Involvement::reopened)
                .collect(Collectors.toMap(
                        Involvement::projectId,
                        each -> Objects.requireNonNull(each.answer()).closed()));
        return closed.isEmpty()
                ? Map.of()
                : exposures.get().stream()
                        .filter(each -> closed.containsKey(each.projectId())
                                && !closed.get(each.projectId()).covers(each.refId(), each.flags()))
                        .collect(Collectors.toMap(
                                Exposures.Timing::projectId,
                                Exposures.Timing::detected,
                                BinaryOperator.minBy(Comparator.<Instant>naturalOrder())));
    }
}
