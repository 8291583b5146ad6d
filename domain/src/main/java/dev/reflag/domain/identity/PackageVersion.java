package dev.reflag.domain.identity;

/** One release of a package. The version is canonical, so equal spellings are equal values; empty when unknown. */
public record PackageVersion(PackageId id, String version) implements Comparable<PackageVersion> {
    /** Whether an advisory that lists the other version of this package would list this one. */
    public boolean isRelease(String other) {
        Ecosystem rules = id.ecosystem();
        return version.equals(other) || rules.releaseKey(version).equals(rules.releaseKey(other));
    }

    /** For hash tables, as {@link PackageId#compareTo} is. Versions are compared as text, not by their age. */
    @Override
    public int compareTo(PackageVersion other) {
        int byPackage = id.compareTo(other.id);
        return byPackage != 0 ? byPackage : version.compareTo(other.version);
    }
}
