package dev.reflag.domain.advisory;

import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.version.Version;
import dev.reflag.domain.version.VersionScheme;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Says which versions of a package an advisory affects. Prepare it once and ask often; threads can share it. */
public final class VersionMatcher {
    private final VersionScheme scheme;
    private final Set<String> listed = new HashSet<>();
    private final List<PreparedRange> ranges = new ArrayList<>();
    private final List<Gap> gaps = new ArrayList<>();
    private final boolean coversEverything;

    /** Something in the advisory that cannot be compared, and the versions that it might mean. */
    private record Gap(String description, Predicate<Version> mayHold) {}

    private VersionMatcher(AffectedPackage affected) {
        scheme = affected.id().ecosystem().versions();
        affected.listed().stream().filter(version -> !version.isBlank()).forEach(this::addListed);
        coversEverything = affected.ranges().stream().anyMatch(PreparedRange::coversEverything);
        if (coversEverything) {
            gaps.clear();
            return;
        }
        affected.ranges().stream().filter(range -> !range.events().isEmpty()).forEach(this::addRange);
        if (listed.isEmpty() && ranges.isEmpty() && gaps.isEmpty()) {
            gaps.add(new Gap("no version is given", version -> true));
        }
    }

    public static VersionMatcher of(AffectedPackage affected) {
        return new VersionMatcher(affected);
    }

    /** Whether it names one release. Maven orders any text, so a placeholder is told by its lack of a digit. */
    public static boolean isComparable(Version version) {
        return version.kind() != Version.Kind.UNPARSABLE
                && version.canonical().chars().anyMatch(Character::isDigit);
    }

    /**
     * Takes a version in any spelling, or "" for a missing one.
     *
     * @return empty only if the version is surely not affected
     */
    public Optional<Match> match(String written) {
        if (PackageVersion.isOutsideRegistry(written)) {
            return Optional.of(Match.UNVERSIONED);
        }
        Version version = scheme.read(written);
        if (listed.contains(scheme.releaseKey(version))
                || listed.contains(scheme.releaseKey(scheme.upstream(version)))) {
            return Optional.of(Match.LISTED);
        }
        boolean exact = version.kind() == Version.Kind.EXACT;
        if (coversEverything || (exact && ranges.stream().anyMatch(range -> range.contains(version)))) {
            return Optional.of(Match.RANGE);
        }
        return !exact || gaps.stream().anyMatch(gap -> gap.mayHold().test(version))
                ? Optional.of(Match.UNVERSIONED)
                : Optional.empty();
    }

    public boolean flags(String version) {
        return match(version).filter(Match::flags).isPresent();
    }

    /** Why an exact version can be left in doubt, if it can. */
    public Optional<String> doubt() {
        return gaps.stream().findFirst().map(Gap::description);
    }

    private void addListed(String written) {
        Version version = scheme.read(written);
        listed.add(scheme.releaseKey(version));
        // Composer installs a branch under a version of its own, which is no other release.
        boolean branch = scheme == VersionScheme.COMPOSER && (written.startsWith("dev-") || written.endsWith("-dev"));
        if (!isComparable(version) && !branch) {
            gaps.add(new Gap("'" + written + "' is no version", any -> true));
        }
    }

    private void addRange(VersionRange range) {
        PreparedRange.of(range, scheme).ifPresentOrElse(ranges::add, () -> {
            String ends =
                    range.events().stream().map(VersionRange.Event::version).collect(Collectors.joining(" to "));
            Optional<PreparedRange> atMost = PreparedRange.atMost(range, scheme);
            gaps.add(new Gap(
                    "the range " + ends + " cannot be compared",
                    version -> atMost.isEmpty() || atMost.get().contains(version)));
        });
    }
}
