package dev.reflag.domain.version;

import java.util.Locale;
import java.util.regex.Pattern;

/** The order of PHP's {@code version_compare}, which puts 1.0 before 1.0.0, over the versions that Composer accepts. */
final class ComposerVersions {
    private static final Pattern STABILITY = Pattern.compile(
            "(?:[-_.]?(?:alpha|a|beta|b|rc|patch|pl|p)(?![a-z])[-.0-9]*+)?(?:[-.]?dev)?", Pattern.CASE_INSENSITIVE);

    /** The kinds of part, lowest first. */
    private enum Part {
        UNKNOWN(0, ""),
        DEV(1, "-dev"),
        ALPHA(2, "-alpha"),
        BETA(3, "-beta"),
        CANDIDATE(4, "-RC"),
        END(5, ""),
        NUMBER(6, ""),
        PATCH(7, "-p");

        private final int rank;
        private final String label;

        Part(int rank, String label) {
            this.rank = rank;
            this.label = label;
        }
    }

    private ComposerVersions() {}

    static Version read(String written) {
        String text = withoutBuild(written);
        SortKey key = new SortKey();
        StringBuilder canonical = new StringBuilder();
        boolean afterNumber = false;
        // PHP lets # stand for some number. No order can make it equal to all of them, so it is the first.
        for (String token : Tokens.split(text.replace('#', '1'), ".-_+")) {
            Part part = partOf(token);
            key.rank(part.rank);
            canonical.append(part == Part.UNKNOWN ? "-" + token.toUpperCase(Locale.ROOT) : part.label);
            if (part == Part.NUMBER) {
                key.number(token);
                canonical.append(afterNumber ? "." : "").append(token);
            }
            afterNumber = part == Part.NUMBER;
        }
        key.rank(Part.END.rank);
        Release release = Release.read(text);

        boolean accepted = !release.numbers().isEmpty()
                && STABILITY.matcher(release.suffix()).matches();
        return accepted ? Version.exact(canonical.toString(), key) : Version.unparsable(written, key);
    }

    private static String withoutBuild(String text) {
        int build = text.indexOf('+');
        return build < 0 || !Tokens.madeOf(text, ".-_+") ? text : text.substring(0, build);
    }

    /** PHP goes by how a word starts, and knows no capitals but RC: BETA is an unknown word to it. */
    private static Part partOf(String token) {
        if (token.startsWith("dev")) {
            return Part.DEV;
        }
        if (token.regionMatches(true, 0, "rc", 0, 2)) {
            return Part.CANDIDATE;
        }
        return switch (token.charAt(0)) {
            case 'a' -> Part.ALPHA;
            case 'b' -> Part.BETA;
            case 'p' -> Part.PATCH;
            default -> Tokens.isNumber(token) ? Part.NUMBER : Part.UNKNOWN;
        };
    }
}
