package dev.reflag.messaging.list;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.messaging.internal.Excerpt;
import dev.reflag.messaging.internal.VersionExpression;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Versions as people write them in a list: with brackets, remarks, and a full stop at the end. */
final class VersionText {
    private static final Pattern VERSION_START =
            Pattern.compile("[\\s=<>≥≤^~(\\[,]{0,9}+(?:[vV]?\\d{1,9}+(?:\\.[\\dxX*]|$)|\\*$)");
    private static final Pattern NOT_A_FURTHER_VERSION =
            Pattern.compile("\\d+|\\d\\d?\\.\\d\\d?\\.\\d{4}( .*)?|all|any|[\\d.]++ ?([kKmMG]B?|%)");
    private static final Pattern CONJUNCTION = Pattern.compile("(?i)^((and|or) )?(@(?=v?\\d++\\.))?");
    private static final Pattern NOTE =
            Pattern.compile("(?i)(?<=[\\w*] )\\((?![^()]{0,200}\\b(?:fixed|patched|all|not)\\b)[^()\\d]*+\\)");
    private static final Pattern PUNCTUATION = Pattern.compile(
            "(?<![^\\s,;])@(?=[vV]?\\d)|(?<=\\d) ?/ ?(?=[vV]?\\d++\\.\\d)|(?<!\\.)\\.(?=\\s|$)|\\(\\s*+\\)");
    private static final Pattern HALF_OPEN =
            Pattern.compile("\\[[^\\[\\]()]*+\\)|\\([^\\[\\]()]*+]|[\\[(]\\s*+,|,\\s*+[\\])]");
    private static final Pattern BRACKET = Pattern.compile("[\\[\\]()]");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("\\d++,\\d++");
    private static final Pattern AMOUNT = Pattern.compile("(?<![\\w.-])\\d++(?:\\.\\d++)?[kKmM]B?(?![\\w.-])");
    private static final Pattern DATE = Pattern.compile("(?<![\\w.-])(?:\\d{4}-\\d\\d-\\d\\d|\\d\\d?-\\p{Lu}\\p{Ll}{2}"
            + "|(?:0\\d\\.\\d\\d|\\d\\d\\.0\\d)\\.\\d{4})(?![\\d.\\p{Ll}])");

    private VersionText() {}

    static boolean startsWithVersion(String cell) {
        return startsAt(cell, 0) || VersionExpression.meansEveryVersion(cell);
    }

    static boolean startsAt(String text, int index) {
        return VERSION_START.matcher(text).region(index, text.length()).lookingAt();
    }

    /** Whether a cell after the versions is one more of them, rather than a count or a date. */
    static boolean continues(String cell) {
        return startsWithVersion(CONJUNCTION.matcher(cell).replaceFirst(""))
                && !NOT_A_FURTHER_VERSION.matcher(cell).matches();
    }

    static String join(List<String> cells) {
        return cells.stream().filter(cell -> !cell.isEmpty()).collect(Collectors.joining(", "));
    }

    /** @throws Refusal with the reason, if any part of the text is not understood */
    static AffectedPackage parse(PackageId id, String versions) {
        if (DECIMAL_COMMA.matcher(versions).matches()) {
            throw ambiguous(versions, "its point into a comma");
        }
        if (DATE.matcher(versions).find()) {
            throw ambiguous(versions, "it into a date");
        }
        String text = AMOUNT.matcher(Remarks.withoutAdvice(versions)).replaceAll("");
        text = NOTE.matcher(text).replaceAll("");
        text = PUNCTUATION.matcher(text).replaceAll(" ").strip();
        // Brackets are an interval in Maven and NuGet, and elsewhere only when they cannot be a list.
        boolean hasIntervals = id.ecosystem() == Ecosystem.MAVEN || id.ecosystem() == Ecosystem.NUGET;
        boolean interval = (hasIntervals && text.startsWith("["))
                || HALF_OPEN.matcher(text).find();
        return VersionExpression.parse(
                id, interval ? text : BRACKET.matcher(text).replaceAll(" "));
    }

    private static Refusal ambiguous(String versions, String change) {
        return Refusal.invalid(
                "the version " + Excerpt.quoted(versions) + " is ambiguous: a spreadsheet may have turned " + change);
    }
}
