package dev.reflag.bootstrap.settings;

import dev.reflag.domain.Refusal;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One environment variable.
 *
 * @param fallback the text that applies when the variable is unset or blank
 * @param parser throws {@link IllegalArgumentException} with what it expected, to complete "it must be …"
 * @param secret whether the value may hold a password, and so stays out of messages
 */
public record Setting<T>(String name, @Nullable String fallback, Function<String, T> parser, boolean secret) {
    T parse(String text) {
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw Refusal.invalid(
                    name + (secret ? " is wrong" : " is '" + text + "'") + ": it must be " + e.getMessage());
        }
    }
}
