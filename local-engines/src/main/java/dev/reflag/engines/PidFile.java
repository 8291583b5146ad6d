package dev.reflag.engines;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Pattern;

/** Remembers a process by its id and start time, so that a later process with the same id is never taken for it. */
record PidFile(Path file) {
    private static final Pattern CONTENT = Pattern.compile("(\\d{1,18}) (\\d{1,18})");
    // Start times derive from the boot time, which two JVMs can round differently.
    private static final long TOLERANCE_MILLIS = 1_500;

    void write(ProcessHandle process) throws IOException {
        Files.writeString(file, process.pid() + " " + startMillis(process));
    }

    Optional<ProcessHandle> survivor() throws IOException {
        var recorded = CONTENT.matcher(Files.exists(file) ? Files.readString(file, StandardCharsets.ISO_8859_1) : "");
        if (!recorded.matches()) {
            return Optional.empty();
        }
        long started = Long.parseLong(recorded.group(2));
        return ProcessHandle.of(Long.parseLong(recorded.group(1)))
                .filter(process -> started > 0 && Math.abs(startMillis(process) - started) <= TOLERANCE_MILLIS);
    }

    void delete() throws IOException {
        Files.deleteIfExists(file);
    }

    private static long startMillis(ProcessHandle process) {
        return process.info().startInstant().orElse(Instant.EPOCH).toEpochMilli();
    }
}
