package dev.reflag.application;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.path;
import static dev.reflag.application.testing.Samples.sbom;
import static dev.reflag.application.testing.Samples.withdrawn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.NaiveModel.Node;
import dev.reflag.application.search.DependencySearch;
import dev.reflag.application.store.Claim;
import dev.reflag.application.testing.Samples;
import dev.reflag.application.tree.Target;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Random writes, applied to the application and to a {@link NaiveModel}, with the work done late and out of order. */
final class RandomRun extends UseCases {
    private static final List<String> RELEASES = List.of("a@1.0.0", "a@2.0.0", "b@1.0.0", "b@2.0.0", "c@1.0.0");

    private final NaiveModel model = new NaiveModel();
    private final List<Change> changes = new ArrayList<>();
    private final Map<Node, Map<String, Change>> lastWrites = new HashMap<>();
    private final Random random;
    private int names;

    RandomRun(long seed) {
        random = new Random(seed);
    }

    void act() {
        if (model.projects.isEmpty() || random.nextInt(10) == 0) {
            grow();
            return;
        }
        switch (random.nextInt(16)) {
            case 0, 1, 2 -> uploadTo(any(model.projects));
            case 3, 4 -> advise("MAL-" + random.nextInt(2));
            case 5, 6 -> relocate(anyNode());
            case 7 ->
                any(List.<Consumer<Node>>of(this::archive, this::archive, this::rename, this::delete))
                        .accept(anyNode());
            case 8 ->
                any(List.<Runnable>of(this::excuse, this::revoke, this::deleteRef))
                        .run();
            case 9 ->
                changes.add(
                        random.nextBoolean()
                                ? reflag.rebuild().request(ADMIN)
                                : reflag.verification().request(ADMIN, false));
            case 10 ->
                before(
                        any(List.of("write", "refresh", "scan", "expose")),
                        () -> IntStream.range(0, 6).forEach(i -> act()));
            default -> IntStream.rangeClosed(0, random.nextInt(4)).forEach(i -> workOnAny());
        }
    }

    /** What has to hold however far behind the work is. */
    void checkPromises() {
        for (Node group : model.groups) {
            // A search also checks that its total counts nothing from other groups.
            DependencySearch.Page<DependencySearch.Item> page = search(ADMIN, group.fullPath(), null);
            List<NaiveModel.Row> rows =
                    page.items().stream().map(RandomRun::row).toList();
            if (page.pending() == 0) {
                assertThat(rows).containsExactlyInAnyOrderElementsOf(model.rowsIn(group));
            }
            model.projects.stream()
                    .filter(project -> project.isWithin(group))
                    .forEach(project -> checkDoneWrites(project, rows));
        }
    }

    void finish() {
        Stream.of("write", "refresh", "scan", "expose").forEach(method -> before(method, () -> {}));
        while (!store.allClaims().isEmpty()) {
            workOnAny();
        }
        checkPromises();
        assertThat(search(ADMIN, null, null).pending()).isZero();
        changes.add(reflag.verification().request(ADMIN, false));
        for (Change change : changes) {
            if (done(change).result() instanceof Result.Verified verified) {
                assertThat(verified.drift()).as("false alarms in %s", verified).isZero();
            }
        }
    }

    private void checkDoneWrites(Node project, List<NaiveModel.Row> rows) {
        lastWrites.getOrDefault(project, Map.of()).forEach((ref, change) -> {
            if (state(change) == Change.State.DONE) {
                assertThat(rows)
                        .filteredOn(row -> row.project().equals(project.fullPath())
                                && row.ref().equals(ref))
                        .extracting(NaiveModel.Row::release)
                        .containsExactlyInAnyOrderElementsOf(project.releasesByRef.getOrDefault(ref, Set.of()));
            }
        });
    }

    private void workOnAny() {
        List<Claim> claims = store.allClaims();
        if (!claims.isEmpty()) {
            reflag.worker().run(any(claims));
        }
    }

    private void grow() {
        Node group = new Node("g" + names++, model.groups.isEmpty() || random.nextBoolean() ? null : any(model.groups));
        Node project = new Node("p" + names++, group);
        model.groups.add(group);
        model.projects.add(project);
        uploadTo(project);
    }

    private void uploadTo(Node project) {
        String ref = any(List.of("main", "next"));
        Set<String> releases = someReleases();
        project.releasesByRef.put(ref, releases);
        wrote(project, ref, upload(project.fullPath(), ref, null, sbom(releases.toArray(String[]::new))));
    }

    private void deleteRef() {
        Node project = any(model.projects);
        if (project.releasesByRef.remove("main") != null) {
            wrote(project, "main", reflag.uploads().deleteRef(ADMIN, path(project.fullPath()), "main", null));
        }
    }

    private void wrote(Node project, String ref, Change change) {
        changes.add(change);
        lastWrites.computeIfAbsent(project, key -> new HashMap<>()).put(ref, change);
    }

    private void advise(String id) {
        Set<String> releases = someReleases();
        Advisory revision = advisory(
                id,
                releases.stream()
                        .map(Samples::dependency)
                        .map(each -> listed(each.name(), each.version()))
                        .toArray(AffectedPackage[]::new));
        boolean stands = random.nextInt(4) > 0;
        changes.add(publish(stands ? revision : withdrawn(revision)));
        model.releasesByAdvisory.put(id, stands ? releases : Set.of());
    }

    private void relocate(Node node) {
        Node parent = model.groups.contains(node) && random.nextInt(4) == 0 ? null : any(model.groups);
        if (parent != null && parent.isWithin(node)) {
            assertRefused(Refusal.Reason.CONFLICT, "cycle", () -> move(target(node), parent.fullPath()));
        } else {
            changes.add(move(target(node), parent == null ? null : parent.fullPath()));
            node.parent = parent;
        }
    }

    private void archive(Node node) {
        node.archived = !node.archived;
        changes.add(reflag.lifecycle().setArchived(ADMIN, target(node), node.archived));
    }

    private void rename(Node node) {
        String name = "r" + names++;
        changes.add(reflag.transfers().rename(ADMIN, target(node), name));
        node.name = name;
    }

    private void delete(Node node) {
        changes.add(reflag.lifecycle().delete(ADMIN, target(node)));
        model.delete(node);
        store.run(tx -> tx.inventory().purgeDeleted(10));
    }

    private void excuse() {
        Node node = anyNode();
        String name = any(List.of("a", "b"));
        model.excuses.add(new NaiveModel.Excuse(savedId(except(target(node), null, name, null)), node, name));
    }

    private void revoke() {
        if (!model.excuses.isEmpty()) {
            changes.add(
                    reflag.exemptions().revoke(ADMIN, model.excuses.remove(0).id()));
        }
    }

    private Target target(Node node) {
        return model.groups.contains(node) ? group(node.fullPath()) : project(node.fullPath());
    }

    private Set<String> someReleases() {
        return RELEASES.stream().filter(release -> random.nextBoolean()).collect(Collectors.toCollection(TreeSet::new));
    }

    private Node anyNode() {
        return any(random.nextBoolean() ? model.groups : model.projects);
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static NaiveModel.Row row(DependencySearch.Item item) {
        return new NaiveModel.Row(
                item.project(), item.ref(), item.name() + "@" + item.version(), item.archived(), item.advisories());
    }
}
