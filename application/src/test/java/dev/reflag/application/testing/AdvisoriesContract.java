package dev.reflag.application.testing;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.npm;
import static dev.reflag.application.testing.Samples.range;
import static dev.reflag.application.testing.Samples.withdrawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.reflag.application.store.Advisories;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.Family;
import dev.reflag.domain.advisory.Mark;
import dev.reflag.domain.advisory.VersionRange;
import dev.reflag.domain.identity.PackageId;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What {@link Advisories} promises. */
public abstract class AdvisoriesContract extends PortContract {
    @Test
    void anAdvisoryIsReadBackEqualSoThatARepeatWritesNothing() {
        VersionRange everyBound = new VersionRange(Stream.of(VersionRange.Bound.values())
                .map(bound -> new VersionRange.Event(bound, "1." + bound.name().length()))
                .toList());
        Advisory full = new Advisory(
                "MAL-'1'",
                "gitlab",
                new Advisory.Description(
                        "tab\t\"quote\" \\N",
                        "line\r\nbreak \\ 🐛",
                        List.of("GHSA-b", "a,{\"}\\", "NULL", ""),
                        List.of("https://example.org/?a=1"),
                        Instant.parse("0001-01-01T00:00:00Z")),
                Instant.parse("2025-09-16T01:02:03.123456Z"),
                Instant.parse("9999-12-31T23:59:59Z"),
                false,
                List.of(
                        new AffectedPackage(
                                PackageId.of("pypi", "b"),
                                List.of("2.0", "1.0", "\"x\", \\"),
                                List.of(everyBound, VersionRange.ALL)),
                        listed("a")));
        Advisory bare = advisory("MAL-2");

        UUID changeId = receive(full, bare);

        assertThat(list(tx -> tx.advisories().find(List.of(full.id(), bare.id(), bare.id(), "MAL-3"))))
                .containsExactlyInAnyOrder(
                        new Advisories.Stored(full, changeId), new Advisories.Stored(bare, changeId));
    }

    @Test
    void anAdvisoryThatArrivedWithdrawnWasNeverInForce() {
        Advisory advisory = advisory("MAL-1", listed("a", "1.0.0"));
        assertThat(holds(tx -> tx.advisories().anyEverInForce())).isFalse();

        receive(withdrawn(advisory));
        assertThat(holds(tx -> tx.advisories().anyEverInForce())).isFalse();

        save(Advisories.Step.REINSTATED, advisory);
        assertThat(holds(tx -> tx.advisories().anyEverInForce())).isTrue();

        save(Advisories.Step.WITHDRAWN, withdrawn(advisory));
        assertThat(holds(tx -> tx.advisories().anyEverInForce())).isTrue();
    }

    @Test
    void flagsFollowTheLatestRevision() {
        Advisory other = advisory("MAL-2", listed("a", "9.0.0"));
        receive(advisory("MAL-1", listed("a", "1.0.0"), listed("b", "1.0.0")), other);
        Advisory revised = advisory("MAL-1", range("a", "1.0.0", "2.0.0"), listed("c", "1.0.0"));
        List<PackageId> packages = List.of(npm("a"), npm("b"), PackageId.of("pypi", "c"));

        UUID changeId = save(Advisories.Step.CHANGED, revised);
        save(Advisories.Step.WITHDRAWN, withdrawn(other));

        assertThat(list(tx -> tx.advisories().find(List.of("MAL-1"))))
                .containsExactly(new Advisories.Stored(revised, changeId));
        assertThat(list(tx -> tx.advisories().flagsOn(packages)))
                .containsExactly(new Advisories.Flag("MAL-1", range("a", "1.0.0", "2.0.0")));
        save(Advisories.Step.REINSTATED, other);
        assertThat(list(tx -> tx.advisories().flagsOn(packages)))
                .extracting(Advisories.Flag::advisory)
                .containsExactlyInAnyOrder("MAL-1", "MAL-2");
    }

    @Test
    void anAdvisoryIsNamedByItsWholeIdOrAlias() {
        Advisory.Description aliased = new Advisory.Description("", "", List.of("CVE-1", "MAL-1"), List.of(), null);
        receive(
                advisory("MAL-1"),
                advisory("MAL-10"),
                new Advisory("GHSA-a", "osv", aliased, null, null, true, List.of()));

        assertThat(list(tx -> tx.advisories().named(List.of("mal-1"))).stream()
                        .sorted(Comparator.comparing(Advisories.Named::age)))
                .extracting(Advisories.Named::member)
                .containsExactly(
                        new Family.Member("MAL-1", List.of()), new Family.Member("GHSA-a", List.of("CVE-1", "MAL-1")));
        assertThat(list(tx -> tx.advisories().named(List.of("mal")))).isEmpty();
    }

