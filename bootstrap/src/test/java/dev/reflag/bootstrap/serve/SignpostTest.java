package dev.reflag.bootstrap.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SignpostTest {
    private static final URI URL = URI.create("http://127.0.0.1:8080");

    @TempDir
    Path folder;

    @Test
    void aServiceThatStopsLeavesALaterOnesPointer() {
        Signpost earlier = Signpost.put(URL, folder.resolve("earlier"), folder);
        try (Signpost unused = Signpost.put(URL, folder.resolve("later"), folder)) {
            earlier.close();

            assertThat(folder.resolve("current"))
                    .hasContent(folder.resolve("later").toString());
        }
        assertThat(folder.resolve("current")).doesNotExist();
    }

    @Test
    void aStateFolderThatCannotBeMadeStopsNothing() throws IOException {
        Path file = Files.createFile(folder.resolve("file"));

        try (Signpost unused = Signpost.put(URL, folder, file.resolve("state"))) {
            assertThat(folder.resolve("url")).hasContent(URL.toString());
        }
    }
}
