package dev.reflag.application.testing;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.dependency;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.npm;
import static dev.reflag.application.testing.Samples.sbom;
import static dev.reflag.application.testing.Samples.sbomOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.reflag.application.store.Inventory;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Task;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Form;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.upload.Moment;
import dev.reflag.domain.upload.Position;
import dev.reflag.domain.upload.Subject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What {@link Inventory} promises. */
public abstract class InventoryContract extends PortContract {
    @Test
    void anUploadIsReadBackAsItWasSpelled() {
        Project api = project("acme/api");
        Sbom sbom = sbomOf(
                new Dependency(
                        PackageId.of("pypi", "Zope.Interface"),
                        "Zope.Interface",
                        "5.0.0",
                        "pkg:pypi/zope.interface@5.0.0",
                        List.of("ZPL-2.1", "MIT OR \"other\", {x}\\"),
                        List.of("app@1", "it's@2")),
                new Dependency(PackageId.of(PackageId.UNKNOWN_TYPE, "blob"), "blob", "", null, List.of(), List.of()),
                dependency("@scope/a@1.0.0"));
        UUID changeId = UUID.randomUUID();
        Instant before = now();

        Inventory.Replacement replaced = upload(new Inventory.Upload(api, "main", "lock", null, sbom, changeId));

        assertThat(replaced).isEqualTo(new Inventory.Replacement(3, 0, replaced.touchedRefs(), null));
        assertThat(replaced.touchedRefs())
                .containsExactlyInAnyOrderElementsOf(refIds())
                .hasSize(3);
        Inventory.Snapshot snapshot = snapshots(api).get(0);
        assertThat(snapshot)
                .isEqualTo(new Inventory.Snapshot(
                        snapshot.id(),
                        api.id(),
                        "main",
                        "lock",
                        Subject.UNKNOWN,
                        new Position(new Moment(snapshot.seen(), null), null),
                        snapshot.seen(),
                        Map.of("npm", 1, "pypi", 1, "unknown", 1),
                        Form.SBOM,
                        false,
                        changeId));
        assertThat(snapshot.seen()).isBetween(before, now());
        assertThat(dependencies(api)).isEqualTo(sbom.dependencies());
    }

    @Test
    void dependenciesAreReadAPageAtATime() {
        Project api = project("acme/api");
        upload(api, "a@1.0.0", "b@1.0.0", "c@1.0.0");
        long snapshot = snapshots(api).get(0).id();

        List<Inventory.Held> first = list(tx -> tx.inventory().dependencies(snapshot, 0, 2));

        assertThat(first)
                .extracting(Inventory.Held::versionId)
                .containsExactly(versionId("a@1.0.0"), versionId("b@1.0.0"));
        assertThat(list(tx -> tx.inventory().dependencies(snapshot, first.get(1).refId(), 2)))
                .extracting(Inventory.Held::dependency)
                .containsExactly(dependency("c@1.0.0"));
    }

    @Test
    void aReplacementTouchesOnlyWhatDiffersAndARefThatReturnsIsNew() {
        Project api = project("acme/api");
        List<Long> kept = upload(api, "kept@1.0.0").touchedRefs();
        long old = upload(api, "kept@1.0.0", "a@1.0.0").touchedRefs().get(0);
        UUID earlier = snapshots(api).get(0).changeId();

        Inventory.Replacement bump = upload(api, "kept@1.0.0", "a@2.0.0");

        assertThat(bump).isEqualTo(new Inventory.Replacement(1, 1, bump.touchedRefs(), earlier));
        assertThat(bump.touchedRefs()).hasSize(2).contains(old).doesNotContainAnyElementsOf(kept);
        assertThat(snapshots(api).get(0).changeId()).isNotEqualTo(earlier);
        upload(api, "a@1.0.0", "kept@1.0.0");
        assertThat(refIds()).hasSize(2).containsAll(kept).doesNotContain(old);
        assertThat(dependencies(api)).containsExactly(dependency("kept@1.0.0"), dependency("a@1.0.0"));
        assertThat(upload(api).removed()).isEqualTo(2);
        assertThat(snapshots(api)).extracting(Inventory.Snapshot::components).containsExactly(0);
    }

