package dev.reflag.bootstrap.settings;

import dev.reflag.domain.Refusal;
import java.util.function.Function;
import java.util.stream.Stream;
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

    /** What is wrong with it or with the settings that go with it, as their reading says. */
    Stream<String> problemOf(Runnable reading) {
        try {
            reading.run();
            return Stream.empty();
        } catch (IllegalArgumentException wrong) {
            return Stream.of(name + " or a setting that goes with it is wrong: " + wrong.getMessage());
        }
    }
}
