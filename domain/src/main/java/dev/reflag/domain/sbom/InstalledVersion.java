package dev.reflag.domain.sbom;

import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.version.Version;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a version that says what is installed from a range, a placeholder or an address. */
public final class InstalledVersion {
    private static final Set<String> PLACEHOLDERS = Set.of("noassertion", "none", "unknown", "unspecified");
    private static final Set<String> TYPES_WITH_TAGS = Set.of("docker", "oci");
    private static final Pattern PINNED = Pattern.compile("=+\\s*+([^\\s,|]+)|\\[([^,\\]]+)]");
    private static final Pattern RANGE =
            Pattern.compile("[ ,|<>*^$\\[(]|^[~!]|\\.\\+$|^\\d++(?:\\.\\d++)?(?:\\.[xX]){1,2}$");
    private static final Pattern WORD_WITH_DIGIT = Pattern.compile("(?=\\D*+\\d)[\\w.!+-]++");

    private InstalledVersion() {}

    public static boolean isPlaceholder(String version) {
        return PLACEHOLDERS.contains(version.toLowerCase(Locale.ROOT));
    }

    /** Empty unless the text names one release, commit or branch that a package of this type can have. */
    static String of(String type, String written) {
        String version = written;
        if (version.startsWith("=") || version.startsWith("[")) {
            Matcher pinned = PINNED.matcher(version);
            version = pinned.matches() ? Objects.requireNonNullElse(pinned.group(1), pinned.group(2)) : "";
        }
        boolean moving = version.equalsIgnoreCase("latest") && !TYPES_WITH_TAGS.contains(type);
        boolean vague =
                moving || isPlaceholder(version) || RANGE.matcher(version).find();
        return vague || !isPossible(Ecosystem.ofType(type), version) ? "" : version;
    }

    /** Some ecosystems have versions without an order, which an advisory can still list. */
    private static boolean isPossible(Ecosystem ecosystem, String version) {
        return ecosystem.versions().read(version).kind() != Version.Kind.UNPARSABLE
                || switch (ecosystem) {
                    case NPM, GO, CARGO, GEM, NUGET, VSCODE, HEX, PUB -> false;
                    // Releases from before PEP 440, and commits that JitPack has built.
                    case PYPI, MAVEN -> WORD_WITH_DIGIT.matcher(version).matches();
                    // Branches, tags and commits, whose names cannot hold a colon.
                    case COMPOSER, ACTIONS, SWIFT -> !version.contains(":");
                    case OTHER -> true;
                };
    }
}
