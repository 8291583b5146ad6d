package dev.reflag.messaging.internal;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.VersionMatcher;
import dev.reflag.domain.advisory.VersionRange;
import dev.reflag.domain.advisory.VersionRange.Bound;
import dev.reflag.domain.advisory.VersionRange.Event;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads affected versions that are written as text: {@code =1.0.0 || =1.0.1}, {@code 1.0.0, 1.0.1},
 * {@code >=1.0.0 <1.2.0}, {@code 1.0.0 - 1.0.4}, {@code 1.0.0-1.0.4}, {@code [1.0,2.0)} or {@code *}.
 */
public final class VersionExpression {
    private static final Set<String> EVERY_VERSION = Set.of("*", "all", "any", "all versions", "any version");
    private static final Pattern TOKEN =
            Pattern.compile("\\|+|[<>]=?|=+|[–—]|\\.{2,3}|(?:[^\\s,;|<>=–—.]|\\.(?!\\.))++");
    private static final Pattern VERSION = Pattern.compile("[vV]?\\d[\\w.+!~:-]*|dev-[\\w./-]+|[0-9a-f]{7,40}");
    private static final Pattern WILDCARD = Pattern.compile("\\.[xX](\\.|$)");
    private static final Set<String> THROUGH = Set.of("-", "–", "—", "..", "...", "to", "through");
    private static final Pattern HYPHENATED =
            Pattern.compile("([vV]?(\\d++)(?:\\.\\d++)++)-([vV]?(\\d++)(?:\\.\\d++)++)");

    /** Two versions that an odd sign joins, or one that trails off, as in {@code 1.0.0+}. Neither would match. */
    private static final Pattern RUN_TOGETHER =
            Pattern.compile("[vV]?(\\d++\\.)\\d++\\.\\d.*[-~:_][vV]?\\1\\d++\\.\\d.*|.*[-+~:.]");

    private static final Pattern INTERVAL =
            Pattern.compile("\\G[\\s,|]*+([\\[(])([^\\[\\](),]*+)(?:,([^\\[\\](),]*+))?([\\])])");

    private final PackageId id;
    private final List<String> listed = new ArrayList<>();
    private final List<VersionRange> ranges = new ArrayList<>();
    private @Nullable Event lowerBound;
    private boolean openBelow;

    private VersionExpression(PackageId id) {
        this.id = id;
    }

    /** @throws Refusal saying why, if the text is empty or any part of it is not understood */
    public static AffectedPackage parse(PackageId id, String text) {
        String expression = text.strip().replace("≥", ">=").replace("≤", "<=");
        VersionExpression parsed = new VersionExpression(id);
        if (meansEveryVersion(expression)) {
            parsed.ranges.add(VersionRange.ALL);
        } else if (expression.startsWith("[") || expression.startsWith("(")) {
            parsed.readIntervals(expression);
        } else {
            parsed.readConstraints(expression);
        }
        if (parsed.listed.isEmpty() && parsed.ranges.isEmpty()) {
            throw Refusal.invalid("the version is empty; write * for all versions");
        }
        return new AffectedPackage(id, parsed.listed, parsed.ranges);
    }

    public static boolean meansEveryVersion(String text) {
        return EVERY_VERSION.contains(text.toLowerCase(Locale.ROOT));
    }

    private void readConstraints(String expression) {
        List<String> tokens =
                TOKEN.matcher(expression).results().map(MatchResult::group).toList();
        for (int i = 0; i < tokens.size(); i++) {
            String token = tokens.get(i).toLowerCase(Locale.ROOT);
            switch (token) {
                case "|", "||", "or" -> endAlternative();
                case "and", "&", "&&" -> {}
                case "*" -> ranges.add(VersionRange.ALL);
                case "=", "==", "===" -> listed.add(operand(tokens, ++i));
                case ">=" -> open(Bound.INTRODUCED, operand(tokens, ++i));
                case ">" -> open(Bound.INTRODUCED_AFTER, operand(tokens, ++i));
                case "<" -> close(Bound.FIXED, operand(tokens, ++i));
                case "<=" -> close(Bound.LAST_AFFECTED, operand(tokens, ++i));
                default -> {
                    if (i + 1 < tokens.size() && THROUGH.contains(tokens.get(i + 1))) {
                        span(operand(tokens, i), operand(tokens, i + 2));
                        i += 2;
                    } else {
                        readBare(operand(tokens, i));
                    }
                }
            }
        }
        endAlternative();
    }