    @Test
    void anUnchangedSbomWritesOnlyItsCommitAndTime() {
        Project api = project("acme/api");
        upload(api, "a@1.0.0", "b@1.0.0");
        Inventory.Snapshot first = snapshots(api).get(0);

        Inventory.Replacement again = upload(api, "main", "lock", "c2", sbom("b@1.0.0", "a@1.0.0"));

        assertThat(again).isEqualTo(new Inventory.Replacement(0, 0, List.of(), first.changeId()));
        Inventory.Snapshot second = snapshots(api).get(0);
        assertThat(second)
                .isEqualTo(new Inventory.Snapshot(
                        first.id(),
                        api.id(),
                        "main",
                        "lock",
                        Subject.UNKNOWN,
                        new Position(new Moment(second.seen(), "c2"), null),
                        second.seen(),
                        Map.of("npm", 2),
                        Form.SBOM,
                        false,
                        first.changeId()));
        assertThat(second.seen()).isAfter(first.seen());
    }

    @Test
    void otherLicencesPathOrSpellingTouchTheRefOfThatBranchAlone() {
        Project api = project("acme/api");
        PackageId id = PackageId.of("pypi", "a-b");
        Dependency plain = new Dependency(id, "a-b", "1.0", null, List.of(), List.of());
        upload(api, "next", "lock", null, sbomOf(plain));
        List<Long> refs = upload(api, "main", "lock", null, sbomOf(plain)).touchedRefs();

        for (Dependency edited : List.of(
                new Dependency(id, "a-b", "1.0", null, List.of("MIT"), List.of()),
                new Dependency(id, "a-b", "1.0", null, List.of("MIT"), List.of("app@1")),
                new Dependency(id, "A_B", "1.0", null, List.of("MIT"), List.of("app@1")),
                new Dependency(id, "A_B", "1.0.0", null, List.of("MIT"), List.of("app@1")),
                new Dependency(id, "A_B", "1.0.0", "pkg:pypi/a-b@1.0.0", List.of("MIT"), List.of("app@1")))) {
            Inventory.Replacement replaced = upload(api, "main", "lock", null, sbomOf(edited));
            assertThat(replaced).isEqualTo(new Inventory.Replacement(0, 0, refs, replaced.earlierChange()));
            assertThat(dependencies(api)).containsExactly(edited, plain);
        }
    }

    @Test
    void theLongestNamesAndVersionsAreStored() {
        // Random, because a database may compress a repetitive key until it fits its index.
        String longest = new Random(1)
                .ints(PackageId.MAX_LENGTH, 0x4E00, 0x9FFF)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
        Dependency dependency = new Dependency(npm(longest), longest, longest, longest, List.of(), List.of());
        Project api = project("acme/api");
        receive(advisory("MAL-1", listed(longest, longest)));

        upload(api, longest.substring(0, 255), longest.substring(0, 512), null, sbomOf(dependency));

        assertThat(dependencies(api)).containsExactly(dependency);
        assertThat(list(tx -> tx.advisories().flagsOn(List.of(npm(longest))))).hasSize(1);
    }

    @Test
    void writersOfOneProjectTakeTurns() {
        Project api = project("acme/api");

        Inventory.Replacement second = blockedBy(tx -> upload(api, "a@1.0.0"), tx -> upload(api, "b@1.0.0"));

        assertThat(second.removed()).isOne();
        assertThat(dependencies(api)).containsExactly(dependency("b@1.0.0"));
    }

    @Test
    void aHeldProjectKeepsWritersWaiting() {
        Project api = project("acme/api");

        assertThat(blockedBy(tx -> tx.inventory().hold(api), tx -> upload(api, "a@1.0.0"))
                        .added())
                .isOne();
    }

    @Test
    void oneSourceOrAllOfARefCanBeRemoved() {
        Project api = project("acme/api");
        Project web = project("acme/web");
        upload(web, "a@1.0.0");
        upload(api, "next", "one", null, sbom("a@1.0.0"));
        List<Long> two = upload(api, "main", "two", null, sbom("a@1.0.0")).touchedRefs();
        List<Long> one =
                upload(api, "main", "one", null, sbom("a@1.0.0", "b@1.0.0")).touchedRefs();
        assertThat(snapshots(web, api))
                .extracting(snapshot -> snapshot.ref() + " " + snapshot.source())
                .containsExactly("main one", "main two", "next one", "main lock");

        List<Long> removedFirst = store.write(tx -> tx.inventory().remove(api, "main", "one"));
        List<Long> removedLast = store.write(tx -> tx.inventory().remove(api, "main", null));

        assertThat(removedFirst).containsExactlyInAnyOrderElementsOf(one);
        assertThat(removedLast).isEqualTo(two);
        assertThat(snapshots(api)).extracting(Inventory.Snapshot::ref).containsExactly("next");
        assertThat(refIds()).hasSize(2);
        assertThat(upload(api, "main", "one", null, sbom("a@1.0.0")).earlierChange())
                .isNull();
    }

