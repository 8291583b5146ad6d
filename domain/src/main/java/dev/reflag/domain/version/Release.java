package dev.reflag.domain.version;

import java.util.ArrayList;
import java.util.List;

/**
 * The dotted numbers that a version starts with.
 *
 * @param numbers empty if the text starts with no digit
 * @param suffix the text after them
 */
record Release(List<String> numbers, String suffix) {
    private static final int USUAL_LENGTH = 3;

    static Release read(String text) {
        List<String> numbers = new ArrayList<>();
        int start = 0;
        int end = 0;
        while (Tokens.digitAt(text, start)) {
            end = Tokens.endOfRun(text, start);
            numbers.add(Tokens.withoutLeadingZeros(text.substring(start, end)));
            if (!text.startsWith(".", end)) {
                break;
            }
            start = end + 1;
        }
        return new Release(numbers, text.substring(end));
    }

    /** Starts a key in which trailing zeros do not count. */
    SortKey appendTo(SortKey key) {
        return key.numbers(Tokens.withoutTrailingZeros(numbers));
    }

    /** Three numbers, or more where they are not zero: the spelling that most versions have already. */
    String canonical() {
        List<String> shown = new ArrayList<>(Tokens.withoutTrailingZeros(numbers));
        while (shown.size() < USUAL_LENGTH) {
            shown.add("0");
        }
        return String.join(".", shown);
    }
}
