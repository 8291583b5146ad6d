package dev.reflag.domain.identity;

/** One release of a package. The version is canonical, so equal spellings are equal values; empty when unknown. */
public record PackageVersion(PackageId id, String version) implements Comparable<PackageVersion> {
/** For hash tables, as {@link PackageId#compareTo} is. Versions are compared as text, not by their age. */
@Override
public int compareTo(PackageVersion other) {
int byPackage = id.compareTo(other.id);
return byPackage != 0 ? byPackage : version.compareTo(other.version);
}
}
