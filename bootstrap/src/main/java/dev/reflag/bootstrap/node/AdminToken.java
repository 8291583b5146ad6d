package dev.reflag.bootstrap.node;

import dev.reflag.bootstrap.settings.Settings;
import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.engines.DataFolder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The instance-wide admin token.
 *
 * @param file where it is kept, if the node generated it
 */
public record AdminToken(String secret, @Nullable Path file) {
    private static final String FILE_NAME = "admin-token";

    static AdminToken of(Settings settings, DataFolder folder) {
        return settings.find(Variables.ADMIN_TOKEN)
                .map(given -> new AdminToken(given, null))
                .orElseGet(() ->
                        new AdminToken(folder.secret(FILE_NAME), folder.path().resolve(FILE_NAME)));
    }

    /** Says where the token is, and never what it is. */
    @Override
    public String toString() {
        return "the admin token is in " + (file == null ? Variables.ADMIN_TOKEN.name() : file);
    }
}
