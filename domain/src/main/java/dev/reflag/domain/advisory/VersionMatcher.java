package dev.reflag.domain.advisory;

import dev.reflag.domain.version.Version;
import dev.reflag.domain.version.VersionScheme;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Says which versions of a package an advisory affects. Prepare it once and ask often; threads can share it. */
public final class VersionMatcher {
    private final VersionScheme scheme;
    private final Set<String> listed = new HashSet<>();
    private final List<PreparedRange> ranges = new ArrayList<>();
    private final boolean coversEverything;
    private final boolean hasUnreadableRange;

    private VersionMatcher(AffectedPackage affected) {
        scheme = affected.id().ecosystem().versions();
        for (String version : affected.listed()) {
            if (!version.isBlank()) {
                listed.add(scheme.releaseKey(scheme.read(version)));
            }
        }
        List<VersionRange> stated = affected.ranges().stream()
                .filter(range -> !range.events().isEmpty())
                .toList();
        coversEverything = stated.stream().anyMatch(PreparedRange::coversEverything);
        if (!coversEverything) {
            stated.forEach(range -> PreparedRange.of(range, scheme).ifPresent(ranges::add));
        }
        hasUnreadableRange = !coversEverything && ranges.size() < stated.size();
    }

    public static VersionMatcher of(AffectedPackage affected) {
        return new VersionMatcher(affected);
    }

    /**
     * Takes a version in any spelling, or "" for a missing one.
     *
     * @return empty only if the version is surely not affected
     */
    public Optional<Match> match(String written) {
        Version version = scheme.read(written);
        if (listed.contains(scheme.releaseKey(version))
                || listed.contains(scheme.releaseKey(scheme.upstream(version)))) {
            return Optional.of(Match.LISTED);
        }
        boolean exact = version.kind() == Version.Kind.EXACT;
        if (coversEverything || (exact && ranges.stream().anyMatch(range -> range.contains(version)))) {
            return Optional.of(Match.RANGE);
        }
        boolean affectsSomething = !listed.isEmpty() || !ranges.isEmpty();
        return hasUnreadableRange || (!exact && affectsSomething) ? Optional.of(Match.UNVERSIONED) : Optional.empty();
    }

    public boolean flags(String version) {
        return match(version).filter(Match::flags).isPresent();
    }
}
