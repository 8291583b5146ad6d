package dev.reflag.web.api;

import java.util.List;
import java.util.function.Function;

/** A whole list. */
record Items<T>(int total, List<T> items) {
    static <T> Items<T> of(List<T> items) {
        return new Items<>(items.size(), items);
    }

    static <S, T> Items<T> of(List<S> found, Function<S, T> view) {
        return of(found.stream().map(view).toList());
    }
}
