package dev.reflag.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFolderTest {
    @TempDir
    Path parent;

    @Test
    void refusesASecondHolderUnderAnyNameUntilTheFirstCloses() throws Exception {
        Path folder = parent.resolve("a/b");
        try (DataFolder first = DataFolder.lock(folder)) {
            Path alias = Files.createSymbolicLink(parent.resolve("alias"), folder);
            assertThatThrownBy(() -> DataFolder.lock(alias))
                    .isInstanceOf(EngineException.class)
                    .hasMessageContaining(first.path() + " is already in use");
        }
        try (DataFolder second = DataFolder.lock(folder)) {
            assertThat(second.path()).isEqualTo(folder.toRealPath());
        }
    }

    @Test
    void aSecretIsPrivateAndLasts() throws Exception {
        String secret;
        try (DataFolder folder = DataFolder.lock(parent)) {
            secret = folder.secret("token");
            assertThat(secret).hasSize(48).isNotEqualTo(folder.secret("other"));
        }
        try (DataFolder folder = DataFolder.lock(parent)) {
            assertThat(folder.secret("token")).isEqualTo(secret);
        }
        assertThat(Files.getPosixFilePermissions(parent.resolve("token")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void namesAFileThatIsInTheWay() throws Exception {
        Path file = Files.createFile(parent.resolve("file"));

        assertThatThrownBy(() -> DataFolder.lock(file.resolve("data"))).hasMessageContaining(file + " is not a folder");
    }
}
