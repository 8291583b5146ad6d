package dev.reflag.domain.identity;

/** One release of a package. The version is canonical, so equal spellings are equal values; empty when unknown. */
public record PackageVersion(PackageId id, String version) implements Comparable<PackageVersion> {
    /** No file's version holds it: it would count as a range. */
    private static final String OUTSIDE = "(outside the registry) ";

    /** Code from git or a URL that calls itself this version. It is another thing than the registry's release. */
    public PackageVersion outsideRegistry() {
        return new PackageVersion(id, OUTSIDE + version);
    }

    public static boolean isOutsideRegistry(String version) {
        return version.startsWith(OUTSIDE);
    }

    /** The version that it calls itself. */
    public String declared() {
        return isOutsideRegistry(version) ? version.substring(OUTSIDE.length()) : version;
    }

    /** Whether an advisory that lists the other version of this package would list this one's declared version. */
    public boolean isRelease(String other) {
        Ecosystem rules = id.ecosystem();
        return declared().equals(other) || rules.releaseKey(declared()).equals(rules.releaseKey(other));
    }

    /** For hash tables, as {@link PackageId#compareTo} is. Versions are compared as text, not by their age. */
    @Override
    public int compareTo(PackageVersion other) {
        int byPackage = id.compareTo(other.id);
        return byPackage != 0 ? byPackage : version.compareTo(other.version);
    }
}
