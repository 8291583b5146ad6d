package dev.reflag.domain.sbom;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The dependencies that a package manager's own file lists. An empty list means that the project has none.
 *
 * @param dependencies without the project's own packages; each package version comes once for each origin
 * @param gap why the list is known to lack some of what gets installed, and what to do about it; null if it is whole
 */
public record LockFile(
        List<Dependency> dependencies, @Nullable String gap, List<String> warnings) {
    public LockFile {
        dependencies = List.copyOf(dependencies);
        warnings = List.copyOf(warnings);
    }
}
