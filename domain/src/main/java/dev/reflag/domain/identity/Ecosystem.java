package dev.reflag.domain.identity;

import dev.reflag.domain.version.VersionScheme;
import java.util.Locale;

/** The package ecosystems whose names and versions have rules of their own. */
public enum Ecosystem {
    NPM(VersionScheme.SEMANTIC),
    GO(VersionScheme.SEMANTIC),
    CARGO(VersionScheme.SEMANTIC),
    PYPI(VersionScheme.PYTHON),
    MAVEN(VersionScheme.MAVEN),
    GEM(VersionScheme.RUBYGEMS),
    NUGET(VersionScheme.NUGET),
    COMPOSER(VersionScheme.COMPOSER),
    OTHER(VersionScheme.OPAQUE);

    private final VersionScheme versions;

    Ecosystem(VersionScheme versions) {
        this.versions = versions;
    }

    /** Takes a lower-case purl type. For users' text, call {@link #purlTypeOf} first. */
    public static Ecosystem ofType(String purlType) {
        return switch (purlType) {
            case "npm" -> NPM;
            case "golang" -> GO;
            case "cargo" -> CARGO;
            case "pypi" -> PYPI;
            case "maven" -> MAVEN;
            case "gem" -> GEM;
            case "nuget" -> NUGET;
            case "composer" -> COMPOSER;
            default -> OTHER;
        };
    }

    /** The purl type for a purl type, an OSV ecosystem or a common alias. Other text comes back in lower case. */
    public static String purlTypeOf(String alias) {
        return PurlTypes.find(alias).orElseGet(() -> alias.strip().toLowerCase(Locale.ROOT));
    }

    public static boolean isKnownAlias(String alias) {
        return PurlTypes.find(alias).isPresent();
    }

    public VersionScheme versions() {
        return versions;
    }

    /**
     * One spelling for all the names of a package. Letter case never counts, even where the registry keeps it, because
     * generators lose it. Only ASCII is folded, so a look-alike stays another package.
     */
    public String canonicalName(String name) {
        String folded = PackageNames.fold(name);
        String canonical = switch (this) {
            case NPM -> PackageNames.npm(folded);
            case GO -> PackageNames.go(folded);
            case CARGO -> folded.replace('_', '-');
            case PYPI -> PackageNames.python(folded);
            case MAVEN -> folded.replace('/', ':');
            case NUGET -> folded.replace('/', '.');
            case GEM, COMPOSER, OTHER -> folded;
        };
        return canonical.isEmpty() ? folded : canonical;
    }

    /** How a part of a name reads within a canonical name. The rules for a name's two ends do not apply to it. */
    public String canonicalPart(String part) {
        return switch (this) {
            case NPM, GO -> PackageNames.fold(part);
            case CARGO, PYPI, MAVEN, NUGET, GEM, COMPOSER, OTHER -> canonicalName(part);
        };
    }

    /** One spelling for all equal versions, which parses and orders as they do. Unparsable text is only trimmed. */
    public String canonicalVersion(String version) {
        return versions.canonical(version);
    }

    /** Equal for the versions that an advisory's list takes as one release, such as Composer's 5.0 and 5.0.0. */
    public String releaseKey(String version) {
        return versions.releaseKey(versions.read(version));
    }
}
