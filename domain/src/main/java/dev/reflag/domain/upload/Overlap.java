package dev.reflag.domain.upload;

import dev.reflag.domain.identity.PackageId;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How many packages, at any version, a stored SBOM and an uploaded one have in common. */
public record Overlap(int stored, int uploaded, int shared) {
    /** It compares hash codes, which keeps the names out of memory. A rare collision does not sway a majority. */
    public static Overlap of(Stream<PackageId> storedPackages, Stream<PackageId> uploadedPackages) {
        Set<Integer> stored = storedPackages.map(PackageId::hashCode).collect(Collectors.toSet());
        Set<Integer> uploaded = uploadedPackages.map(PackageId::hashCode).collect(Collectors.toSet());
        return new Overlap(stored.size(), uploaded.size(), (int)
                stored.stream().filter(uploaded::contains).count());
    }

    /** Enough to take the upload for the stored project's: most of its packages, and not lost among many others. */
    public boolean isSameProject() {
        return 2 * shared > stored && 2 * shared >= uploaded;
    }

    /** Enough, within one project, to take the upload for the stored SBOM's next state. An empty one holds nothing to lose. */
    public boolean isSameSource() {
        return stored == 0 || 2 * shared > Math.min(stored, uploaded);
    }
}
