package dev.reflag.domain;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of a longer list.
 *
 * @param next the cursor, if more follow
 */
public record Slice<T>(long total, List<T> items, @Nullable String next) {
    public static final int MAX_LIMIT = 1_000;

    public static void checkLimit(int limit) {
        if (limit < 1 || limit > MAX_LIMIT) {
            throw Refusal.invalid("limit must be 1 to " + MAX_LIMIT);
        }
    }

    /** Of a list that is at hand, with the position as its cursor. */
    public static <T> Slice<T> of(List<T> all, @Nullable String cursor, int limit) {
        checkLimit(limit);
        int start = (int) Math.min(all.size(), cursor == null ? 0 : numberIn(cursor));
        int end = Math.min(all.size(), start + limit);
        return new Slice<>(all.size(), all.subList(start, end), end < all.size() ? String.valueOf(end) : null);
    }

    public static long numberIn(String cursor) {
        if (!cursor.matches("[0-9]{1,18}")) {
            throw foreignCursor();
        }
        return Long.parseLong(cursor);
    }

    public static Refusal foreignCursor() {
        return Refusal.invalid("the cursor is not one that a page of this list gave out");
    }
}