    @Test
    void aWithdrawalIsDueWhereTheStateDisagreesWithTheClock() {
        Advisory early = withdrawn(advisory("MAL-1"));
        Instant date = early.statedWithdrawal();
        Advisory waiting = withdrawn(advisory("MAL-2")).asOf(Instant.EPOCH, null);
        receive(early, waiting, advisory("MAL-3"));

        assertThat(list(tx -> tx.advisories().withdrawalsDue(date.minusSeconds(1))))
                .containsExactly("MAL-1");
        assertThat(list(tx -> tx.advisories().withdrawalsDue(date))).containsExactly("MAL-2");
        assertThat(list(tx -> tx.advisories().find(List.of("MAL-2"))))
                .map(Advisories.Stored::advisory)
                .containsExactly(waiting);
    }

    @Test
    void aMarkReplacesTheOneOnTheSameIdInAnyLetterCase() {
        Mark other = new Mark("MAL-1", false, "ada", now());
        Mark replaced = new Mark("GHSA-abcd", true, "ada", now().minusSeconds(1));
        Mark latest = new Mark("ghsa-ABCD", false, "bob", now().plusSeconds(1));
        store.run(tx -> List.of(other, replaced, latest).forEach(tx.advisories().marks()::put));

        assertThat(list(tx -> tx.advisories().marks().all())).containsExactly(latest, other);
    }

    @Test
    void theListMatchesIdsAndAliasesAsPlainTextNewestFirst() {
        Advisory.Description aliased = new Advisory.Description("mal", "", List.of("GHSA-abcd"), List.of(), null);
        receive(advisory("MAL-2"));
        receive(new Advisory("OTHER-1", "osv", aliased, null, null, true, List.of()));
        receive(advisory("MAL-1"));

        assertThat(ids("", 0, 10)).containsExactly("MAL-1", "OTHER-1", "MAL-2");
        assertThat(ids("", 1, 1)).containsExactly("OTHER-1");
        assertThat(ids("mal", 0, 10)).containsExactly("MAL-1", "MAL-2");
        assertThat(ids("sa-ABC", 0, 10)).containsExactly("OTHER-1");
        assertThat(ids("%", 0, 10)).isEmpty();
        assertThat(ids("MAL_1", 0, 10)).isEmpty();
    }

    @Test
    void theTimelineAddsUpTheImpactOfEachStep() {
        Advisory advisory = advisory("MAL-1", listed("a", "1.0.0"));
        UUID received = receive(advisory, advisory("MAL-2"));
        UUID withdrawal = save(Advisories.Step.WITHDRAWN, withdrawn(advisory));

        store.run(tx -> {
            tx.advisories().save(List.of(), UUID.randomUUID());
            tx.advisories().recordImpact(withdrawal, Map.of());
            tx.advisories().recordImpact(received, Map.of("MAL-1", 3L, "MAL-2", 50L));
            tx.advisories().recordImpact(received, Map.of("MAL-1", 4L));
        });

        assertThat(list(tx -> tx.advisories().timeline("MAL-1")))
                .extracting(
                        Advisories.TimelineEntry::step,
                        Advisories.TimelineEntry::changeId,
                        Advisories.TimelineEntry::refs)
                .containsExactly(
                        tuple(Advisories.Step.RECEIVED, received, 7L),
                        tuple(Advisories.Step.WITHDRAWN, withdrawal, 0L));
    }

    @Test
    void oneChangeMayWriteAnAdvisoryInTwoOfItsBatches() {
        UUID changeId = UUID.randomUUID();
        Advisory second = advisory("MAL-1", listed("b", "1.0.0"));

        store.run(tx -> {
            tx.advisories()
                    .save(
                            List.of(new Advisories.Revision(
                                    advisory("MAL-1", listed("a", "1.0.0")), Advisories.Step.RECEIVED)),
                            changeId);
            tx.advisories().save(List.of(new Advisories.Revision(second, Advisories.Step.CHANGED)), changeId);
        });

        assertThat(list(tx -> tx.advisories().find(List.of("MAL-1"))))
                .containsExactly(new Advisories.Stored(second, changeId));
    }

    @Test
    void aWriterWaitsForTheOneBeforeAndSeesItsState() {
        List<Advisories.Stored> seen = blockedBy(tx -> receive(advisory("MAL-1")), tx -> {
            tx.advisories().lockForChange();
            return tx.advisories().find(List.of("MAL-1"));
        });

        assertThat(seen).hasSize(1);
    }

    private List<String> ids(String text, int offset, int limit) {
        return list(tx -> tx.advisories().list(text, offset, limit)).stream()
                .map(Advisory::id)
                .toList();
    }
}
