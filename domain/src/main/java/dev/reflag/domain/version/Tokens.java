package dev.reflag.domain.version;

import java.util.ArrayList;
import java.util.List;

/** The runs of digits and letters that versions are made of. ASCII only, as in every registry. */
final class Tokens {
    private Tokens() {}

    static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    static boolean isLetter(char character) {
        return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
    }

    static boolean digitAt(String text, int index) {
        return index < text.length() && isDigit(text.charAt(index));
    }

    static boolean isNumber(String token) {
        return digitAt(token, 0) && endOfRun(token, 0) == token.length();
    }

    /** Whether the text holds nothing but letters, digits and the given punctuation. */
    static boolean madeOf(String text, String punctuation) {
        for (int index = 0; index < text.length(); index++) {
            char character = text.charAt(index);
            if (!isDigit(character) && !isLetter(character) && punctuation.indexOf(character) < 0) {
                return false;
            }
        }
        return true;
    }

    static String withoutLeadingZeros(String digits) {
        int start = 0;
        while (start < digits.length() - 1 && digits.charAt(start) == '0') {
            start++;
        }
        return digits.substring(start);
    }

    /** The end of the digits, or of the letters, that start here. Any other character is a run of its own. */
    static int endOfRun(String text, int start) {
        boolean digits = isDigit(text.charAt(start));
        boolean letters = isLetter(text.charAt(start));
        int end = start + 1;
        while (end < text.length() && (digits ? isDigit(text.charAt(end)) : letters && isLetter(text.charAt(end)))) {
            end++;
        }
        return end;
    }

    /** The runs of the text, less the separators, with numbers in their shortest form. */
    static List<String> split(String text, String separators) {
        List<String> tokens = new ArrayList<>();
        int start = 0;
        while (start < text.length()) {
            int end = endOfRun(text, start);
            if (separators.indexOf(text.charAt(start)) < 0) {
                tokens.add(withoutLeadingZeros(text.substring(start, end)));
            }
            start = end;
        }
        return tokens;
    }

    static List<String> withoutTrailingZeros(List<String> tokens) {
        int size = tokens.size();
        while (size > 0 && tokens.get(size - 1).equals("0")) {
            size--;
        }
        return tokens.subList(0, size);
    }
}
