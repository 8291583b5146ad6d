package dev.reflag.messaging.list;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The only phrases in which a version, or a number like one, is plainly not a bad release. */
final class Remarks {
    private static final String VERSION =
            "[`*]{0,2}+[>=≥ ]{0,3}+v?\\d++(?:\\.\\d++)*+(?:[-+.]?[a-z][\\w.]{0,40}+)?+[`*+]{0,2}+";
    private static final String NAME = "`?@?[a-z][\\w./-]{0,200}+`?(?:@| |(?===))";

    /** "Update to 2.0" is advice at the start of a clause, and none in "the malicious update to 2.0". */
    private static final String AS_AN_ORDER =
            "(?<=^|[-.,;:!(|#*>\"\\t\\[–—] {0,3}|\\d |please |should |must |and |or |then |so )";

    private static final String CURE = "(?:(?:fixed|patched|resolved|remediated) (?:in|by|with|since)" + "|"
            + AS_AN_ORDER + "(?:upgrade|update|downgrade|revert|roll ?back|pin) to)";
    private static final String GOOD = "(?:safe|clean|unaffected|not affected|known good)";
    private static final String NOT_DENIED = "(?<![\\w@/.-])(?<!not |n't |never |longer |not yet |not be |not been )";

    /** Further versions belong to the remark only if it ends with them, unlike "fixed in 2.0, 3.0 is bad too". */
    private static final String FURTHER = "(?:(?:(?:, | and | or )" + VERSION + "){1,20}+(?=[).;\"]| ?\\||$))?+"
            + "(?: (?:and|or) (?:later|above|newer|higher))?+";

    private static final Pattern GOOD_RELEASE = Pattern.compile(
            NOT_DENIED + "(?:" + CURE + ":? (?:versions? |" + NAME + ")?"
                    + "|(?:(?:last|latest) )?(?:" + GOOD
                    + "|fix|fixed|patched)(?:(?: versions?| releases?)(?::| is)?|:) "
                    + "|(?:last " + GOOD + "|" + AS_AN_ORDER + "use) |(?<=\\()(?:" + GOOD + "|fixed|patched) )"
                    + VERSION + FURTHER
                    + "|(?<![\\w@/.`-])(?:" + NAME + ")?" + VERSION + " (?:(?:is|was) (?:the )?" + GOOD + "\\b|\\("
                    + GOOD + "\\))",
            Pattern.CASE_INSENSITIVE);

    /** Each phrase above holds one of these. Few lines do, and the pattern is slow. */
    private static final List<String> ADVICE_STEMS =
            List.of("fix", "patched", "resolved", "remediated", " to", "safe", "clean", "affected", "good", "use ");

    private static final Pattern ADDRESS = Pattern.compile("(?i)<?\\bh(?:tt|xx)ps?://[^\\s,;|\")]*+");
    private static final Pattern PURL_QUALIFIERS = Pattern.compile("(?<=\\w)\\?\\w{1,30}+=[^\\s,;|\"]*+");
    private static final Pattern OTHER_NUMBER = Pattern.compile("(?<![\\w.@=-])(?:"
            // A time of day, and a date as German spreadsheets write it.
            + "(?:\\d{4}-\\d\\d-\\d\\dT)?\\d\\d?:\\d\\d:\\d\\d\\.\\d++Z?"
            + "|(?<=^|[,;|\\t\"(:`]|[,;|:] |\\bon |seen |ated |shed )[0-3]?\\d\\.[01]?\\d\\.20\\d\\d(?!\\.?\\d)"
            // An amount, a score, a section, and a campaign such as "Sand-Worm 2.0".
            + "|\\d++\\.\\d++ ?(?:%|(?:[kKmMGB]|[kKMG]i?B|h|hours|days|million|billion)\\b)"
            + "|(?i:cvss(?: ?v\\d(?:\\.\\d)?)?|score|severity|see|section|wave):? \\d\\d?\\.\\d(?!\\.?\\d)"
            + "|CVSS v\\d\\b|[A-Z]\\w{0,20}+-[A-Z]\\w{0,20}+ \\d\\.0(?!\\.?\\d))");

    /** "Report v1.2" and "## 2.1 Packages". In a row, the same words could be a package and its version. */
    private static final Pattern OWN_NUMBER = Pattern.compile("^#++ \\d\\d?\\.\\d\\d?\\.? (?=\\p{Lu})"
            + "|(?i)(?<![\\w@/.-])(?:list|report|advisory|schema|format|revision|export|worm|campaign)"
            + "(?: version)?:? v?\\d++(?:\\.\\d++)*+");

    private static final Pattern GOOD_HEADING = Pattern.compile(
            "(?i)[#* ]*+(?:" + GOOD + "|fixed|patched)(?:[ _]?(?:versions?|releases?|packages?))?[:* ]*+");

    private Remarks() {}

    /** A heading or a JSON key such as "Safe versions". */
    static boolean headsGoodReleases(String heading) {
        return GOOD_HEADING.matcher(heading).matches();
    }

    static Stream<String> addressesIn(String text) {
        return text.contains("://") ? ADDRESS.matcher(text).results().map(MatchResult::group) : Stream.empty();
    }

    /** Takes out "fixed in 1.0.1" and the like, and web addresses. */
    static String withoutAdvice(String text) {
        String rest = text.contains("://") ? ADDRESS.matcher(text).replaceAll(" ") : text;
        String lower = rest.toLowerCase(Locale.ROOT);
        return ADVICE_STEMS.stream().anyMatch(lower::contains)
                ? GOOD_RELEASE.matcher(rest).replaceAll(" ")
                : rest;
    }

    static String without(String text) {
        return OTHER_NUMBER
                .matcher(PURL_QUALIFIERS.matcher(withoutAdvice(text)).replaceAll(" "))
                .replaceAll(" ");
    }

    static String withoutOwnNumber(String title) {
        return OWN_NUMBER.matcher(title).replaceAll(" ");
    }
}
