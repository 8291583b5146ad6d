package dev.reflag.domain.version;

import java.util.List;

/** Writes the parts of a version so that comparing two results as strings compares the versions part by part. */
final class SortKey {
    private final StringBuilder key = new StringBuilder();

    /** What kind of part comes next; a lower rank sorts first. */
    SortKey rank(int rank) {
        key.append((char) rank);
        return this;
    }

    /** Digits with no leading zero. The length goes first, so numbers of any size compare without arithmetic. */
    SortKey number(String digits) {
        key.append((char) (digits.length() >>> 16))
                .append((char) digits.length())
                .append(digits);
        return this;
    }

    /** The terminator puts a word before the longer words that start with it. */
    SortKey word(String word) {
        key.append(word).append('\0');
        return this;
    }

    /** A list of numbers, which sorts before the longer lists that start with it. */
    SortKey numbers(List<String> numbers) {
        numbers.forEach(digits -> rank(2).number(digits));
        return rank(1);
    }

    @Override
    public String toString() {
        return key.toString();
    }
}