    /** {@code 1.0.0-1.0.4} is nearly always a range, but it is a valid pre-release too, so it is kept as both. */
    private void readBare(String version) {
        Matcher ends = HYPHENATED.matcher(version);
        if (id.ecosystem() != Ecosystem.OTHER) {
            if (ends.matches() && (ends.group(2).equals(ends.group(4)) || isSpan(ends.group(1), ends.group(3)))) {
                span(ends.group(1), ends.group(3));
            } else if (RUN_TOGETHER.matcher(version).matches()) {
                throw notAVersion(version);
            }
        }
        listed.add(version);
    }

    private boolean isSpan(String lower, String upper) {
        return lower.split("\\.", -1).length == upper.split("\\.", -1).length && isInOrder(lower, upper);
    }

    private void span(String lower, String upper) {
        if (lower.contains(".") && !upper.contains(".")) {
            throw notAVersion(lower + " - " + upper);
        }
        if (!isInOrder(lower, upper)) {
            throw Refusal.invalid("the range from " + Excerpt.quoted(lower) + " to " + Excerpt.quoted(upper)
                    + " runs backwards; write the lower version first");
        }
        open(Bound.INTRODUCED, lower);
        close(Bound.LAST_AFFECTED, upper);
    }

    private boolean isInOrder(String lower, String upper) {
        VersionRange from = new VersionRange(List.of(new Event(Bound.INTRODUCED, lower)));
        return VersionMatcher.of(new AffectedPackage(id, List.of(), List.of(from)))
                .match(upper)
                .isPresent();
    }

    private void readIntervals(String expression) {
        Matcher interval = INTERVAL.matcher(expression);
        int end = 0;
        while (interval.find()) {
            end = interval.end();
            String lower = interval.group(2).strip();
            if (interval.group(3) == null) {
                listed.add(version(lower));
                continue;
            }
            String upper = interval.group(3).strip();
            Bound start = lower.isEmpty() || interval.group(1).equals("[") ? Bound.INTRODUCED : Bound.INTRODUCED_AFTER;
            open(start, lower.isEmpty() ? "0" : version(lower));
            if (!upper.isEmpty()) {
                close(interval.group(4).equals("]") ? Bound.LAST_AFFECTED : Bound.FIXED, version(upper));
            }
            endAlternative();
        }
        if (end < expression.length()) {
            throw Refusal.invalid(Excerpt.quoted(expression) + " is not a range such as [1.0,2.0)");
        }
    }

    private void open(Bound bound, String version) {
        if (openBelow || lowerBound != null) {
            throw Refusal.invalid("the bounds are ambiguous; write the lower one first, and || between ranges");
        }
        lowerBound = new Event(bound, version);
    }

    private void close(Bound bound, String version) {
        openBelow = lowerBound == null;
        Event start = lowerBound == null ? new Event(Bound.INTRODUCED, "0") : lowerBound;
        ranges.add(new VersionRange(List.of(start, new Event(bound, version))));
        lowerBound = null;
    }

    private void endAlternative() {
        if (lowerBound != null) {
            ranges.add(new VersionRange(List.of(lowerBound)));
        }
        lowerBound = null;
        openBelow = false;
    }

    private static String operand(List<String> tokens, int index) {
        if (index >= tokens.size()) {
            throw Refusal.invalid("the version after " + Excerpt.quoted(tokens.get(index - 1)) + " is empty");
        }
        return version(tokens.get(index));
    }

    private static String version(String text) {
        if (text.length() > PackageId.MAX_LENGTH
                || !VERSION.matcher(text).matches()
                || WILDCARD.matcher(text).find()) {
            throw notAVersion(text);
        }
        return text;
    }

    private static Refusal notAVersion(String text) {
        return Refusal.invalid(Excerpt.quoted(text) + " is not a version; list each one, or write >=1.0.0 <2.0.0");
    }
}
