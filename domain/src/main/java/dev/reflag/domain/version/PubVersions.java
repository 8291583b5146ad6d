package dev.reflag.domain.version;

import java.util.StringJoiner;

/** Dart's semantic versions, in which a build suffix counts: {@code 1.0.0+1} is the release after {@code 1.0.0}. */
final class PubVersions {
    private static final int NUMERIC = 1;
    private static final int ALPHANUMERIC = 2;

    private PubVersions() {}

    static Version read(String text) {
        Version base = SemanticVersions.read(text);
        int plus = text.indexOf('+');
        if (plus < 0 || base.kind() == Version.Kind.UNPARSABLE) {
            return base;
        }
        SortKey build = new SortKey();
        StringJoiner canonical = new StringJoiner(".", base.canonical() + "+", "");
        for (String identifier : text.substring(plus + 1).split("\\.", -1)) {
            if (identifier.isEmpty() || identifier.contains("+")) {
                return Version.unordered(text);
            }
            if (Tokens.isNumber(identifier)) {
                String number = Tokens.withoutLeadingZeros(identifier);
                build.rank(NUMERIC).number(number);
                canonical.add(number);
            } else {
                build.rank(ALPHANUMERIC).word(identifier);
                canonical.add(identifier);
            }
        }
        return new Version(base.kind(), canonical.toString(), base.sortKey() + build);
    }
}
