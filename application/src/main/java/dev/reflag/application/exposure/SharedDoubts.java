package dev.reflag.application.exposure;

import dev.reflag.domain.verdict.Doubt;
import dev.reflag.domain.verdict.Verdict;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Gathers the doubts of many refs, so that each is said once, with one place as its example and a count of the rest. */
final class SharedDoubts {
    private final Map<Topic, Example> examples =
            new TreeMap<>(Comparator.comparing(Topic::code).thenComparing(Topic::detail));

    private record Topic(Verdict.Code code, String detail) {}

    private record Example(Doubt doubt, String place, long count) {}

    /** @param refs how many have these doubts */
    void add(String place, List<Doubt> doubts, long refs) {
        Map<Topic, Doubt> distinct = new HashMap<>();
        // Each ecosystem that is not covered needs a remedy of its own.
        doubts.forEach(doubt -> distinct.putIfAbsent(
                new Topic(doubt.code(), doubt.code() == Verdict.Code.UNCOVERED_ECOSYSTEM ? doubt.message() : ""),
                doubt));
        distinct.forEach((topic, doubt) -> examples.merge(
                topic,
                new Example(doubt, place, refs),
                (first, more) -> new Example(first.doubt(), first.place(), first.count() + more.count())));
    }

    List<Doubt> list() {
        return examples.values().stream()
                .map(example -> locate(example.doubt(), example.place(), example.count()))
                .toList();
    }

    static Doubt locate(Doubt doubt, String place, long count) {
        return new Doubt(
                doubt.code(), place + (count > 1 ? ", and " + (count - 1) + " more" : "") + ": " + doubt.message());
    }
}
