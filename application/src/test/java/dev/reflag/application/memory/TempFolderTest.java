package dev.reflag.application.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class TempFolderTest {
    @TempDir
    Path parent;

    @Test
    void aSweepLeavesTheFolderOfALiveProcessAndRemovesThatOfADeadOne() throws Exception {
        Path unrelated = Files.createDirectory(parent.resolve("other-program"));
        Files.createFile(unrelated.resolve(".lock"));
        Process owner = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.io.tmpdir=" + parent,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Owner.class.getName())
                .start();
        try (BufferedReader output = owner.inputReader(StandardCharsets.UTF_8)) {
            Path body = Path.of(output.readLine());

            TempFolder.sweep(parent);
            assertThat(body).exists();

            owner.destroyForcibly().waitFor();
            TempFolder.sweep(parent);
            assertThat(body.getParent()).doesNotExist();
            assertThat(unrelated).exists();
        } finally {
            owner.destroyForcibly();
        }
    }

    @Test
    void aFolderOutlastsItsOwnProcessesSweepAndGoesOnClose() throws IOException {
        Path body;
        try (TempFolder folder = new TempFolder()) {
            body = Files.writeString(folder.file("body"), "x");

            TempFolder.sweep();

            assertThat(body).exists();
        }
        assertThat(body.getParent()).doesNotExist();
    }

    /** Holds a folder until it is killed, or its parent goes. */
    public static final class Owner {
        private Owner() {}

        public static void main(String[] arguments) throws IOException {
            try (TempFolder folder = new TempFolder()) {
                System.out.println(Files.writeString(folder.file("body"), "x"));
                System.in.transferTo(OutputStream.nullOutputStream());
            }
        }
    }
}
