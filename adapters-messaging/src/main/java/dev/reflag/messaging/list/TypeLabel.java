package dev.reflag.messaging.list;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.messaging.internal.Excerpt;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a cell such as {@code pypi package}, {@code package} or {@code domain} says that its row is.
 *
 * @param type the purl type, when it names one
 */
record TypeLabel(Kind kind, @Nullable String type) {
    private static final Pattern WORD_BREAK = Pattern.compile("[\\s_/()-]+|\\.$");
    private static final Set<String> FILLERS = Set.of((" package packages pkg module modules library libraries"
                    + " dependency dependencies extension extensions name version versions affected compromised"
                    + " malicious malware registry ecosystem")
            .split(" ", -1));
    private static final Pattern OTHER_INDICATOR = Pattern.compile("(domain|hostname|host|url|uri|ip|email|file"
            + "|filename|filepath|path|image|container|wallet|c2|repo|account|agent|indicator|ttp|campaign)s?"
            + "|ipv[46]|(file)?hash(es)?|md5|sha\\d*+|repository|address(es)?");
    private static final Pattern QUALIFIER = Pattern.compile("docker|oci|github|user|server|\\d++");

    enum Kind {
        PACKAGE,
        OTHER_INDICATOR,
        UNKNOWN
    }

    static TypeLabel of(String cell) {
        if (cell.length() > 60 || cell.contains(":") || cell.contains("@")) {
            return new TypeLabel(Kind.UNKNOWN, null);
        }
        List<String> words = wordsOf(cell);
        if (words.stream().anyMatch(OTHER_INDICATOR.asMatchPredicate())) {
            // An "npm package file" may well be a package, so it must not be skipped.
            boolean mixed = cell.toLowerCase(Locale.ROOT).contains("package")
                    || words.stream()
                            .filter(QUALIFIER.asMatchPredicate().negate())
                            .anyMatch(Ecosystem::isKnownAlias);
            return new TypeLabel(mixed ? Kind.UNKNOWN : Kind.OTHER_INDICATOR, null);
        }
        if (words.isEmpty()) {
            return new TypeLabel(Kind.PACKAGE, null);
        }
        String phrase = String.join(" ", words);
        if (Ecosystem.isKnownAlias(phrase) || (words.size() > 1 && Ecosystem.isKnownAlias(phrase + "s"))) {
            return new TypeLabel(
                    Kind.PACKAGE, Ecosystem.purlTypeOf(Ecosystem.isKnownAlias(phrase) ? phrase : phrase + "s"));
        }
        // "Python (PyPI)" and "rust crate" say it twice.
        List<String> types =
                words.stream().map(Ecosystem::purlTypeOf).distinct().toList();
        return types.size() == 1 && Ecosystem.isKnownAlias(types.get(0))
                ? new TypeLabel(Kind.PACKAGE, types.get(0))
                : new TypeLabel(Kind.UNKNOWN, null);
    }

    /** Stricter, for a cell that no header calls a type: {@code url-parse} is a package. */
    static boolean isOnlyOtherIndicator(String cell) {
        return of(cell).kind == Kind.OTHER_INDICATOR
                && wordsOf(cell).stream()
                        .allMatch(OTHER_INDICATOR.asMatchPredicate().or(QUALIFIER.asMatchPredicate()));
    }

    /**
     * @return null if the cell says no more than "a package"
     * @throws Refusal if the cell says something else
     */
    static @Nullable String packageType(String cell) {
        TypeLabel label = of(cell);
        if (label.kind != Kind.PACKAGE) {
            throw Refusal.invalid(Excerpt.quoted(cell) + " is not a known ecosystem");
        }
        return label.type;
    }

    boolean isRecognised() {
        return kind != Kind.UNKNOWN;
    }

    private static List<String> wordsOf(String cell) {
        return WORD_BREAK
                .splitAsStream(
                        Normalizer.normalize(cell, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT))
                .filter(word -> !FILLERS.contains(word))
                .toList();
    }
}
