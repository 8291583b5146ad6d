package dev.reflag.messaging.list;

import dev.reflag.domain.identity.Ecosystem;
import java.util.Collections;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a table's column or a JSON key holds, told from its name. */
enum Column {
    ECOSYSTEM,
    TYPE,
    /** May be the ecosystem, or anything else. */
    CATEGORY,
    NAMESPACE,
    GROUP,
    NAME,
    PLAIN_NAME,
    /** Maven's word for a name. Beside another name it is a file of the release. */
    ARTIFACT,
    BAD_VERSION,
    VERSION,
    GOOD_VERSION,
    /** A date, a score or an amount. */
    MEASURE,
    OTHER;

    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{Alnum}]+|(?<=\\p{Lower}{2})(?=\\p{Upper})");
    private static final Set<String> BAD =
            words("affected impacted compromised malicious infected vulnerable bad trojanized");
    private static final Set<String> FILLERS = words(" s id known list of the number numbers no item");
    private static final Set<String> VERSION_WORDS = words("version versions ver range ranges releases");
    private static final Set<String> NAME_WORDS =
            words("package packages packagename pkg library module artifactid component dependency indicator ioc purl");
    private static final Set<String> PLAIN_NAME_WORDS = words("name names value identifier");
    private static final Set<String> GOOD_WORDS =
            words("fixed fix patched safe clean good unaffected latest recommended remediation upgrade");
    private static final Set<String> MEASURE_WORDS = words("date time published detected seen updated score cvss epss"
            + " severity confidence size downloads campaign wave");

    /** Every word has to be known, so that "Fixed version" and "Package URL" are not mistaken. */
    static Column of(String cell) {
        if (cell.length() > 60) {
            return OTHER;
        }
        Set<String> words = WORD_BREAK
                .splitAsStream(cell)
                .map(word -> word.toLowerCase(Locale.ROOT))
                .collect(Collectors.toCollection(HashSet::new));
        words.removeAll(FILLERS);
        boolean bad = words.removeAll(BAD);
        boolean names = words.removeAll(NAME_WORDS);
        boolean artifact = words.remove("artifact");
        boolean plainName = words.removeAll(PLAIN_NAME_WORDS);
        words.removeIf(Ecosystem::isKnownAlias);
        if (words.isEmpty()) {
            return names ? NAME : artifact ? ARTIFACT : plainName ? PLAIN_NAME : bad ? VERSION : OTHER;
        }
        if (VERSION_WORDS.containsAll(words)) {
            return bad ? BAD_VERSION : VERSION;
        }
        if (!bad && !words.contains("not") && !Collections.disjoint(words, GOOD_WORDS)) {
            return GOOD_VERSION;
        }
        if (!Collections.disjoint(words, MEASURE_WORDS)) {
            return Collections.disjoint(words, VERSION_WORDS) ? MEASURE : OTHER;
        }
        return words.stream()
                .map(Column::ofWord)
                .reduce((one, other) -> one == other ? one : OTHER)
                .orElse(OTHER);
    }

    boolean isName() {
        return this == NAME || this == PLAIN_NAME || this == ARTIFACT;
    }

    boolean isBadVersion() {
        return this == BAD_VERSION || this == VERSION;
    }

    /** Whether the column has no part in saying which release is bad. */
    boolean isContext() {
        return this == OTHER || this == MEASURE || this == GOOD_VERSION || this == CATEGORY;
    }

    private static Column ofWord(String word) {
        return switch (word) {
            case "ecosystem", "registry", "manager" -> ECOSYSTEM;
            case "type", "kind", "platform", "language" -> TYPE;
            case "category" -> CATEGORY;
            case "namespace", "scope" -> NAMESPACE;
            case "group", "groupid" -> GROUP;
            default -> OTHER;
        };
    }

    private static Set<String> words(String text) {
        return Set.of(text.split(" ", -1));
    }
}
