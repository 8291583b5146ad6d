package dev.reflag.application.testing;

import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.VersionRange;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.tree.TreePath;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** Short ways to write npm dependencies and advisories. */
public final class Samples {
    private Samples() {}

    public static TreePath path(String path) {
        return TreePath.parse(path);
    }

    public static PackageId npm(String name) {
        return PackageId.of("npm", name);
    }

    /** Takes {@code name@version}; the version may be empty. */
    public static Dependency dependency(String release) {
        int at = release.lastIndexOf('@');
        String name = release.substring(0, at);
        return new Dependency(npm(name), name, release.substring(at + 1), "pkg:npm/" + release, List.of(), List.of());
    }

    public static Sbom sbom(String... releases) {
        return sbomOf(Stream.of(releases).map(Samples::dependency).toArray(Dependency[]::new));
    }

    public static Sbom sbomOf(Dependency... dependencies) {
        return new Sbom(null, List.of(dependencies), List.of());
    }

    public static AffectedPackage listed(String name, String... versions) {
        return new AffectedPackage(npm(name), List.of(versions), List.of());
    }

    public static AffectedPackage range(String name, String introduced, String fixed) {
        VersionRange range = new VersionRange(List.of(
                new VersionRange.Event(VersionRange.Bound.INTRODUCED, introduced),
                new VersionRange.Event(VersionRange.Bound.FIXED, fixed)));
        return new AffectedPackage(npm(name), List.of(), List.of(range));
    }

    public static Advisory advisory(String id, AffectedPackage... affected) {
        return new Advisory(id, "osv", Advisory.Description.of("Malicious code"), null, null, true, List.of(affected));
    }

    public static Advisory withdrawn(Advisory was) {
        return new Advisory(
                was.id(),
                was.source(),
                was.description(),
                was.modified(),
                Instant.parse("2025-06-01T00:00:00Z"),
                was.malware(),
                was.affected());
    }
}
