package dev.reflag.application.testing;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.npm;
import static dev.reflag.application.testing.Samples.sbom;
import static dev.reflag.application.testing.Samples.sbomOf;
import static dev.reflag.application.testing.Samples.withdrawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Inventory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.Exemption;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.advisory.Match;
import dev.reflag.domain.advisory.VersionRange;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.upload.Moment;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What {@link Exposures} promises. */
public abstract class ExposuresContract extends PortContract {
    private static final Exposures.Filter ALL = new Exposures.Filter(Scope.EVERYTHING, null, null, true);

    @BeforeEach
    final void publishAdvisories() {
        receive(advisory("MAL-1", listed("a", "1.0.0")), advisory("MAL-2", listed("a", "1.0.0"), listed("b", "1.0.0")));
    }

    @Test
    void storedMatchesCoverThePastAndLeaveOutWithdrawnAdvisories() {
        receive(withdrawn(advisory("MAL-3", listed("a", "1.0.0"))));
        Project api = project("acme/api");
        upload(api, "a@1.0.0");
        upload(api, "b@1.0.0");
        move(api, "globex");

        for (Scope scope : List.of(
                Scope.EVERYTHING,
                Scope.project(api.id()),
                Scope.group(group("globex").id()))) {
            Exposures.Filter filter = new Exposures.Filter(scope, null, null, true);
            assertThat(find(Exposures.Stored.ALL, filter))
                    .extracting(Exposure::advisory, Exposure::name)
                    .containsExactlyInAnyOrder(tuple("MAL-1", "a"), tuple("MAL-2", "a"), tuple("MAL-2", "b"));
            assertThat(find(Exposures.Stored.of(List.of("MAL-1")), filter))
                    .extracting(Exposure::name)
                    .containsExactly("a");
            assertThat(find(Exposures.Stored.of(List.of("MAL-3")), filter)).isEmpty();
        }
    }

    @Test
    void aSightingKeepsItsRefIdInTheHistoryAndIsDescribedWithinTheScopeOnly() {
        Project api = project("acme/api");
        long refId = upload(api, "a@1.0.0").touchedRefs().get(0);
        upload(api, "b@1.0.0");
        upload(project("acme/web"), "a@1.0.0");
        List<Exposures.Hit> hits = List.of(hit("MAL-1", "a@1.0.0"));
        Exposures.Sighting past = new Exposures.Sighting(hits.get(0), api.id(), refId, Exposure.State.PAST);
        Exposures.Filter elsewhere =
                new Exposures.Filter(Scope.group(group("globex").id()), null, null, true);

        assertThat(list(tx -> tx.exposures().sightings(given(hits), ALL)))
                .hasSize(2)
                .contains(past);
        assertThat(list(tx -> tx.exposures().describe(given(hits), List.of(past), ALL)))
                .containsExactly(find(hits, ALL).get(0));
        assertThat(list(tx -> tx.exposures().describe(given(hits), List.of(past), elsewhere)))
                .isEmpty();
    }

