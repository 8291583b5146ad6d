package dev.reflag.domain.version;

import java.util.List;
import java.util.regex.Pattern;

/** The order of {@code Gem::Version}: any letter makes a prerelease, and a missing segment is a zero. */
final class RubyGemsVersions {
    /** Gemfile.lock appends a native gem's platform, and some generators leave it in the version. */
    private static final Pattern PLATFORM =
            Pattern.compile("-(?:java|jruby|x86|x64|i[3-6]86|arm|aarch64|universal|mswin|mingw|powerpc|s390x).*+");

    private static final int WORD = 0;
    private static final int ZERO_BEFORE_WORD = 1;
    private static final int END = 2;
    private static final int NUMBER = 3;

    private RubyGemsVersions() {}

    static Version read(String written) {
        if (!Tokens.digitAt(written, 0) || !Tokens.madeOf(written, ".-_")) {
            return Version.unordered(written);
        }
        Release release = Release.read(PLATFORM.matcher(written).replaceFirst(""));
        List<String> prerelease =
                Tokens.withoutTrailingZeros(Tokens.split(release.suffix().replace("-", ".pre."), "._"));
        if (release.suffix().contains("_") || (!prerelease.isEmpty() && Tokens.isNumber(prerelease.get(0)))) {
            return Version.unordered(written);
        }
        SortKey key = release.appendTo(new SortKey());
        StringBuilder canonical = new StringBuilder(release.canonical());
        int zeros = 0;
        boolean afterWord = false;
        for (String segment : prerelease) {
            boolean number = Tokens.isNumber(segment);
            canonical.append(afterWord && number ? "" : ".").append(segment);
            afterWord = !number;
            if (segment.equals("0")) {
                zeros++;
                continue;
            }
            // Against the zeros that pad a shorter version, the first segment that is no zero decides.
            for (; zeros > 0; zeros--) {
                key.rank(number ? NUMBER : ZERO_BEFORE_WORD).number("0");
            }
            if (number) {
                key.rank(NUMBER).number(segment);
            } else {
                key.rank(WORD).word(segment);
            }
        }
        return Version.exact(canonical.toString(), key.rank(END));
    }
}
