package dev.reflag.application.history;

import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.history.Scan;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers what a scan finds into batches that fit in a request and a short transaction. */
final class ScanBatches {
    private static final int MOST_DEPENDENCIES = 10_000;

    /** What a line with a tip, or a gap, costs the store beyond its dependencies. */
    private static final int OVERHEAD = 200;

    private final String defaultRef;
    private final Consumer<Scan.Batch> store;
    private final Map<String, List<Scan.Line>> files = new LinkedHashMap<>();
    private final List<Scan.Gap> gaps = new ArrayList<>();
    private long weight;

    ScanBatches(String defaultRef, Consumer<Scan.Batch> store) {
        this.defaultRef = defaultRef;
        this.store = store;
    }

    /** A long line goes in parts. The tip has the newest stays and those from the base with it, which it bears on. */
    void add(String source, Scan.Line line) {
        List<Scan.Stay> past = line.past();
        int older = Math.max(0, past.size() - MOST_DEPENDENCIES);
        Map<Boolean, List<Scan.Stay>> withTip = IntStream.range(0, past.size())
                .boxed()
                .collect(Collectors.partitioningBy(
                        i -> i >= older || past.get(i).first() == null,
                        Collectors.mapping(past::get, Collectors.toList())));
        addPart(
                source,
                new Scan.Line(line.ref(), line.base(), line.side(), withTip.getOrDefault(true, List.of()), line.tip()));
        new BatchPlanner(MOST_DEPENDENCIES)
                .batches(withTip.getOrDefault(false, List.of()))
                .forEach(stays -> addPart(source, new Scan.Line(line.ref(), null, line.side(), stays, null)));
    }

    void add(Scan.Gap gap) {
        makeRoom(OVERHEAD);
        gaps.add(gap);
    }

    void end(Scan.End end) {
        send(end);
    }

    private void addPart(String source, Scan.Line line) {
        if (line.tip() != null || !line.past().isEmpty()) {
            makeRoom(line.dependencies().count() + (line.side() ? 0 : OVERHEAD));
            files.computeIfAbsent(source, first -> new ArrayList<>()).add(line);
        }
    }

    private void makeRoom(long needed) {
        if (weight > 0 && weight + needed > MOST_DEPENDENCIES) {
            send(null);
        }
        weight += needed;
    }

    private void send(Scan.@Nullable End end) {
        store.accept(new Scan.Batch(
                defaultRef,
                files.entrySet().stream()
                        .map(file -> new Scan.File(file.getKey(), file.getValue()))
                        .toList(),
                gaps,
                end));
        files.clear();
        gaps.clear();
        weight = 0;
    }
}
