package dev.reflag.application.exposure;

import dev.reflag.application.access.Access;
import dev.reflag.application.index.Filters;
import dev.reflag.application.search.DependencySearch;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Survey;
import dev.reflag.application.store.Tx;
import dev.reflag.application.store.UnreadableRecords;
import dev.reflag.application.work.Threads;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.domain.verdict.Doubt;
import dev.reflag.domain.verdict.DoubtRule;
import dev.reflag.domain.verdict.Knowledge;
import dev.reflag.domain.verdict.MatchReasons;
import dev.reflag.domain.verdict.Source;
import dev.reflag.domain.verdict.Unread;
import dev.reflag.domain.verdict.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Applies the rule of doubt to a group or project, for the answers that are about more than one ref. Ask before the
 * answer that it qualifies: a doubt that is mended in between would otherwise go unsaid.
 */
public final class Doubts {
    public static final Duration DEFAULT_IMPORTS_LAST = Duration.ofDays(7);

    private static final Executor SEARCHES = Threads.onDemand("search");

    private final Store store;
    private final Duration importsLast;

    /** @param importsLast how long an import covers the ecosystems of its records */
    public Doubts(Store store, Duration importsLast) {
        this.store = store;
        this.importsLast = importsLast;
    }

    /** @param excepted how many matches the answer leaves out because they have an exception */
    public record Caveats(List<Doubt> doubts, long excepted) {
        public boolean ruleOutClean() {
            return doubts.stream().anyMatch(Doubt::rulesOutClean);
        }
    }

    /**
     * @param main the newest SBOM of the ref that speaks for the project; none if it has no SBOM
     * @param byRef the doubts about each ref's SBOMs
     */
    public record Standing(Project project, Inventory.@Nullable Snapshot main, Map<String, List<Doubt>> byRef) {
        /** Gravest first. */
        public List<Doubt> doubts() {
            return heldAgainst(
                    project,
                    byRef.values().stream()
                            .flatMap(List::stream)
                            .sorted(Comparator.comparing(Doubt::code))
                            .toList());
        }
    }

    /** Those that hold for every answer. */
    public List<Doubt> ofAdvisories() {
        return store.read(tx -> rule(tx).ofAdvisories());
    }

    /** For a search of dependencies. What it asks about malware brings in the doubts about matches. */
    public Caveats ofSearch(Caller caller, DependencySearch.Query query) {
        Filters filters = query.filters();
        if (filters.malware() == null && filters.advisory() == null) {
            return store.read(tx -> new Caveats(
                    ofScope(tx, new Access(tx.tree(), caller).scope(query.group(), query.project()), filters.ref()),
                    0));
        }
        return ofExposures(
                caller,
                new ExposureReport.Query(
                        query.group(),
                        query.project(),
                        filters.ref(),
                        filters.advisory(),
                        Exposure.State.CURRENT,
                        false));
    }

    /** A search's answer with its caveats. */
    public record Qualified<T>(T answer, Caveats caveats) {}

    /** As {@link #ofSearch}, while another thread makes that search. It starts once the doubts' snapshot is taken. */
    public <T> Qualified<T> around(Caller caller, DependencySearch.Query query, Supplier<T> search) {
        Qualified<CompletableFuture<T>> started = store.read(tx -> {
            // The first statement fixes what all later ones see.
            tx.now();
            return new Qualified<>(CompletableFuture.supplyAsync(search, SEARCHES), ofSearch(caller, query));
        });
        return new Qualified<>(Threads.join(started.answer()), started.caveats());
    }

