package dev.reflag.lockfiles;

import org.jspecify.annotations.Nullable;

/**
 * A package's need of another.
 *
 * @param key what the other is filed under in a {@link Scope}
 * @param fallback the key to try next
 */
record Reference(String name, String key, @Nullable String fallback, Need need) {
    Reference(String name, Need need) {
        this(name, name, null, need);
    }
}
