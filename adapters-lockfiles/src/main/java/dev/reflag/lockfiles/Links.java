package dev.reflag.lockfiles;

import dev.reflag.domain.Allowance;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.DependencyGraph;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Resolves the entries' references, which shows what is missing, what production needs and who pulls in whom. */
final class Links {
    private static final int EDGE_OVERHEAD = 40;
    private static final String ADVICE = ", so the file is cut off or out of date: lock again";

    private final String type;
    private final List<Entry> entries;
    private final GraphRules rules;
    private final Allowance memory;
    private final Notes notes;
    private final DependencyGraph graph;
    private final List<List<Entry>> needs = new ArrayList<>();
    private final List<Entry> developmentNeeds = new ArrayList<>();
    private final BitSet production = new BitSet();
    private final BitSet reached = new BitSet();
    private boolean whole = true;

    Links(String type, List<Entry> entries, GraphRules rules, Allowance memory, Notes notes) {
        this.type = type;
        this.entries = entries;
        this.rules = rules;
        this.memory = memory;
        this.notes = notes;
        graph = new DependencyGraph(memory);
        entries.forEach(entry -> graph.node(Integer.toString(entry.node)));
        entries.forEach(this::resolve);
        spread(entries.stream().filter(entry -> entry.root).toList(), production);
        reached.or(production);
        spread(developmentNeeds, reached);
        if (rules.connected()) {
            entries.stream()
                    .filter(entry -> !isReached(entry) && !entry.source.isLocal())
                    .findFirst()
                    .ifPresent(entry -> notes.gap("line " + entry.line + ": nothing needs this package" + ADVICE));
        }
    }

    boolean isReached(Entry entry) {
        return reached.get(entry.node);
    }

    @Nullable
    Boolean dev(Entry entry) {
        if (entry.dev != null || !rules.tellsDevelopment()) {
            return entry.dev;
        }
        if (production.get(entry.node)) {
            return false;
        }
        // A package that is missing may be the one through which production needs it.
        return (whole && isReached(entry)) ? Boolean.TRUE : null;
    }

    /** What any package of the project's own needs counts as a direct dependency. */
    List<List<String>> paths(Dependency[] packages) {
        List<Integer> own = entries.stream()
                .filter(entry -> entry.source.isLocal())
                .map(entry -> entry.node)
                .toList();
        return graph.shortestPaths(own, packages);
    }

    private void resolve(Entry entry) {
        List<Entry> needed = entry.references.isEmpty() ? List.of() : new ArrayList<>(entry.references.size());
        for (Reference reference : entry.references) {
            List<Entry> targets = entry.scope.find(reference.key());
            if (targets.isEmpty() && reference.fallback() != null) {
                targets = entry.scope.find(reference.fallback());
            }
            if (targets.isEmpty() && reference.need() != Need.OPTIONAL) {
                reportMissing(entry, reference);
            }
            memory.spend((long) EDGE_OVERHEAD * targets.size());
            for (Entry target : targets) {
                graph.addEdge(entry.node, target.node);
                (reference.need() == Need.DEVELOPMENT ? developmentNeeds : needed).add(target);
            }
        }
        entry.references.clear();
        needs.add(needed);
    }

    private void reportMissing(Entry entry, Reference reference) {
        String name = Ecosystem.ofType(type).canHaveName(reference.name()) ? reference.name() : "a package";
        String missing = "line " + entry.line + ": " + name + " is needed but not listed";
        if (rules.mayBeWorkspace().test(reference.key())) {
            notes.warn(missing + "; unless it is a workspace, lock again");
        } else {
            whole = false;
            notes.gap(missing + ADVICE);
        }
    }

    private void spread(List<Entry> starts, BitSet seen) {
        Deque<Entry> open = new ArrayDeque<>(starts);
        while (!open.isEmpty()) {
            Entry entry = open.remove();
            if (!seen.get(entry.node)) {
                seen.set(entry.node);
                open.addAll(needs.get(entry.node));
            }
        }
    }
}