    /** For an answer about malware. */
    public Caveats ofExposures(Caller caller, ExposureReport.Query query) {
        return store.read(tx -> {
            Exposures.Filter filter = ExposureReport.filter(tx, caller, query);
            List<Doubt> doubts = new ArrayList<>(ofScope(tx, filter.scope(), query.ref()));
            Exposures.Stored matches = ExposureReport.matches(tx, query);
            String named = query.advisory();
            Set<String> ids = Objects.requireNonNullElse(matches.advisories(), Set.of());
            if (named != null && ids.isEmpty()) {
                doubts.add(Doubt.aboutAdvisory(named));
            }
            Exposures.Filter current = new Exposures.Filter(filter.scope(), query.ref(), Exposure.State.CURRENT, false);
            Exposures.Found unversioned =
                    tx.exposures().find(new Exposures.Stored(matches.advisories(), true), current, null, 1);
            unversioned
                    .items()
                    .forEach(first -> doubts.add(among(
                            first,
                            new Doubt(
                                    Verdict.Code.UNVERSIONED,
                                    MatchReasons.of(first).message()),
                            unversioned.total())));
            Exposures.Found suspects = tx.exposures()
                    .find(
                            Suspects.in(
                                    tx,
                                    filter.scope(),
                                    id -> named == null || ids.contains(id) || named.equalsIgnoreCase(id)),
                            current,
                            null,
                            1);
            suspects.items().forEach(first -> doubts.add(among(first, MatchReasons.possible(first), suspects.total())));
            if (query.circumstances().hasTime()) {
                doubts.addAll(HistoryDoubts.of(tx, filter.scope(), query.circumstances()));
            }
            doubts.sort(Comparator.comparing(Doubt::code));
            return new Caveats(doubts, query.excepted() ? 0 : tx.exposures().countExcepted(matches, filter));
        });
    }

    /** For the report on a vendor's list. */
    public List<Doubt> ofList(Tx tx, Scope scope, Advisory list, List<UnreadableRecords.Entry> unreadable) {
        List<Doubt> doubts = new ArrayList<>(ofScope(tx, scope, null));
        Exposures.Found suspects = tx.exposures()
                .find(
                        Suspects.ofList(tx, scope, list, unreadable),
                        new Exposures.Filter(scope, null, Exposure.State.CURRENT, false),
                        null,
                        1);
        suspects.items().forEach(first -> doubts.add(among(first, MatchReasons.possible(first), suspects.total())));
        return doubts;
    }

    /** Each project of the group, by path, with the doubts about its SBOMs on any ref. Gravest first. */
    public List<Standing> byProject(Caller caller, @Nullable TreePath group) {
        return store.read(tx -> {
            DoubtRule rule = rule(tx);
            Scope scope = new Access(tx.tree(), caller).scope(group, null);
            List<Project> projects = tx.tree().projectsIn(scope);
            Map<Long, Unread> unread = new ForgeDoubts(tx).byProject(scope);
            Map<Long, List<Inventory.Snapshot>> snapshots =
                    snapshotsOf(tx, projects.stream().map(Project::id).toList());
            return projects.stream()
                    .map(project -> standing(
                            rule, project, snapshots.getOrDefault(project.id(), List.of()), unread.get(project.id())))
                    .toList();
        });
    }

    public Standing ofProject(Caller caller, TreePath path) {
        return store.read(tx -> {
            Project project = new Access(tx.tree(), caller).project(path);
            return standing(
                    rule(tx),
                    project,
                    tx.inventory().snapshots(List.of(project.id())),
                    new ForgeDoubts(tx).ofProject(project.id()).orElse(null));
        });
    }

    DoubtRule rule(Tx tx) {
        Instant now = tx.now();
        Knowledge.Feed feed = tx.checkpoints()
                .feed()
                .map(followed -> new Knowledge.Feed(
                        followed.isStale(now),
                        followed.checked(),
                        followed.newestRecord(),
                        Set.copyOf(followed.ecosystems())))
                .orElse(null);
        return new DoubtRule(new Knowledge(
                now, tx.advisories().anyEverInForce(), feed, tx.coverage().lastImports(), importsLast));
    }

