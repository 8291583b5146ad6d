package dev.reflag.domain.advisory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.domain.advisory.AdvisoryStateDiff.Effect;
import dev.reflag.domain.advisory.AdvisoryStateDiff.PackageChange;
import dev.reflag.domain.identity.PackageId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class AdvisoryStateDiffTest {
    private static final List<String> NAMES = List.of("a", "b", "c");
    private static final List<String> VERSIONS = List.of("1.0.0", "2.0.0", "3.0.0", "4.0.0");

    @Provide
    Arbitrary<List<AffectedPackage>> states() {
        Arbitrary<String> version = Arbitraries.of(VERSIONS);
        return Combinators.combine(
                        Arbitraries.of(NAMES),
                        version.list().ofMaxSize(2),
                        version.map(AdvisoryStateDiffTest::below).list().ofMaxSize(1))
                .as((name, listed, ranges) -> new AffectedPackage(npm(name), listed, ranges))
                .list()
                .ofMaxSize(4)
                .map(AffectedPackage::merge);
    }

    @Property(seed = "1")
    void everyPackageOfWhichAFlagDiffersIsNamed(
            @ForAll("states") List<AffectedPackage> before, @ForAll("states") List<AffectedPackage> after) {
        List<PackageChange> changes = AdvisoryStateDiff.between(before, after).packages();

        for (String name : NAMES) {
            for (String version : VERSIONS) {
                if (flagged(before, name, version) != flagged(after, name, version)) {
                    assertThat(changes)
                            .as("%s@%s", name, version)
                            .extracting(PackageChange::id)
                            .contains(npm(name));
                }
            }
        }
    }

    @Property(seed = "2")
    void applyingTheChangesGivesTheNewStateAndNoneIsNeedless(
            @ForAll("states") List<AffectedPackage> before, @ForAll("states") List<AffectedPackage> after) {
        AdvisoryStateDiff diff = AdvisoryStateDiff.between(before, after);
        Map<PackageId, AffectedPackage> state = new HashMap<>();
        before.forEach(affected -> state.put(affected.id(), affected));

        for (PackageChange change : diff.packages()) {
            assertThat(change.before()).isEqualTo(state.get(change.id())).isNotEqualTo(change.after());
            state.compute(change.id(), (id, was) -> change.after());
        }

        assertThat(state.values()).containsExactlyInAnyOrderElementsOf(after);
        assertThat(diff.effect() == Effect.UNCHANGED).isEqualTo(before.equals(after));
    }

    @Test
    void theEffectIsThatOnTheAdvisoryAsAWhole() {
        List<AffectedPackage> one = List.of(listed("a", "1.0.0"));

        assertThat(AdvisoryStateDiff.between(List.of(), one).effect()).isEqualTo(Effect.STARTED);
        assertThat(AdvisoryStateDiff.between(one, List.of()).effect()).isEqualTo(Effect.STOPPED);
        assertThat(AdvisoryStateDiff.between(List.of(), List.of()).effect()).isEqualTo(Effect.UNCHANGED);
        assertThat(AdvisoryStateDiff.between(one, List.of(listed("a", "2.0.0"))).effect())
                .isEqualTo(Effect.CHANGED);
    }

    @Test
    void aRenamedPackageStopsUnderOneNameAndStartsUnderTheOther() {
        assertThat(AdvisoryStateDiff.between(List.of(listed("a", "1.0.0")), List.of(listed("b", "1.0.0"))))
                .isEqualTo(new AdvisoryStateDiff(
                        Effect.CHANGED,
                        List.of(
                                new PackageChange(npm("b"), null, listed("b", "1.0.0")),
                                new PackageChange(npm("a"), listed("a", "1.0.0"), null))));
    }

    @Test
    void theSameContentInAnotherOrderOrSplitYieldsNothing() {
        List<AffectedPackage> before =
                AffectedPackage.merge(List.of(listed("a", "1.0.0", "2.0.0"), listed("b", "1.0.0")));
        List<AffectedPackage> after = AffectedPackage.merge(
                List.of(listed("b", "1.0.0", "1.0.0"), listed("a", "2.0.0"), listed("a", "1.0.0")));

        assertThat(AdvisoryStateDiff.between(before, after).packages()).isEmpty();
    }

    /** These versions sort as text, so no version order is needed to tell. */
    private static boolean flagged(List<AffectedPackage> state, String name, String version) {
        return state.stream()
                .filter(affected -> affected.id().equals(npm(name)))
                .anyMatch(affected -> affected.listed().contains(version)
                        || affected.ranges().stream()
                                .anyMatch(range ->
                                        version.compareTo(range.events().get(1).version()) < 0));
    }

    private static VersionRange below(String fixed) {
        return new VersionRange(List.of(
                new VersionRange.Event(VersionRange.Bound.INTRODUCED, "0"),
                new VersionRange.Event(VersionRange.Bound.FIXED, fixed)));
    }

    private static AffectedPackage listed(String name, String... versions) {
        return new AffectedPackage(npm(name), List.of(versions), List.of());
    }

    private static PackageId npm(String name) {
        return PackageId.of("npm", name);
    }
}
