package dev.reflag.application.testing;

import static dev.reflag.application.testing.Samples.sbomOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Refs;
import dev.reflag.application.work.Task;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Provenance;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What {@link Refs} promises. */
public abstract class RefsContract extends PortContract {
    @Test
    void rowsAndPathsAreLoadedForTheRefsThatExist() {
        Project api = project("acme/api");
        Dependency nested = new Dependency(
                PackageId.of("pypi", "A_B"), "A_B", "1.0.0", null, List.of("MIT", "ISC"), List.of("app@1", "lib@2"));
        long direct = upload(api, "a@1.0.0").touchedRefs().get(0);
        long id = upload(api, "next", "poetry.lock", null, sbomOf(nested))
                .touchedRefs()
                .get(0);

        assertThat(list(tx -> tx.refs().load(List.of(id, id + 999))))
                .containsExactly(new Refs.Row(
                        id,
                        api.id(),
                        "next",
                        "poetry.lock",
                        list(tx -> tx.inventory().versionsOf(List.of(nested.id())))
                                .get(0)
                                .id(),
                        nested.packageVersion(),
                        "A_B",
                        "1.0.0",
                        null,
                        nested.licenses()));
        assertThat(list(tx -> tx.refs().load(List.of()))).isEmpty();
        Map<Long, Refs.Details> details = store.read(tx -> tx.refs().details(List.of(direct, id, id + 999)));
        assertThat(details)
                .containsOnly(
                        entry(direct, Refs.Details.NONE),
                        entry(id, new Refs.Details(nested.path(), Provenance.UNKNOWN)));
    }

    @Test
    void theWidestRowIsKnownOfAllThatWasEverStoredAndOfChosenRefs() {
        Project api = project("acme/api");
        Dependency wide =
                new Dependency(PackageId.of("npm", "b"), "b", "1.0.0", null, List.of("x".repeat(200)), List.of());
        List<Long> narrowRefs = upload(api, "a@1.0.0").touchedRefs();
        List<Long> wideRefs = upload(api, "next", "lock", null, sbomOf(wide)).touchedRefs();

        assertThat(store.<Long>read(tx -> tx.refs().widestOf(narrowRefs))).isBetween(21L, 30L);
        assertThat(store.<Long>read(tx -> tx.refs().widestOf(wideRefs))).isBetween(206L, 215L);

        upload(api, "next", "lock", null, Samples.sbom("a@1.0.0"));

        assertThat(store.<Long>read(tx -> tx.refs().widestOf(wideRefs))).isZero();
        assertThat(store.<Long>read(tx -> tx.refs().widestRow())).isEqualTo(206);
    }

    @Test
    void onlyTheRefsThatAreAskedForAreLoadedAndEachOnce() {
        List<Long> ids =
                upload(project("acme/api"), "a@1.0.0", "b@1.0.0", "c@1.0.0", "d@1.0.0", "e@1.0.0")
                        .touchedRefs()
                        .stream()
                        .sorted()
                        .toList();

        assertThat(list(tx -> tx.refs().load(List.of(ids.get(3), ids.get(1), ids.get(0), ids.get(3)))))
                .extracting(Refs.Row::id)
                .containsExactlyInAnyOrder(ids.get(0), ids.get(1), ids.get(3));
    }

    @Test
    void idsComeInAscendingPages() {
        List<Long> ids = upload(project("acme/api"), "a@1.0.0", "b@1.0.0", "c@1.0.0").touchedRefs().stream()
                .sorted()
                .toList();

        assertThat(list(tx -> tx.refs().ids(-1, 2)))
                .isEqualTo(ids.subList(0, 2))
                .allMatch(id -> id > 0);
        assertThat(list(tx -> tx.refs().ids(ids.get(1), 2))).containsExactly(ids.get(2));
    }

    @Test
    void aWalkGoesByOwnerAndItsCursorHoldsForTheFirstOwnerOnly() {
        List<Project> projects = List.of(project("acme/one"), project("acme/two"), project("acme/three"));
        projects.forEach(project -> upload(project, "a@1.0.0", "b@1.0.0", "c@1.0.0"));
        List<Long> versions =
                Stream.of("a@1.0.0", "c@1.0.0").map(this::versionId).sorted().toList();
        List<Long> snapshots = snapshots(projects.get(0), projects.get(2)).stream()
                .map(Inventory.Snapshot::id)
                .sorted()
                .toList();

        Map.of(Task.WalkRefs.Owner.VERSION, versions, Task.WalkRefs.Owner.SNAPSHOT, snapshots)
                .forEach((owner, ids) -> {
                    List<Refs.Owned> all = walk(new Task.WalkRefs(owner, ids, 0, Scope.EVERYTHING), 100);
                    assertThat(all)
                            .hasSize(6)
                            .isSortedAccordingTo(
                                    Comparator.comparing(Refs.Owned::ownerId).thenComparing(Refs.Owned::refId));
                    assertThat(all).extracting(Refs.Owned::ownerId).hasSameElementsAs(ids);
                    assertThat(walk(new Task.WalkRefs(owner, ids, all.get(1).refId(), Scope.EVERYTHING), 3))
                            .isEqualTo(all.subList(2, 5));
                });
        Map<Long, Long> counts = store.read(tx -> tx.refs().countByVersion(List.of(versions.get(0), -1L)));
        assertThat(counts).containsOnly(entry(versions.get(0), 3L));
    }

    @Test
    void aWalkIsScopedByWhereProjectsAreNowAndNotByTheOccurrencesCopy() {
        Project stays = project("acme/shop/stays");
        Project leaves = project("acme/leaves");
        Project joins = project("globex/joins");
        long staying = upload(stays, "a@1.0.0").touchedRefs().get(0);
        long leaving = upload(leaves, "a@1.0.0").touchedRefs().get(0);
        long joining = upload(joins, "a@1.0.0").touchedRefs().get(0);
        move(leaves, "globex");
        move(joins, "acme");

        assertThat(refsOf("a@1.0.0", Scope.group(group("acme").id()))).containsExactly(staying, joining);
        assertThat(refsOf("a@1.0.0", Scope.project(leaves.id()))).containsExactly(leaving);
    }

    private List<Long> refsOf(String release, Scope scope) {
        return walk(new Task.WalkRefs(Task.WalkRefs.Owner.VERSION, List.of(versionId(release)), 0, scope), 100).stream()
                .map(Refs.Owned::refId)
                .toList();
    }

    private List<Refs.Owned> walk(Task.WalkRefs walk, int limit) {
        return list(tx -> tx.refs().walk(walk, limit));
    }
}
