package dev.reflag.domain.sbom;

import dev.reflag.domain.Allowance;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One package version in an SBOM.
 *
 * @param name as the SBOM spells it, in its ecosystem's notation
 * @param version as the SBOM spells it; empty when it gives none
 * @param path the packages that pull this one in, from a direct dependency down to its parent, each as
 *     {@code name@version}; empty for a direct dependency, and when the SBOM has no graph
 */
public record Dependency(
        PackageId id,
        String name,
        String version,
        @Nullable String purl,
        List<String> licenses,
        List<String> path,
        Provenance provenance) {
    public Dependency {
        licenses = List.copyOf(licenses);
        path = List.copyOf(path);
    }

    /** From a file that says nothing of its provenance. */
    public Dependency(
            PackageId id,
            String name,
            String version,
            @Nullable String purl,
            List<String> licenses,
            List<String> path) {
        this(id, name, version, purl, licenses, path, Provenance.UNKNOWN);
    }

    public Dependency withPath(List<String> otherPath) {
        return new Dependency(id, name, version, purl, licenses, otherPath, provenance);
    }

    public Dependency withProvenance(Provenance other) {
        return new Dependency(id, name, version, purl, licenses, path, other);
    }

    public PackageVersion packageVersion() {
        PackageVersion release = new PackageVersion(id, id.ecosystem().canonicalVersion(version));
        return provenance.isOutsideRegistry() ? release.outsideRegistry() : release;
    }

    /** About how many bytes of text a store holds for it. */
    public long width() {
        return Stream.of(List.of(name, version, Objects.requireNonNullElse(purl, "")), licenses, path)
                .flatMap(List::stream)
                .mapToLong(Allowance::sizeOf)
                .sum();
    }

    public static long widest(List<Dependency> dependencies) {
        return dependencies.stream().mapToLong(Dependency::width).max().orElse(0);
    }
}
