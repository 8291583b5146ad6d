package dev.reflag.bootstrap.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.settings.Settings;
import dev.reflag.engines.DataFolder;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretKeysTest {
    private static final String URL = "jdbc:postgresql://db.invalid/reflag";

    @TempDir
    Path path;

    @Test
    void theKeyThatEncryptsIsOneThatLastsAsLongAsTheDatabase() {
        try (DataFolder folder = DataFolder.lock(path)) {
            String own = folder.secret("secret-key");

            assertThat(SecretKeys.of(Settings.of(Map.of("REFLAG_ADMIN_TOKEN", "shared")), folder))
                    .containsExactly(own, "shared");
            assertThat(SecretKeys.of(
                            Settings.of(Map.of("REFLAG_ADMIN_TOKEN", "shared", "REFLAG_POSTGRES_URL", URL)), folder))
                    .containsExactly("shared", own);
            assertThat(SecretKeys.of(
                            Settings.of(
                                    Map.of("REFLAG_SECRET_KEY", "0123456789abcdef,old", "REFLAG_POSTGRES_URL", URL)),
                            folder))
                    .containsExactly("0123456789abcdef", "old", own);
        }
    }
}
