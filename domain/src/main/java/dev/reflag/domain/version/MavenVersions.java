package dev.reflag.domain.version;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * The order of Maven's {@code ComparableVersion}, in which a qualifier after a dot differs from one after a hyphen. That
 * order has cycles: 2.0-1 comes before 2.0.RC1, which comes before 2.0, which comes before 2.0-1. They need a
 * qualifier after a dot or at the start; among all other versions it is total.
 */
final class MavenVersions {
    /** A sort key gives each item two ranks: its place, and then its value. */
    private static final int RANKS_PER_ITEM = 2;

    private static final int QUALIFIER_AFTER_DOT = 0;
    private static final int START_OF_SECTION = 1;
    private static final int NUMBER_AFTER_DOT = 2;

    private static final List<String> KNOWN_QUALIFIERS =
            List.of("alpha", "beta", "milestone", "rc", "snapshot", "ga", "sp");
    private static final int RELEASE = KNOWN_QUALIFIERS.indexOf("ga");
    private static final int OTHER_QUALIFIER = KNOWN_QUALIFIERS.size();
    private static final int ZERO = OTHER_QUALIFIER + 1;
    private static final int NUMBER = ZERO + 1;

    private static final Pattern RELEASE_NAME = Pattern.compile("(?=\\D*+\\d|.*[.-]release$)[a-z0-9][a-z0-9._+-]*+");

    private MavenVersions() {}

    /** A number or a qualifier. A hyphen opens a section, and so does a change between digits and letters. */
    private record Item(boolean opensSection, String value) {
        boolean isNumber() {
            return Tokens.isNumber(value);
        }

        boolean isPadding() {
            return value.equals("0") || value.equals("ga");
        }
    }

    static Version read(String written) {
        String text = written.toLowerCase(Locale.ROOT);
        List<Item> items = items(text);
        SortKey key = new SortKey();
        items.forEach(item -> append(item, key));
        String canonical = canonical(items);
        if (!namesRelease(text) || canonical.endsWith("+")) {
            return Version.unparsable(text, key);
        }
        return Version.exact(namesRelease(canonical) ? canonical : canonical + ".release", key);
    }

    /**
     * Maven orders any text: {@code v3.9.0}, {@code r09}, {@code Finchley.RELEASE}. A mere word is a placeholder or a
     * branch, such as {@code LATEST} or {@code main-SNAPSHOT}.
     */
    private static boolean namesRelease(String text) {
        return RELEASE_NAME.matcher(text).matches();
    }

    static int compare(String leftKey, String rightKey) {
        if (leftKey.startsWith(rightKey)) {
            return compareWithPadding(leftKey, rightKey.length());
        }
        return rightKey.startsWith(leftKey)
                ? -compareWithPadding(rightKey, leftKey.length())
                : leftKey.compareTo(rightKey);
    }

    /** Where the other version has ended, the first item that is no padding decides. */
    private static int compareWithPadding(String key, int start) {
        for (int item = start; item < key.length(); item += RANKS_PER_ITEM) {
            int value = key.charAt(item + 1);
            if (value != RELEASE && value != ZERO) {
                return Integer.compare(value, RELEASE);
            }
        }
        return 0;
    }

    private static void append(Item item, SortKey key) {
        int afterDot = item.isNumber() ? NUMBER_AFTER_DOT : QUALIFIER_AFTER_DOT;
        key.rank(item.opensSection() ? START_OF_SECTION : afterDot);
        if (item.value().equals("0")) {
            key.rank(ZERO);
        } else if (item.isNumber()) {
            key.rank(NUMBER).number(item.value());
        } else if (KNOWN_QUALIFIERS.contains(item.value())) {
            key.rank(KNOWN_QUALIFIERS.indexOf(item.value()));
        } else {
            key.rank(OTHER_QUALIFIER).word(item.value());
        }
    }

    private static String canonical(List<Item> items) {
        List<String> numbers = items.stream()
                .takeWhile(item -> item.isNumber() && !item.opensSection())
                .map(Item::value)
                .toList();
        List<Item> rest = items.subList(numbers.size(), items.size());
        // Zeros count in front of a qualifier that follows a dot.
        boolean zerosCount = !rest.isEmpty() && !rest.get(0).opensSection();
        StringBuilder canonical =
                new StringBuilder(zerosCount ? String.join(".", numbers) : new Release(numbers, "").canonical());
        boolean afterKnownQualifier = false;
        for (Item item : rest) {
            if (!item.opensSection()) {
                canonical.append(canonical.isEmpty() ? "" : ".");
            } else if (!(afterKnownQualifier && item.isNumber())) {
                canonical.append('-');
            }
            canonical.append(item.value());
            afterKnownQualifier = KNOWN_QUALIFIERS.contains(item.value());
        }
        return canonical.toString();
    }

    private static List<Item> items(String text) {
        List<Item> items = new ArrayList<>();
        boolean opensSection = false;
        int start = 0;
        while (start < text.length()) {
            boolean digits = Tokens.digitAt(text, start);
            int end = start;
            while (end < text.length() && !separatorAt(text, end) && Tokens.digitAt(text, end) == digits) {
                end++;
            }
            if (opensSection) {
                dropPadding(items);
            }
            items.add(new Item(opensSection, value(text.substring(start, end), Tokens.digitAt(text, end))));
            opensSection = !text.startsWith(".", end);
            start = separatorAt(text, end) ? end + 1 : end;
        }
        dropPadding(items);
        return items;
    }

    private static boolean separatorAt(String text, int index) {
        return text.startsWith(".", index) || text.startsWith("-", index);
    }

    private static String value(String token, boolean beforeDigit) {
        return switch (token) {
            case "" -> "0";
            case "final", "release" -> "ga";
            case "cr" -> "rc";
            case "a" -> beforeDigit ? "alpha" : token;
            case "b" -> beforeDigit ? "beta" : token;
            case "m" -> beforeDigit ? "milestone" : token;
            default -> Tokens.withoutLeadingZeros(token);
        };
    }

    private static void dropPadding(List<Item> items) {
        while (!items.isEmpty() && items.get(items.size() - 1).isPadding()) {
            items.remove(items.size() - 1);
        }
    }
}
