package dev.reflag.messaging.list;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what looks like a version. A token is its leading numbers: {@code 1.2.3} of {@code v1.2.3-beta}. */
final class VersionTokens {
    private static final Pattern NUMBERS = Pattern.compile("\\d++(?:\\.\\d++)*+");

    /** Three numbers anywhere; two unless they end a word, as in T1059.007; one after a package's @ or == or a v. */
    private static final Pattern VERSION_LIKE = Pattern.compile("(?<!\\d)(?<!\\d\\.)(?:\\d++(?:\\.\\d++){2,}+"
            + "|(?<![\\p{Alpha}&&[^vV]])\\d++\\.\\d++|(?<=\\w@|\\w==|[@\\s]v)\\d++(?![\\w/]))");

    private VersionTokens() {}

    static List<String> in(String text) {
        return found(VERSION_LIKE, text).toList();
    }

    /** Also the lone numbers, for text that is known to be versions. */
    static Stream<String> numbersIn(String text) {
        return found(NUMBERS, text);
    }

    static int parts(String token) {
        return 1 + (int) token.chars().filter(character -> character == '.').count();
    }

    private static Stream<String> found(Pattern pattern, String text) {
        return pattern.matcher(text.replace("%40", "@").replace("%2B", "+").replace("%2b", "+"))
                .results()
                .map(MatchResult::group);
    }
}
