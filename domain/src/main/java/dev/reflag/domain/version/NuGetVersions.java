package dev.reflag.domain.version;

import java.util.Locale;

/** Semantic versions with one to four numbers, in which letter case does not count. */
final class NuGetVersions {
    private NuGetVersions() {}

    static Version read(String text) {
        Release release = Release.read(text.toLowerCase(Locale.ROOT));
        if (release.numbers().isEmpty() || release.numbers().size() > 4) {
            return Version.unordered(text);
        }
        return SemanticVersions.withPrerelease(release).orElseGet(() -> Version.unordered(text));
    }
}
