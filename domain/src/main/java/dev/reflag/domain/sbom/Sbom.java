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
 * @param root what the SBOM describes, the same for every version, tag or digest of it, such as {@code org.acme:api}; at
 *     most {@value #MAX_ROOT_LENGTH} characters, and null if the SBOM does not say
 * @param dependencies without the root; of several with the same {@link Dependency#packageVersion()}, the first is kept
 */
public record Sbom(
        @Nullable String source,
        @Nullable String root,
        List<Dependency> dependencies,
        List<String> warnings,
        Form form) {
    public static final int MAX_ROOT_LENGTH = 255;

    public Sbom {
        Set<PackageVersion> seen = new HashSet<>();
        dependencies = dependencies.stream()
                .filter(dependency -> seen.add(dependency.packageVersion()))
                .toList();
        warnings = List.copyOf(warnings);
    }

    public Sbom(@Nullable String source, @Nullable String root, List<Dependency> dependencies, List<String> warnings) {
        this(source, root, dependencies, warnings, Form.SBOM);
    }

    /** @param path the lock file's, which names its source */
    public static Sbom of(String path, LockFile file) {
        return new Sbom(path, null, file.dependencies(), file.warnings(), new Form(true, file.gap()));
    }

    /** An SBOM that does not say what it describes. */
    public Sbom(@Nullable String source, List<Dependency> dependencies, List<String> warnings) {
        this(source, null, dependencies, warnings);
    }

    public int unmatchable() {
        return (int) dependencies.stream()
                .filter(dependency -> !dependency.id().matchable())
                .count();
    }

    /** Whether it stands for a file of which nothing could be read. */
    public boolean isUnreadable() {
        return form.gap() != null && dependencies.isEmpty();
    }

    public Sbom withDependencies(List<Dependency> others) {
        return new Sbom(source, root, others, warnings, form);
    }
}
