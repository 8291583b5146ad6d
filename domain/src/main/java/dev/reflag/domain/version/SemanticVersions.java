package dev.reflag.domain.version;

import java.util.Optional;
import java.util.StringJoiner;

/** Semantic Versioning 2.0.0, as most ecosystems use it. Build metadata does not count. */
final class SemanticVersions {
    /** What Go writes for a module that is replaced by a folder, and so has no version. */
    private static final String GO_PLACEHOLDER = "-00010101000000-000000000000";

    private static final int NO_MORE_IDENTIFIERS = 0;
    private static final int NUMERIC = 1;
    private static final int ALPHANUMERIC = 2;
    private static final int NO_PRERELEASE = 3;

    private SemanticVersions() {}

    static Version read(String text) {
        Release release = Release.read(text);
        if (release.numbers().isEmpty() || release.numbers().size() > 3 || text.endsWith(GO_PLACEHOLDER)) {
            return Version.unordered(text);
        }
        Version version = withPrerelease(release).orElseGet(() -> Version.unordered(text));
        boolean abbreviated = release.numbers().size() < 3 && version.kind() == Version.Kind.EXACT;
        return abbreviated ? new Version(Version.Kind.ABBREVIATED, version.canonical(), version.sortKey()) : version;
    }

    /** Empty if what follows the numbers is neither a prerelease nor build metadata. */
    static Optional<Version> withPrerelease(Release release) {
        String suffix = release.suffix();
        if (!Tokens.madeOf(suffix, ".-+")) {
            return Optional.empty();
        }
        int build = suffix.indexOf('+');
        String prerelease = build < 0 ? suffix : suffix.substring(0, build);
        SortKey key = release.appendTo(new SortKey());
        if (prerelease.isEmpty()) {
            return Optional.of(Version.exact(release.canonical(), key.rank(NO_PRERELEASE)));
        }
        StringJoiner canonical = new StringJoiner(".", release.canonical() + "-", "");
        // Old npm releases leave the hyphen out: 1.0.0beta.
        for (String identifier :
                prerelease.substring(prerelease.startsWith("-") ? 1 : 0).split("\\.", -1)) {
            if (identifier.isEmpty()) {
                return Optional.empty();
            }
            if (Tokens.isNumber(identifier)) {
                String number = Tokens.withoutLeadingZeros(identifier);
                key.rank(NUMERIC).number(number);
                canonical.add(number);
            } else {
                key.rank(ALPHANUMERIC).word(identifier);
                canonical.add(identifier);
            }
        }
        return Optional.of(Version.exact(canonical.toString(), key.rank(NO_MORE_IDENTIFIERS)));
    }
}
