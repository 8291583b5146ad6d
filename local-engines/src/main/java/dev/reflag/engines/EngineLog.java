package dev.reflag.engines;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** What an engine has printed since it was last started. The run before is kept beside it. */
record EngineLog(Path file) {
    private static final int TAIL_BYTES = 64 * 1024;
    private static final int TAIL_LINES = 20;

    void rotate() throws IOException {
        if (Files.exists(file)) {
            Files.move(file, Path.of(file + ".previous"), StandardCopyOption.REPLACE_EXISTING);
        }
        PrivateFiles.write(file, "");
    }

    EngineException failure(String cause) {
        return new EngineException(cause + ". The end of " + file + ":\n" + tail());
    }

    private String tail() {
        try (InputStream log = Files.newInputStream(file)) {
            log.skipNBytes(Math.max(0, Files.size(file) - TAIL_BYTES));
            List<String> lines = new String(log.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    // Stack frames would push the line that names the cause out of the tail.
                    .filter(line -> !line.isBlank() && !line.startsWith("\tat "))
                    .toList();
            return String.join("\n", lines.subList(Math.max(0, lines.size() - TAIL_LINES), lines.size()));
        } catch (IOException e) {
            return "(unreadable: " + e + ")";
        }
    }
}
