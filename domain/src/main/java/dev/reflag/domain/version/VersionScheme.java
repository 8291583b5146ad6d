package dev.reflag.domain.version;

import java.util.Comparator;
import java.util.HexFormat;
import java.util.Locale;

/** A way to spell and order versions. Reading takes linear time and never throws, whatever the text. */
public enum VersionScheme implements Comparator<Version> {
    SEMANTIC,
    PYTHON,
    MAVEN,
    RUBYGEMS,
    NUGET,
    COMPOSER,
    PUB,
    /** Tells versions apart, but has no meaningful order. */
    OPAQUE;

    /** A canonical form is stored, so it has to fit where the version as written does. */
    private static final int MAX_LENGTH = 4096;

    private static final int SHORTEST_COMMIT_HASH = 7;

    public Version read(String written) {
        String trimmed = written.strip();
        String text = bare(trimmed);
        Version version = switch (this) {
            case SEMANTIC -> SemanticVersions.read(text);
            case PYTHON -> PythonVersions.read(text);
            case MAVEN -> MavenVersions.read(text);
            case RUBYGEMS -> RubyGemsVersions.read(text);
            case NUGET -> NuGetVersions.read(text);
            case COMPOSER -> ComposerVersions.read(text);
            case PUB -> PubVersions.read(text);
            case OPAQUE -> OpaqueVersions.read(text);
        };
        boolean unparsable = version.kind() == Version.Kind.UNPARSABLE
                || isCommitHash(text)
                || isWildcard(text)
                || isWildcard(version.canonical())
                || version.canonical().length() > MAX_LENGTH;
        return unparsable ? new Version(Version.Kind.UNPARSABLE, trimmed, version.sortKey()) : version;
    }

    /** A total order, except for the cycles that Maven's own order has. */
    @Override
    public int compare(Version left, Version right) {
        return this == MAVEN
                ? MavenVersions.compare(left.sortKey(), right.sortKey())
                : left.sortKey().compareTo(right.sortKey());
    }

    /** One spelling for all equal versions. Text that names no single release stays as written, trimmed. */
    public String canonical(String written) {
        Version version = read(written);
        return version.kind() == Version.Kind.EXACT ? version.canonical() : written.strip();
    }

    /**
     * What a list of versions is searched by. It is the canonical form, but for Composer, which takes 1.0 and 1.0.0, or
     * beta1 and BETA1, for one release although PHP's order tells them apart.
     */
    public String releaseKey(Version version) {
        if (this != COMPOSER || version.kind() != Version.Kind.EXACT) {
            return version.canonical();
        }
        Release release = Release.read(canonical(version.canonical().toLowerCase(Locale.ROOT)));
        return release.canonical() + release.suffix();
    }

    /** The release that a version is a rebuild of. Only Python has such: {@code 1.0+cpu} is built from {@code 1.0}. */
    public Version upstream(Version version) {
        int label = this == PYTHON && version.kind() == Version.Kind.EXACT
                ? version.canonical().indexOf('+')
                : -1;
        return label < 0 ? version : read(version.canonical().substring(0, label));
    }

    /** Takes off a tag's {@code v} and the marks of an exact pin: {@code = 1.2.3}, {@code ==1.2.3}, {@code [1.2.3]}. */
    private String bare(String written) {
        String text = written.replace("%2B", "+").replace("%2b", "+");
        if (text.startsWith("[") && text.endsWith("]")) {
            text = text.substring(1, text.length() - 1);
        }
        int start = 0;
        while (text.startsWith("=", start) || text.startsWith(" ", start)) {
            start++;
        }
        boolean tag = (text.startsWith("v", start) || text.startsWith("V", start)) && Tokens.digitAt(text, start + 1);
        // To Maven a leading v is a qualifier like any other.
        return text.substring(tag && this != MAVEN ? start + 1 : start);
    }

    /** A hash that starts with a digit would pass for a huge number with a qualifier. */
    private static boolean isCommitHash(String text) {
        return text.length() >= SHORTEST_COMMIT_HASH
                && text.chars().allMatch(HexFormat::isHexDigit)
                && !Tokens.isNumber(text);
    }

    /** {@code 1.x} and {@code 2.1.x-dev}. */
    private static boolean isWildcard(String text) {
        if (text.indexOf('x') < 0 && text.indexOf('X') < 0) {
            return false;
        }
        String suffix = Release.read(text).suffix();
        return suffix.regionMatches(true, 0, ".x", 0, 2) && Tokens.endOfRun(suffix, 1) == 2;
    }
}
