package dev.reflag.web.pages.site;

import org.jspecify.annotations.Nullable;

/** Where the first and the next page of a table are, if this is not the first or the last. */
public record Paging(@Nullable Link first, @Nullable Link next) {
    public static final int ROWS = 50;

    public static Paging byCursor(Link here, @Nullable String next) {
        return by("cursor", here, next);
    }

    public static Paging byOffset(Link here, int next, boolean more) {
        return by("offset", here, more ? String.valueOf(next) : null);
    }

    private static Paging by(String parameter, Link here, @Nullable String next) {
        return new Paging(
                here.hasAny(parameter) ? here.without(parameter) : null,
                next == null ? null : here.with(parameter, next));
    }
}
