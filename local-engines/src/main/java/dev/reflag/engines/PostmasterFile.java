package dev.reflag.engines;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** PostgreSQL's own {@code postmaster.pid}: the server's process id on the first line, its state on the eighth. */
record PostmasterFile(Path file) {
    private static final int STATE_LINE = 7;

    boolean saysReady(Process server) {
        List<String> lines = lines();
        return lines.size() > STATE_LINE
                && lines.get(0).equals(Long.toString(server.pid()))
                && lines.get(STATE_LINE).strip().equals("ready");
    }

    /**
     * After a crash the recorded id may belong to a zombie or a stranger, which PostgreSQL takes for a running server.
     * It makes an exception for its parent's id, so that goes in. Deleting the file instead would also skip its check
     * for backends still attached to the old shared memory.
     */
    void disownIfStale() throws IOException {
        List<String> lines = new ArrayList<>(lines());
        if (lines.isEmpty()) {
            Files.deleteIfExists(file);
        } else if (lines.get(0).matches("\\d{1,18}") && !isServer(Long.parseLong(lines.get(0)))) {
            lines.set(0, Long.toString(ProcessHandle.current().pid()));
            Files.write(
                    file,
                    lines,
                    StandardCharsets.ISO_8859_1,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    LinkOption.NOFOLLOW_LINKS);
        }
    }

    private static boolean isServer(long pid) {
        return ProcessHandle.of(pid)
                .filter(ProcessTree::isRunning)
                .flatMap(process -> process.info().command())
                .filter(command -> command.contains("postgres"))
                .isPresent();
    }

    private List<String> lines() {
        try {
            return Files.readAllLines(file, StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            return List.of();
        }
    }
}
