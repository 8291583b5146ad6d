package dev.reflag.domain.version;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Maven's version order. A qualifier counts the same after a dot as after a hyphen, as it does since Maven 3.9; with
 * that, the order is transitive.
 */
final class MavenVersions {
    private static final List<String> PRERELEASES = List.of("alpha", "beta", "milestone", "rc", "snapshot");

    private static final int END = PRERELEASES.size();
    private static final int SERVICE_PACK = END + 1;
    private static final int OTHER_QUALIFIER = END + 2;
    private static final int NUMBER_AFTER_HYPHEN = END + 3;
    private static final int NUMBER_AFTER_DOT = END + 4;

    private MavenVersions() {}

    /** A number or a qualifier. Each one that is not a number after a dot opens a new section. */
    private record Item(boolean opensSection, String value) {}

    static Version read(String written) {
        String text = written.toLowerCase(Locale.ROOT);
        List<Item> items = items(text);
        SortKey key = new SortKey();
        List<String> numbers = new ArrayList<>();
        StringBuilder suffix = new StringBuilder();
        for (Item item : items) {
            append(item, key);
            if (suffix.isEmpty() && !item.opensSection()) {
                numbers.add(item.value());
            } else {
                suffix.append(item.opensSection() ? '-' : '.').append(item.value());
            }
        }
        key.rank(END);
        // Maven orders any text, but LATEST, 1.+ and ${project.version} name no release.
        boolean release = Tokens.digitAt(text, 0) && Tokens.madeOf(text, ".-_+") && !text.endsWith("+");
        return release
                ? Version.exact(new Release(numbers, "").canonical() + suffix, key)
                : Version.unparsable(text, key);
    }

    private static void append(Item item, SortKey key) {
        String value = item.value();
        if (Tokens.isNumber(value)) {
            key.rank(item.opensSection() ? NUMBER_AFTER_HYPHEN : NUMBER_AFTER_DOT)
                    .number(value);
        } else if (PRERELEASES.contains(value)) {
            key.rank(PRERELEASES.indexOf(value));
        } else {
            key.rank(value.equals("sp") ? SERVICE_PACK : OTHER_QUALIFIER).word(value);
        }
    }

    private static List<Item> items(String text) {
        List<Item> items = new ArrayList<>();
        boolean afterDot = true;
        int start = 0;
        while (start < text.length()) {
            boolean digits = Tokens.digitAt(text, start);
            int end = start;
            while (end < text.length() && !separatorAt(text, end) && Tokens.digitAt(text, end) == digits) {
                end++;
            }
            String token = text.substring(start, end);
            boolean opensSection = !afterDot || !(digits || token.isEmpty());
            if (opensSection) {
                dropTrailingZeros(items);
            }
            items.add(new Item(opensSection, value(token, Tokens.digitAt(text, end))));
            afterDot = text.startsWith(".", end);
            start = separatorAt(text, end) ? end + 1 : end;
        }
        dropTrailingZeros(items);
        return items;
    }

    private static boolean separatorAt(String text, int index) {
        return text.startsWith(".", index) || text.startsWith("-", index);
    }

    private static String value(String token, boolean beforeDigit) {
        return switch (token) {
            case "", "ga", "final", "release" -> "0";
            case "cr" -> "rc";
            case "a" -> beforeDigit ? "alpha" : token;
            case "b" -> beforeDigit ? "beta" : token;
            case "m" -> beforeDigit ? "milestone" : token;
            default -> Tokens.withoutLeadingZeros(token);
        };
    }

    private static void dropTrailingZeros(List<Item> items) {
        while (!items.isEmpty() && items.get(items.size() - 1).value().equals("0")) {
            items.remove(items.size() - 1);
        }
    }
}
