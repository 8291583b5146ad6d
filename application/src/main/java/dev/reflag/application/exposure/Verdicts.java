package dev.reflag.application.exposure;

import dev.reflag.application.access.Access;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.Text;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.domain.verdict.Doubt;
import dev.reflag.domain.verdict.MatchReasons;
import dev.reflag.domain.verdict.Source;
import dev.reflag.domain.verdict.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the verdict that CI acts on. */
public final class Verdicts {

    private final Store store;
    private final Doubts doubts;

    private final MemoryBudget memory;

    public Verdicts(Store store, Doubts doubts, MemoryBudget memory) {
        this.memory = memory;
        this.store = store;
        this.doubts = doubts;
    }

    /** @param ref the project's default if none */
    public Verdict of(Caller caller, TreePath path, @Nullable String ref) {
        String named = ref == null ? null : Text.identifier("the ref", ref, 255);
        return memory.forRows(
                store,
                Verdict.REASONS_PER_CODE,
                most -> store.read(tx -> {
                    Project project = new Access(tx.tree(), caller).project(path);
                    return of(tx, project, project.refOrDefault(named));
                }));
    }

    public Verdict of(Tx tx, Project project, String ref) {
        return verdict(tx, project, ref, sources(tx, project, ref), reasons(tx, project, ref, null));
    }

    /** The verdict that the ref would have with this SBOM in the place of its source. */
    public Verdict with(Tx tx, UnstoredSbom file) {
        List<Source> sources = new ArrayList<>(sources(tx, file.project(), file.ref()));
        sources.removeIf(source -> source.name().equals(file.source()));
        sources.add(Source.of(file.source(), tx.now(), file.sbom()));
        List<Verdict.Reason> reasons = new ArrayList<>(file.reasons(tx));
        reasons.addAll(reasons(tx, file.project(), file.ref(), file.source()));
        return verdict(tx, file.project(), file.ref(), sources, reasons);
    }

    private Verdict verdict(Tx tx, Project project, String ref, List<Source> sources, List<Verdict.Reason> matches) {
        Stream<Verdict.Reason> unread = new ForgeDoubts(tx)
                .ofProject(project.id()).stream()
                        .flatMap(found -> found.about(sources).stream())
                        .map(Doubt::asReason);
        return doubts.rule(tx)
                .verdict(ref, sources, Stream.concat(matches.stream(), unread).toList());
    }

    private static List<Source> sources(Tx tx, Project project, String ref) {
        return Doubts.sourcesOf(tx.inventory().snapshots(List.of(project.id())), ref);
    }

    private static List<Verdict.Reason> reasons(Tx tx, Project project, String ref, @Nullable String replacedSource) {
        Scope scope = Scope.project(project.id());
        List<Verdict.Reason> reasons = new ArrayList<>();
        tx.exposures()
                .samples(
                        Exposures.Stored.ALL,
                        new Exposures.Filter(scope, ref, null, true),
                        replacedSource,
                        Verdict.REASONS_PER_CODE)
                .forEach(sample -> explain(sample, MatchReasons::of, reasons));
        tx.exposures()
                .samples(
                        Suspects.in(tx, scope, advisory -> true),
                        new Exposures.Filter(scope, ref, Exposure.State.CURRENT, false),
                        replacedSource,
                        Verdict.REASONS_PER_CODE)
                .forEach(sample -> explain(
                        sample, suspect -> MatchReasons.possible(suspect).asReason(), reasons));
        return reasons;
    }

    private static void explain(
            Exposures.Sample sample, Function<Exposure, Verdict.Reason> explanation, List<Verdict.Reason> into) {
        List<Verdict.Reason> first = sample.first().stream().map(explanation).toList();
        into.addAll(first);
        if (sample.total() > first.size()) {
            into.add(Verdict.Reason.more(first.get(0).code(), sample.total() - first.size()));
        }
    }
}