    @Test
    void anIntervalRunsFromTheFirstUploadThatHeldItToTheOneThatTookItOut() {
        Project api = project("acme/api");
        Sbom bad = sbomOf(new Dependency(npm("a"), "a", "1.0.0", null, List.of(), List.of("app@1")));
        Instant first = seenAt(api, "c1", bad);
        Instant last = seenAt(api, "c2", bad);
        Instant removed = seenAt(api, "c3", sbom());
        Instant back = seenAt(api, "c4", bad);
        Instant latest = seenAt(api, "c5", bad);
        List<Exposures.Hit> hits = List.of(hit("MAL-1", "a@1.0.0"));

        assertThat(find(hits, ALL))
                .containsExactly(
                        new Exposure(
                                "MAL-1",
                                "acme/api",
                                "main",
                                "lock",
                                "npm",
                                "a",
                                "1.0.0",
                                Match.LISTED,
                                Exposure.State.PAST,
                                first,
                                last,
                                "c1",
                                "c2",
                                removed,
                                "c3",
                                List.of("app@1"),
                                false,
                                false,
                                true,
                                false,
                                null),
                        new Exposure(
                                "MAL-1",
                                "acme/api",
                                "main",
                                "lock",
                                "npm",
                                "a",
                                "1.0.0",
                                Match.LISTED,
                                Exposure.State.CURRENT,
                                back,
                                latest,
                                "c4",
                                "c5",
                                null,
                                null,
                                List.of("app@1"),
                                false,
                                false,
                                true,
                                false,
                                null));
        List<Exposures.Span> spans = list(tx -> tx.exposures().spans(given(hits), ALL));
        assertThat(spans).hasSize(2).contains(new Exposures.Span("MAL-1", api.id(), Match.LISTED, back, null, 1));
        assertThat(spans)
                .filteredOn(span -> span.until() != null)
                .singleElement()
                .satisfies(span -> {
                    assertThat(span.from()).isEqualTo(first);
                    assertThat(span.until()).isAfter(last).isBefore(back);
                });
    }

    @Test
    void historyOutlivesItsBranchAndFollowsItsProjectUntilThatIsDeleted() {
        Project api = project("acme/api");
        upload(api, "a@1.0.0");
        upload(api, "next", "lock", "c9", sbom("a@1.0.0"));
        store.run(tx -> tx.inventory().remove(api, "next", null));
        Scope globex = Scope.group(move(api, "globex").groupId());
        List<Exposures.Hit> hits = List.of(hit("MAL-1", "a@1.0.0"));

        assertThat(find(hits, new Exposures.Filter(Scope.group(api.groupId()), null, null, true)))
                .isEmpty();
        assertThat(find(hits, new Exposures.Filter(globex, null, null, true)))
                .extracting(Exposure::project, Exposure::ref, Exposure::state, Exposure::lastCommit)
                .containsExactly(
                        tuple("globex/api", "main", Exposure.State.CURRENT, "c1"),
                        tuple("globex/api", "next", Exposure.State.PAST, "c9"));
        assertThat(find(hits, new Exposures.Filter(globex, "next", null, true)))
                .extracting(Exposure::ref)
                .containsExactly("next");
        assertThat(find(hits, new Exposures.Filter(globex, null, Exposure.State.PAST, true)))
                .extracting(Exposure::ref)
                .containsExactly("next");
        assertThat(find(hits, new Exposures.Filter(Scope.project(api.id()), null, Exposure.State.CURRENT, true)))
                .extracting(Exposure::ref)
                .containsExactly("main");

        delete(Scope.project(api.id()));
        assertThat(find(hits, ALL)).isEmpty();
    }

    @Test
    void pagesGoByAdvisoryAndProjectWithAnExactTotal() {
        Project web = project("acme/web");
        upload(project("acme/api"), "a@1.0.0");
        upload(web, "a@1.0.0");
        List<Exposures.Hit> hits = List.of(hit("MAL-2", "a@1.0.0"), hit("MAL-1", "a@1.0.0"));

        Exposures.Found first = store.read(tx -> tx.exposures().find(given(hits), ALL, null, 3));
        upload(web);
        Exposures.Found second = store.read(tx -> tx.exposures().find(given(hits), ALL, first.next(), 1));
        Exposures.Found beyond =
                store.read(tx -> tx.exposures().find(given(hits), ALL, new Exposures.Position("MAL-3", 0, 0), 1));

        assertThat(first.items())
                .extracting(Exposure::advisory, Exposure::project)
                .containsExactly(tuple("MAL-1", "acme/web"), tuple("MAL-1", "acme/api"), tuple("MAL-2", "acme/web"));
        assertThat(second.items())
                .extracting(Exposure::advisory, Exposure::project)
                .containsExactly(tuple("MAL-2", "acme/api"));
        assertThat(List.of(first.total(), second.total(), beyond.total())).containsOnly(4L);
        assertThat(second.next()).isNull();
        assertThat(find(List.of(), ALL)).isEmpty();
    }

