package dev.reflag.application.index;

import dev.reflag.domain.identity.PackageVersion;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the documents that are flagged, or those that are not. One counts as flagged if {@code indexed} finds it so by
 * what it says, or if it is among the {@code known}, whatever it says. Each set can be very large.
 *
 * @param wanted false keeps all the others
 */
public record FlagFilter(boolean wanted, @Nullable Indexed indexed, List<Known> known) {
    /**
     * @param advisories none means any
     * @param distrusted the versions whose documents are not believed
     */
    public record Indexed(@Nullable Set<String> advisories, Set<PackageVersion> distrusted) {}

    /** Versions that are flagged in every project but these. */
    public record Known(Set<PackageVersion> releases, Set<Long> exceptedProjects) {}
}
