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
    private static final Set<String> FILLERS = Set.of(
            "",
            "package",
            "packages",
            "pkg",
            "module",
            "modules",
            "library",
            "libraries",
            "dependency",
            "dependencies",
            "extension",
            "extensions",
            "name",
            "version",
            "versions",
            "affected",
            "compromised",
            "malicious",
            "malware",
            "registry",
            "ecosystem");
    private static final Set<String> OTHER_INDICATORS = Set.of(
            "domain",
            "hostname",
            "host",
            "url",
            "uri",
            "ip",
            "ipv4",
            "ipv6",
            "email",
            "hash",
            "filehash",
            "md5",
            "sha1",
            "sha256",
            "sha512",
            "file",
            "filename",
            "path",
            "image",
            "container",
            "wallet",
            "c2",
            "repo",
            "repository");

    enum Kind {
        PACKAGE,
        OTHER_INDICATOR,
        UNKNOWN
    }

    static TypeLabel of(String cell) {
        String text = Normalizer.normalize(cell, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
        if (text.length() > 60 || text.contains(":") || text.contains("@")) {
            return new TypeLabel(Kind.UNKNOWN, null);
        }
        List<String> words = WORD_BREAK
                .splitAsStream(text)
                .filter(word -> !FILLERS.contains(word))
                .toList();
        if (words.stream().anyMatch(OTHER_INDICATORS::contains)) {
            return new TypeLabel(Kind.OTHER_INDICATOR, null);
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

    /**
     * @return null if the cell says no more than "a package"
     * @throws Refusal if the cell says something else
     */
    static @Nullable String packageType(String cell) {
        TypeLabel label = of(cell);
        return switch (label.kind) {
            case PACKAGE -> label.type;
            case OTHER_INDICATOR ->
                throw Refusal.invalid("the row is of the type " + Excerpt.quoted(cell) + ", not a package");
            case UNKNOWN -> throw Refusal.invalid(Excerpt.quoted(cell) + " is not a known ecosystem");
        };
    }

    boolean isRecognised() {
        return kind != Kind.UNKNOWN;
    }
}
