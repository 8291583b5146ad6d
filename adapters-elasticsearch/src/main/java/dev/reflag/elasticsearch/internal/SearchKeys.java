package dev.reflag.elasticsearch.internal;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The terms that are derived from a document so that it can be found and sorted. */
public final class SearchKeys {
    /** No name and no search term holds a control character, and it sorts before all that they do hold. */
    private static final String SEPARATOR = "\t";

    private static final Pattern TOKEN = Pattern.compile("[^\\s()]+");
    private static final Set<String> OPERATORS = Set.of("and", "or", "with");

    private SearchKeys() {}

    /**
     * Identifies a package version, and sorts by name, ecosystem and version. An npm name with capitals sorts as it
     * would without, and so is repeated at the end.
     */
    public static String release(PackageVersion release) {
        PackageId id = release.id();
        String sorted = id.ecosystem() == Ecosystem.NPM ? Ecosystem.NPM.foldedName(id.name()) : id.name();
        String key = sorted + SEPARATOR + id.type() + SEPARATOR + release.version();
        return sorted.equals(id.name()) ? key : key + SEPARATOR + id.name();
    }

    /** Empty unless {@link #release} could have made the key. */
    static Optional<PackageVersion> readRelease(String key) {
        String[] parts = key.split(SEPARATOR, 4);
        try {
            return parts.length < 3
                    ? Optional.empty()
                    : Optional.of(new PackageVersion(
                            new PackageId(parts[1], parts.length == 3 ? parts[0] : parts[3]), parts[2]));
        } catch (Refusal e) {
            return Optional.empty();
        }
    }

    /** A canonical name or version, marked with the rules that made it, so that it matches under those rules only. */
    public static String canonical(Ecosystem ecosystem, String canonical) {
        return ecosystem.name() + SEPARATOR + canonical;
    }

    public static String wholeName(PackageId id) {
        return canonical(id.ecosystem(), id.ecosystem().foldedName(id.name()));
    }

    /**
     * The key for the whole name, and what else a search for a part has to look at: usually nothing. A folded part
     * cannot match the key's mark, which is in capitals.
     */
    static List<String> names(PackageId id, String written) {
        List<String> keys = new ArrayList<>(3);
        String searched = id.ecosystem().foldedName(id.name());
        keys.add(wholeName(id));
        String foldedCanonical = fold(id.name());
        if (!foldedCanonical.equals(searched)) {
            keys.add(foldedCanonical);
        }
        String foldedWritten = fold(written);
        if (!foldedWritten.equals(foldedCanonical)) {
            keys.add(foldedWritten);
        }
        return keys;
    }

    /** Each licence, and the ids in those that are expressions, folded. */
    static Set<String> licenses(List<String> licenses) {
        Set<String> keys = new LinkedHashSet<>();
        for (String license : licenses) {
            String folded = fold(license);
            keys.add(folded);
            if (folded.indexOf(' ') >= 0 || folded.indexOf('(') >= 0) {
                keys.addAll(idsInExpression(folded));
            }
        }
        // No search term is longer, and Elasticsearch would reject the whole document for an immense term.
        keys.removeIf(key -> key.length() > PackageId.MAX_LENGTH);
        return keys;
    }

    /** Removes letter case one character at a time, so that a part folds as it does within the whole. */
    public static String fold(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (text.charAt(index) > 0x7F) {
                return text.codePoints()
                        .map(point -> Character.toLowerCase(Character.toUpperCase(point)))
                        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                        .toString();
            }
        }
        return text.toLowerCase(Locale.ROOT);
    }

    /** In an expression ids and operators alternate. A name such as "GNU GPL v2 or later" yields nothing. */
    private static List<String> idsInExpression(String license) {
        List<String> ids = new ArrayList<>();
        boolean expectsId = true;
        for (Matcher tokens = TOKEN.matcher(license); tokens.find(); expectsId = !expectsId) {
            if (expectsId) {
                ids.add(tokens.group());
            } else if (!OPERATORS.contains(tokens.group())) {
                return List.of();
            }
        }
        return expectsId ? List.of() : ids;
    }
}