    static List<Source> sourcesOf(List<Inventory.Snapshot> snapshots, String ref) {
        return snapshots.stream()
                .filter(snapshot -> snapshot.ref().equals(ref))
                .map(Inventory.Snapshot::asSource)
                .toList();
    }

    /** Judges one example of each kind of ref, and says each doubt once, with the number of refs that share it. */
    public List<Doubt> ofScope(Tx tx, Scope scope, @Nullable String ref) {
        DoubtRule rule = rule(tx);
        List<Survey.Kind> kinds = tx.survey().kinds(scope, ref, rule.staleBefore(), rule::doubts);
        List<Long> examples =
                kinds.stream().map(Survey.Kind::projectId).distinct().toList();
        Map<Long, Project> projects = examples.isEmpty()
                ? Map.of()
                : tx.tree().projects(examples).stream().collect(Collectors.toMap(Project::id, Function.identity()));
        Map<Long, List<Inventory.Snapshot>> snapshots = examples.isEmpty() ? Map.of() : snapshotsOf(tx, examples);
        SharedDoubts shared = new SharedDoubts();
        for (Survey.Kind kind : kinds) {
            // Within a write, a project can be deleted between two statements.
            Project project = projects.get(kind.projectId());
            if (project != null) {
                String name = Objects.requireNonNullElse(kind.ref(), project.refOrDefault(ref));
                List<Doubt> doubts = rule.ofRef(name, sourcesOf(snapshots.getOrDefault(project.id(), List.of()), name));
                shared.add(
                        project.path() + " at " + name,
                        scope.projectId() == null ? heldAgainst(project, doubts) : doubts,
                        kind.refs());
            }
        }
        List<Doubt> doubts = new ArrayList<>(rule.ofAdvisories());
        if (kinds.isEmpty() && scope.projectId() == null && !tx.survey().hasProject(scope)) {
            doubts.add(Doubt.NO_PROJECT);
        }
        doubts.addAll(new ForgeDoubts(tx).ofScope(scope));
        doubts.addAll(shared.list());
        return doubts;
    }

    private static Standing standing(
            DoubtRule rule, Project project, List<Inventory.Snapshot> snapshots, @Nullable Unread unread) {
        Map<String, List<Source>> refs = snapshots.isEmpty()
                ? Map.of(project.defaultRef(), List.of())
                : snapshots.stream()
                        .collect(Collectors.groupingBy(
                                Inventory.Snapshot::ref,
                                Collectors.mapping(Inventory.Snapshot::asSource, Collectors.toList())));
        Map<String, List<Doubt>> byRef = new TreeMap<>();
        refs.forEach((ref, sources) -> byRef.put(
                ref,
                Stream.concat(
                                unread == null ? Stream.empty() : unread.about(sources).stream(),
                                rule.ofRef(ref, sources).stream())
                        .toList()));
        // A pipeline that uploads "master" alone has never said that this is the default.
        Comparator<Inventory.Snapshot> speaksFor = Comparator.comparing(
                        (Inventory.Snapshot snapshot) -> snapshot.ref().equals(project.defaultRef()))
                .thenComparing(snapshot -> snapshot.ref().equals("master"))
                .thenComparing(Inventory.Snapshot::seen);
        return new Standing(project, snapshots.stream().max(speaksFor).orElse(null), byRef);
    }

    private static List<Doubt> heldAgainst(Project project, List<Doubt> doubts) {
        return project.archived()
                ? doubts.stream().filter(DoubtRule::concernsArchived).toList()
                : doubts;
    }

    private static Map<Long, List<Inventory.Snapshot>> snapshotsOf(Tx tx, List<Long> projectIds) {
        return tx.inventory().snapshots(projectIds).stream()
                .collect(Collectors.groupingBy(Inventory.Snapshot::projectId));
    }

    private static Doubt among(Exposure first, Doubt doubt, long total) {
        return SharedDoubts.locate(doubt, first.project() + " at " + first.ref(), total);
    }
}