    @Test
    void aHitNeedsNoStoredAdvisoryAndAMissingVersionIsNull() {
        upload(project("acme/api"), "a@");

        assertThat(find(List.of(new Exposures.Hit("LIST-dry-run", versionId("a@"), Match.UNVERSIONED)), ALL))
                .extracting(Exposure::advisory, Exposure::version, Exposure::match)
                .containsExactly(tuple("LIST-dry-run", null, Match.UNVERSIONED));
    }

    @Test
    void anExceptionForAVersionExcusesEverySpellingOfThatRelease() {
        Project api = project("acme/api");
        PackageId log = PackageId.of("composer", "acme/log");
        List<Dependency> releases = Stream.of("5.0", "5.0.0", "5.0.1")
                .map(version -> new Dependency(log, log.name(), version, null, List.of(), List.of()))
                .toList();
        receive(advisory("MAL-9", new AffectedPackage(log, List.of(), List.of(VersionRange.ALL))));
        upload(api, "main", "lock", null, new Sbom(null, releases, List.of()));
        except(Scope.project(api.id()), null, log, "5.0", Duration.ofDays(1));

        assertThat(find(Exposures.Stored.ALL, ALL))
                .extracting(Exposure::version, Exposure::excepted)
                .containsExactlyInAnyOrder(tuple("5.0", true), tuple("5.0.0", true), tuple("5.0.1", false));
    }

    @Test
    void aLateUploadAddsWhatNeitherTheSnapshotNorTheHistoryHasOnce() {
        Project api = project("acme/api");
        upload(api, "main", "lock", "c1", sbom("known@1.0.0"));
        upload(api, "main", "lock", "c2", sbom("kept@1.0.0"));
        Instant at = now().minusSeconds(60);
        Moment next = snapshots(api).get(0).position().moment();
        Inventory.Upload late = new Inventory.Upload(
                api, "main", "lock", "c1", sbom("known@1.0.0", "kept@1.0.0", "missed@1.0.0"), UUID.randomUUID());
        Inventory.Upload bare =
                new Inventory.Upload(api, "main", "lock", null, sbom("missed@1.0.0"), UUID.randomUUID());

        assertThat(number(tx -> tx.inventory().recordPast(late, at, next))).isOne();
        assertThat(number(tx -> tx.inventory().recordPast(late, at, next))).isZero();
        assertThat(number(tx -> tx.inventory().recordPast(bare, at, next))).isZero();

        assertThat(find(List.of(hit("MAL-1", "missed@1.0.0")), ALL))
                .extracting(
                        Exposure::state,
                        Exposure::source,
                        Exposure::firstSeen,
                        Exposure::lastSeen,
                        Exposure::firstCommit,
                        Exposure::lastCommit,
                        Exposure::removedAt,
                        Exposure::removedCommit)
                .containsExactly(tuple(Exposure.State.PAST, "lock", at, at, "c1", "c1", next.at(), "c2"));
        assertThat(find(List.of(hit("MAL-1", "kept@1.0.0")), ALL))
                .as("what the next state brought in starts earlier")
                .extracting(Exposure::state, Exposure::firstSeen, Exposure::firstCommit)
                .containsExactly(tuple(Exposure.State.CURRENT, at, "c1"));
        assertThat(snapshots(api)).extracting(Inventory.Snapshot::commit).containsExactly("c2");
    }

