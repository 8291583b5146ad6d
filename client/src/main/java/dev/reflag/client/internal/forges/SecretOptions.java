package dev.reflag.client.internal.forges;

import dev.reflag.client.internal.Failure;
import dev.reflag.client.internal.command.Session;
import dev.reflag.domain.Allowance;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a forge's secrets come from. None is an argument, which other users could see in the process list. */
final class SecretOptions {

    @Option(
            names = "--token-file",
            paramLabel = "FILE",
            description =
                    "Holds the forge's token, or a GitHub App's private key; - is standard input. Default: REFLAG_FORGE_TOKEN.")
    @Nullable
    String tokenFile;

    @Option(
            names = "--hook-secret-file",
            paramLabel = "FILE",
            description = "Holds the secret that the forge's hooks will have. Default: REFLAG_FORGE_HOOK_SECRET.")
    @Nullable
    String hookFile;

    @Nullable
    String token(Session session) {
        return read(session, tokenFile, "REFLAG_FORGE_TOKEN");
    }

    @Nullable
    String hookSecret(Session session) {
        return read(session, hookFile, "REFLAG_FORGE_HOOK_SECRET");
    }

    private static @Nullable String read(Session session, @Nullable String file, String variable) {
        if (file == null) {
            return Optional.ofNullable(session.surroundings().environment().get(variable))
                    .filter(value -> !value.isBlank())
                    .orElse(null);
        }
        // This reader goes by a byte-order mark, which Windows puts into such a file.
        try (InputStream bytes = file.equals("-")
                ? session.standardInput()
                : Files.newInputStream(session.workingFolder().resolve(file))) {
            return IOUtils.toString(XmlStreamReader.builder()
                            .setInputStream(new Allowance(Allowance.MEGABYTE, "the secret").meter(bytes))
                            .get())
                    .strip();
        } catch (IOException e) {
            // The name is not quoted: people put the secret itself there.
            throw new Failure("cannot read the file that should hold the secret");
        }
    }
}
