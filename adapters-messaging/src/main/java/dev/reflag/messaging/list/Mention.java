package dev.reflag.messaging.list;

import dev.reflag.application.formats.IndicatorList.Row;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.messaging.internal.Coordinates;
import dev.reflag.messaging.internal.Excerpt;
import dev.reflag.messaging.internal.VersionExpression;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A package and its versions as a row writes them, not yet checked.
 *
 * @param type null when the row names no ecosystem
 */
record Mention(@Nullable String type, String namespace, String name, String versions) {
    private static final Pattern VERSION_START =
            Pattern.compile("[\\s=<>≥≤^~(\\[,]{0,9}+(?:[vV]?\\d{1,9}+(?:\\.[\\dxX*]|$)|\\*$)");
    private static final Pattern NOT_A_FURTHER_VERSION =
            Pattern.compile("\\d+|\\d\\d?\\.\\d\\d?\\.\\d{4}( .*)?|all|any");
    private static final Pattern CONJUNCTION = Pattern.compile("(?i)^(and|or) ");
    private static final Pattern PREFIX = Pattern.compile("([\\w.-]{1,20}+)[: ]\\s*+");
    private static final Pattern LEAD_IN = Pattern.compile("(?i)^[@:\\s]*+([-–—]\\s++)?(\\(?versions?:?\\s++)?");
    private static final Pattern REMARK = Pattern.compile("(?<=[\\w*] )\\([^()\\d]*+\\)");
    private static final Pattern HALF_OPEN =
            Pattern.compile("\\[[^\\[\\]()]*+\\)|\\([^\\[\\]()]*+]|[\\[(]\\s*+,|,\\s*+[\\])]");
    private static final Pattern BRACKET = Pattern.compile("[\\[\\]()]");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("\\d++,\\d++");
    private static final Pattern NAME = Pattern.compile("@?[\\p{L}\\p{N}_.-][\\p{L}\\p{M}\\p{N}._~+!/:-]*+");
    private static final Pattern HOST_AND_PATH = Pattern.compile("[^@/.]++\\.[^/]++/.*");

    /** Reads {@code name}, {@code name@1.0}, {@code name:1.0}, {@code pypi:name==1.0}, {@code name 1.0} or a purl. */
    static Mention of(String cell) {
        if (Coordinates.isPurl(cell)) {
            return Coordinates.ofPurl(cell)
                    .map(found -> new Mention(found.type(), "", found.name(), found.version()))
                    .orElseGet(() -> new Mention(null, "", cell, ""));
        }
        Matcher prefix = PREFIX.matcher(cell);
        if (prefix.lookingAt()
                && Ecosystem.isKnownAlias(prefix.group(1))
                && !startsWithVersion(cell.substring(prefix.end()))) {
            return split(cell.substring(prefix.end())).orType(Ecosystem.purlTypeOf(prefix.group(1)));
        }
        return split(cell);
    }

    static boolean startsWithVersion(String cell) {
        return VERSION_START.matcher(cell).lookingAt() || VersionExpression.meansEveryVersion(cell);
    }

    /** Whether a cell after the versions is one more of them, rather than a count or a date. */
    static boolean continuesVersions(String cell) {
        return startsWithVersion(CONJUNCTION.matcher(cell).replaceFirst(""))
                && !NOT_A_FURTHER_VERSION.matcher(cell).matches();
    }

    static String joinVersions(List<String> cells) {
        return cells.stream().filter(cell -> !cell.isEmpty()).collect(Collectors.joining(", "));
    }

    boolean hasVersions() {
        return !versions.isEmpty();
    }

    /** Only npm has names that start with {@code @}. */
    boolean needsEcosystem() {
        return type == null && !name.startsWith("@") && !namespace.startsWith("@");
    }

    Mention orType(@Nullable String otherwise) {
        return type != null ? this : new Mention(otherwise, namespace, name, versions);
    }

    Mention inNamespace(String written) {
        boolean repeated = name.startsWith("@") || name.startsWith(written + "/") || name.startsWith(written + ":");
        boolean placeholder = Set.of("-", "n/a", "null", "none").contains(written.toLowerCase(Locale.ROOT));
        return repeated || placeholder ? this : new Mention(type, written, name, versions);
    }

    Mention withVersions(String more) {
        return new Mention(type, namespace, name, joinVersions(List.of(versions, more)));
    }

    /** @throws Refusal with the reason, if the name or the versions are unusable */
    Row toRow(int line, String defaultType) {
        String purlType = type != null ? type : needsEcosystem() ? defaultType : "npm";
        String written = Coordinates.writtenName(purlType, namespace, name);
        if (name.isEmpty()) {
            throw Refusal.invalid("the package name is empty");
        }
        if (!NAME.matcher(written).matches() || written.contains(":/")) {
            throw Refusal.invalid(Excerpt.quoted(written) + " is not a package name");
        }
        PackageId id = PackageId.of(purlType, written);
        if (!fitsEcosystem(id, written)) {
            throw Refusal.invalid(Excerpt.quoted(written) + " is not a package name in " + purlType
                    + "; give the right ecosystem and the full name");
        }
        return new Row(line, written, VersionExpression.parse(id, expression(id.ecosystem())));
    }

    /** A name that its ecosystem cannot have would match nothing, and so pass for good news. */
    private static boolean fitsEcosystem(PackageId id, String written) {
        long slashes = id.name().chars().filter(character -> character == '/').count();
        long colons = id.name().chars().filter(character -> character == ':').count();
        return switch (id.ecosystem()) {
            case NPM ->
                colons == 0
                        && slashes == (id.name().startsWith("@") ? 1 : 0)
                        && !HOST_AND_PATH.matcher(written).matches();
            case MAVEN -> colons == 1;
            case COMPOSER -> colons == 0 && slashes == 1;
            case PYPI, GEM, CARGO, NUGET -> colons == 0 && slashes == 0;
            case GO -> colons == 0;
            case ACTIONS, VSCODE, HEX, PUB, SWIFT, OTHER -> true;
        };
    }

    /** Brackets are an interval in Maven and NuGet, and elsewhere only when they cannot be a list. */
    private String expression(Ecosystem ecosystem) {
        if (DECIMAL_COMMA.matcher(versions).matches()) {
            throw Refusal.invalid("the version " + Excerpt.quoted(versions)
                    + " is ambiguous: a spreadsheet may have turned its point into a comma");
        }
        String text = REMARK.matcher(versions).replaceAll("");
        boolean hasIntervals = ecosystem == Ecosystem.MAVEN || ecosystem == Ecosystem.NUGET;
        boolean interval = (hasIntervals && text.startsWith("["))
                || HALF_OPEN.matcher(text).find();
        return interval ? text : BRACKET.matcher(text).replaceAll(" ");
    }

    private static Mention split(String text) {
        Matcher version = VERSION_START.matcher(text);
        for (int i = 1; i < text.length(); i++) {
            char character = text.charAt(i);
            boolean colon = character == ':'
                    && (i + 1 == text.length()
                            || text.charAt(i + 1) == ' '
                            || version.region(i + 1, text.length()).lookingAt());
            if (colon || Character.isWhitespace(character) || "@=<>≥≤([".indexOf(character) >= 0) {
                return new Mention(
                        null,
                        "",
                        text.substring(0, i),
                        LEAD_IN.matcher(text.substring(i)).replaceFirst(""));
            }
        }
        return new Mention(null, "", text, "");
    }
}
