package dev.reflag.messaging.list;

import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.messaging.internal.Coordinates;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One or more packages and the versions that they share, as a row writes them, not yet checked.
 *
 * @param type null when the row names no ecosystem
 * @param pinned whether it is written as pip does, {@code name==1.0}
 */
record Mention(@Nullable String type, String namespace, List<String> names, String versions, boolean pinned) {
    private static final Pattern PREFIX = Pattern.compile("([\\w.-]{1,20}+)[: ]\\s*+");
    private static final Pattern LEAD_IN = Pattern.compile("(?i)^[@:\\s]*+([-–—]\\s++)?(\\(?versions?:?\\s++)?");
    private static final Pattern BRACKETED = Pattern.compile("\\(([\\w. ]{2,20}+)\\)");

    /** Reads {@code name}, {@code name@1.0}, {@code name:1.0}, {@code pypi:name==1.0}, {@code name 1.0} or a purl. */
    static Mention of(String cell) {
        if (Coordinates.isPurl(cell)) {
            return Coordinates.ofPurl(cell)
                    .map(found -> new Mention(found.type(), "", List.of(found.name()), found.version(), false))
                    .orElseGet(() -> named(List.of(cell)));
        }
        Matcher prefix = PREFIX.matcher(cell);
        if (prefix.lookingAt()
                && Ecosystem.isKnownAlias(prefix.group(1))
                && !VersionText.startsWithVersion(cell.substring(prefix.end()))) {
            return split(cell.substring(prefix.end())).orType(Ecosystem.purlTypeOf(prefix.group(1)));
        }
        return split(cell);
    }

    static Mention named(List<String> names) {
        return new Mention(null, "", names, "", false);
    }

    String firstName() {
        return names.get(0);
    }

    boolean hasVersions() {
        return !versions.isEmpty();
    }

    Mention orType(@Nullable String otherwise) {
        return type != null ? this : new Mention(otherwise, namespace, names, versions, pinned);
    }

    Mention inNamespace(String written) {
        String name = firstName();
        boolean repeated = name.startsWith("@") || name.startsWith(written + "/") || name.startsWith(written + ":");
        boolean placeholder = Set.of("-", "n/a", "null", "none").contains(written.toLowerCase(Locale.ROOT));
        return repeated || placeholder ? this : new Mention(type, written, names, versions, pinned);
    }

    /** The versions may be followed by their ecosystem: {@code 1.0 (PyPI)}. */
    Mention withVersions(String more) {
        Matcher bracketed = BRACKETED.matcher(more);
        return new Mention(type, namespace, names, VersionText.join(List.of(versions, more)), pinned)
                .orType(bracketed.find() ? TypeLabel.of(bracketed.group(1)).type() : null);
    }

    private static Mention split(String text) {
        for (int i = 1; i < text.length(); i++) {
            char character = text.charAt(i);
            boolean colon = character == ':'
                    && (i + 1 == text.length() || text.charAt(i + 1) == ' ' || VersionText.startsAt(text, i + 1));
            if (colon || Character.isWhitespace(character) || "@=<>≥≤([".indexOf(character) >= 0) {
                String rest = text.substring(i);
                return new Mention(
                                null,
                                "",
                                List.of(text.substring(0, i)),
                                "",
                                rest.stripLeading().startsWith("=="))
                        .withVersions(LEAD_IN.matcher(rest).replaceFirst(""));
            }
        }
        return named(List.of(text));
    }
}
