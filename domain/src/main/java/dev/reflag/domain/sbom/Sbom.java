package dev.reflag.domain.sbom;

import dev.reflag.domain.identity.PackageVersion;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The dependencies that one file lists.
 *
 * @param source the lock file that the SBOM says it describes
 * @param dependencies without the root; of several with the same {@link Dependency#packageVersion()}, the first is kept
 */
public record Sbom(@Nullable String source, List<Dependency> dependencies, List<String> warnings) {
    public Sbom {
        Set<PackageVersion> seen = new HashSet<>();
        dependencies = dependencies.stream()
                .filter(dependency -> seen.add(dependency.packageVersion()))
                .toList();
        warnings = List.copyOf(warnings);
    }

    public int unmatchable() {
        return (int) dependencies.stream()
                .filter(dependency -> !dependency.id().matchable())
                .count();
    }
}
