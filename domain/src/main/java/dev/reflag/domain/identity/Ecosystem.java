package dev.reflag.domain.identity;

import dev.reflag.domain.version.VersionScheme;
import java.util.Locale;
import java.util.regex.Pattern;

/** The package ecosystems whose names and versions have rules of their own. */
public enum Ecosystem {
    NPM(VersionScheme.SEMANTIC, NameGrammar.NPM),
    GO(VersionScheme.SEMANTIC, NameGrammar.GO),
    CARGO(VersionScheme.SEMANTIC, NameGrammar.PLAIN),
    PYPI(VersionScheme.PYTHON, NameGrammar.PLAIN),
    MAVEN(VersionScheme.MAVEN, NameGrammar.MAVEN),
    GEM(VersionScheme.RUBYGEMS, NameGrammar.PLAIN),
    NUGET(VersionScheme.NUGET, NameGrammar.NUGET),
    COMPOSER(VersionScheme.COMPOSER, NameGrammar.OWNER_AND_NAME),
    ACTIONS(VersionScheme.SEMANTIC, NameGrammar.OWNER_AND_NAME),
    VSCODE(VersionScheme.SEMANTIC, NameGrammar.VSCODE),
    HEX(VersionScheme.SEMANTIC, NameGrammar.HEX),
    PUB(VersionScheme.PUB, NameGrammar.PLAIN),
    SWIFT(VersionScheme.SEMANTIC, NameGrammar.SWIFT),
    OTHER(VersionScheme.OPAQUE, NameGrammar.ANY);

    private final VersionScheme versions;

    @SuppressWarnings("ImmutableEnumChecker") // A pattern is immutable, though not marked so.
    private final Pattern names;

    Ecosystem(VersionScheme versions, Pattern names) {
        this.versions = versions;
        this.names = names;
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
            case "githubactions" -> ACTIONS;
            case "vscode-extension" -> VSCODE;
            case "hex" -> HEX;
            case "pub" -> PUB;
            case "swift" -> SWIFT;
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
     * One spelling for all the names of a package. Letter case counts only in npm, where {@code JSONStream} and
     * {@code jsonstream} are two packages. Only ASCII is folded, so a look-alike stays another package.
     */
    public String canonicalName(String name) {
        String folded = PackageNames.fold(name);
        String canonical = switch (this) {
            case NPM -> PackageNames.npm(name);
            case GO -> PackageNames.go(folded);
            case CARGO -> folded.replace('_', '-');
            case PYPI -> PackageNames.python(folded);
            case MAVEN -> folded.replace('/', ':');
            case NUGET -> folded.replace('/', '.');
            case VSCODE -> folded.replace('/', '.');
            case ACTIONS -> RepositoryNames.action(folded);
            case SWIFT -> RepositoryNames.swift(folded);
            case GEM, COMPOSER, HEX, PUB, OTHER -> folded;
        };
        return canonical.isEmpty() ? folded : canonical;
    }

    /** The canonical name without letter case, as a search compares it. */
    public String foldedName(String name) {
        return PackageNames.fold(canonicalName(name));
    }

    /** Whether a package can have this name, in any spelling that {@link #canonicalName} reads. Legacy names count. */
    public boolean canHaveName(String name) {
        return names.matcher(canonicalName(name)).matches();
    }

    /** How a part of a name reads within a folded name. The rules for a name's two ends do not apply to it. */
    public String canonicalPart(String part) {
        return switch (this) {
            case NPM, GO, ACTIONS, SWIFT -> PackageNames.fold(part);
            case CARGO, PYPI, MAVEN, NUGET, GEM, COMPOSER, VSCODE, HEX, PUB, OTHER -> canonicalName(part);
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