    @Test
    void versionsAreSharedAndOutliveTheirRefs() {
        Project api = project("acme/api");
        upload(api, "a@1.0.0", "a@2.0.0", "b@1.0.0");
        upload(project("acme/web"), "a@1.0.0");
        upload(api);

        assertThat(list(tx -> tx.inventory().versionsOf(List.of(npm("a"), npm("unused"), PackageId.of("pypi", "b")))))
                .extracting(Inventory.StoredVersion::release)
                .containsExactlyInAnyOrder(
                        dependency("a@1.0.0").packageVersion(),
                        dependency("a@2.0.0").packageVersion());
        assertThat(list(tx -> tx.inventory().versionsOf(List.of()))).isEmpty();
    }

    @Test
    void occurrencesAreAlignedInBatchesSkippingThoseThatAreRight() {
        Project api = project("acme/api");
        Project web = project("acme/web");
        upload(api, "a@1.0.0", "b@1.0.0", "c@1.0.0");
        upload(api, "next", "lock", null, sbom("a@1.0.0"));
        upload(web, "a@1.0.0");
        upload(move(api, "globex"), "main", "other", null, sbom("d@1.0.0"));
        List<Long> both = List.of(api.id(), web.id());

        Map<Long, Long> before = store.read(tx -> tx.inventory().misplacedOccurrences(both));
        assertThat(before).containsOnly(entry(api.id(), 3L));
        assertThat(number(tx -> tx.inventory().alignOccurrences(List.of(web.id()), 2)))
                .isZero();
        assertThat(number(tx -> tx.inventory().alignOccurrences(both, 2))).isEqualTo(2);
        assertThat(number(tx -> tx.inventory().alignOccurrences(both, 2))).isOne();
        assertThat(list(tx -> tx.inventory().misplacedOccurrences(both).keySet()))
                .isEmpty();
    }

    @Test
    void aDeletedProjectStaysReadableUntilNoUnfinishedChangeNamesIt() {
        Project api = project("acme/api");
        upload(api, "old@1.0.0");
        upload(api, "a@1.0.0", "b@1.0.0", "c@1.0.0");
        List<Long> kept = upload(project("globex/web"), "a@1.0.0").touchedRefs();
        delete(Scope.group(api.groupId()));
        UUID deletion = pending(EventKind.DELETED, Scope.EVERYTHING, api);

        assertThat(holds(tx -> tx.inventory().purgeDeleted(100))).isFalse();
        Task.WalkRefs walk = new Task.WalkRefs(
                Task.WalkRefs.Owner.SNAPSHOT, List.of(snapshots(api).get(0).id()), 0, Scope.EVERYTHING);
        assertThat(list(tx -> tx.refs().walk(walk, 10))).hasSize(3);
        assertThat(list(tx -> tx.refs().load(refIds()))).hasSize(4);

        settle(deletion);
        long rounds = Stream.generate(() -> holds(tx -> tx.inventory().purgeDeleted(2)))
                .limit(50)
                .takeWhile(more -> more)
                .count();

        assertThat(rounds).isBetween(1L, 49L);
        assertThat(snapshots(api)).isEmpty();
        assertThat(refIds()).isEqualTo(kept);
    }

    @Test
    void historyIsPurgedByWhenAnIntervalEnded() {
        Project api = project("acme/api");
        upload(api, "a@1.0.0", "b@1.0.0", "c@1.0.0", "late@1.0.0");
        upload(api, "late@1.0.0");
        Instant between = now();
        upload(api, "current@1.0.0");

        assertThat(number(tx -> tx.inventory().purgeHistory(between, 2))).isEqualTo(2);
        assertThat(number(tx -> tx.inventory().purgeHistory(between, 2))).isOne();
        assertThat(number(tx -> tx.inventory().purgeHistory(between.plusSeconds(3_600), 2)))
                .isOne();
        assertThat(refIds()).hasSize(1);
    }

    private List<Long> refIds() {
        return list(tx -> tx.refs().ids(0, 100));
    }

    private List<Dependency> dependencies(Project project) {
        return snapshots(project).stream()
                .flatMap(snapshot -> list(tx -> tx.inventory().dependencies(snapshot.id(), 0, 100)).stream())
                .map(Inventory.Held::dependency)
                .toList();
    }
}