    @Test
    void anExceptionExcusesWhatItNamesInItsScopeWhileItLasts() {
        Project api = project("acme/shop/api");
        Project web = project("globex/web");
        upload(api, "a@1.0.0", "b@1.0.0");
        upload(web, "a@1.0.0", "b@1.0.0");
        Duration day = Duration.ofDays(1);
        except(Scope.group(group("acme").id()), "MAL-2", null, null, day);
        except(Scope.project(web.id()), null, npm("a"), "1.0.0", day);
        except(Scope.project(web.id()), null, npm("b"), "2.0.0", day);
        except(Scope.project(web.id()), "MAL-1", npm("b"), null, day);
        except(Scope.project(api.id()), "MAL-1", null, null, day.negated());
        Exemption revoked = except(Scope.project(web.id()), null, npm("b"), null, day);
        store.run(tx -> tx.exemptions().end(revoked.id()));
        Exposures.Selection hits = Exposures.Stored.ALL;

        List<Exposure> standing = find(hits, new Exposures.Filter(Scope.EVERYTHING, null, null, false));

        assertThat(standing)
                .extracting(Exposure::advisory, Exposure::project, Exposure::name)
                .containsExactly(tuple("MAL-1", "acme/shop/api", "a"), tuple("MAL-2", "globex/web", "b"));
        assertThat(find(hits, ALL))
                .hasSize(6)
                .filteredOn(exposure -> !exposure.excepted())
                .isEqualTo(standing);
        assertThat(number(tx -> tx.exposures().countExcepted(hits, ALL))).isEqualTo(4);
    }

    @Test
    void samplesAreTheFirstOfEachKindWithTheirNumber() {
        Project api = project("acme/api");
        upload(api, "main", "old", "c1", sbom("b@1.0.0"));
        upload(api, "main", "old", "c2", sbom());
        upload(api, "a@1.0.0", "b@1.0.0");

        assertThat(list(tx -> tx.exposures().samples(Exposures.Stored.ALL, ALL, null, 2)))
                .extracting(
                        sample -> sample.first().get(0).state(),
                        Exposures.Sample::total,
                        sample -> sample.first().size())
                .containsExactlyInAnyOrder(tuple(Exposure.State.CURRENT, 3L, 2), tuple(Exposure.State.PAST, 1L, 1));
        assertThat(list(tx -> tx.exposures().samples(Exposures.Stored.ALL, ALL, "lock", 2)))
                .extracting(Exposures.Sample::total)
                .containsExactly(1L);
    }

    @Test
    void aGroupHasItsOwnExposuresHoweverManyOthersHave() {
        String[] releases = IntStream.range(0, 600)
                .mapToObj(number -> "many@" + number + ".0.0")
                .toArray(String[]::new);
        receive(advisory("MAL-9", new AffectedPackage(npm("many"), List.of(), List.of(VersionRange.ALL))));
        upload(project("globex/web"), releases);
        Project api = project("acme/api");
        upload(api, "many@1.0.0");
        upload(api, "many@2.0.0");

        assertThat(find(Exposures.Stored.ALL, new Exposures.Filter(Scope.group(api.groupId()), null, null, false)))
                .extracting(Exposure::version, Exposure::state)
                .containsExactly(tuple("1.0.0", Exposure.State.PAST), tuple("2.0.0", Exposure.State.CURRENT));
    }

    private Instant seenAt(Project project, String commit, Sbom sbom) {
        upload(project, "main", "lock", commit, sbom);
        return snapshots(project).get(0).seen();
    }

    private Exposures.Hit hit(String advisory, String release) {
        return new Exposures.Hit(advisory, versionId(release), Match.LISTED);
    }

    private List<Exposure> find(List<Exposures.Hit> hits, Exposures.Filter filter) {
        return find(given(hits), filter);
    }

    /** Also checks that the total, the spans and the export have the same rows. */
    private List<Exposure> find(Exposures.Selection hits, Exposures.Filter filter) {
        List<Exposure> exported = new ArrayList<>();
        store.run(tx -> tx.exposures().forEach(hits, filter, exported::add));
        Exposures.Found found = store.read(tx -> tx.exposures().find(hits, filter, null, 100));
        long spanned = list(tx -> tx.exposures().spans(hits, filter)).stream()
                .mapToLong(Exposures.Span::refs)
                .sum();
        assertThat(found.total()).isEqualTo(found.items().size()).isEqualTo(spanned);
        assertThat(exported).isEqualTo(found.items());
        return found.items();
    }
}
