package dev.reflag.forges;

import dev.reflag.domain.Text;
import org.jspecify.annotations.Nullable;

/** Keeps a forge's texts storable and short. A name that this alters is no real one, and its repository is unreadable. */
final class Texts {
    private static final int MAX_LENGTH = 2_000;

    private Texts() {}

    static String of(String text) {
        return Text.storable(text, MAX_LENGTH);
    }

    static @Nullable String orNone(@Nullable String text) {
        return text == null || text.isEmpty() ? null : of(text);
    }
}
