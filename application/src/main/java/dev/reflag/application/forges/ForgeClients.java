package dev.reflag.application.forges;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.forge.ForgeAddress;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Speaks each kind of forge's language. */
public interface ForgeClients {
    /** What a hook says. Nothing in it is believed: it only tells where to look. */
    record Hint(@Nullable Long pushedRepository) {}

    /** @throws Refusal if the secret has not the form of one */
    ForgeClient open(ForgeAddress address, String secret);

    /**
     * Empty unless the request proves that its sender knows the secret.
     *
     * @param headers gives a header's value by its name
     */
    Optional<Hint> readHook(
            ForgeAddress.Kind kind, String secret, Function<String, @Nullable String> headers, byte[] body);
}
