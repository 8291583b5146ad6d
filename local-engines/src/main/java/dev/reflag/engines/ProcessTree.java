package dev.reflag.engines;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** Ends a process together with everything it started, and waits until all are gone. */
final class ProcessTree {
    private static final Duration GRACE = Duration.ofSeconds(60);

    private ProcessTree() {}

    /** Asks with the signal first, and kills whatever outlasts the grace period. */
    static void stop(ProcessHandle root, String signal) {
        List<ProcessHandle> members = members(root);
        signal(root, signal);
        awaitExit(List.of(root));
        kill(Stream.concat(members(root).stream(), members.stream()).toList());
    }

    static void kill(ProcessHandle root) {
        // Frozen, it cannot start another child between the listing and the kill.
        signal(root, "STOP");
        kill(members(root));
    }

    /** Goes through the shell, because the JDK can send only TERM and KILL. */
    private static void signal(ProcessHandle process, String signal) {
        if (isRunning(process)) {
            Programs.output(List.of("/bin/sh", "-c", "kill -s " + signal + " " + process.pid()));
        }
    }

    private static void kill(List<ProcessHandle> members) {
        members.forEach(ProcessHandle::destroyForcibly);
        if (!awaitExit(members)) {
            throw new EngineException("Processes survived a kill: "
                    + members.stream().filter(ProcessTree::isRunning).toList());
        }
    }

    /** Unlike {@link ProcessHandle#isAlive}, false for a zombie, which stays for ever in a container with no init. */
    static boolean isRunning(ProcessHandle process) {
        try {
            String status = Files.readString(
                    Path.of("/proc", Long.toString(process.pid()), "status"), StandardCharsets.ISO_8859_1);
            return process.isAlive() && !(status.contains("State:\tZ") && status.contains("Threads:\t1\n"));
        } catch (IOException e) {
            return process.isAlive();
        }
    }

    private static List<ProcessHandle> members(ProcessHandle root) {
        return root.isAlive()
                ? Stream.concat(Stream.of(root), root.descendants()).toList()
                : List.of();
    }

    /** Waits through interrupts: a caller that is being cancelled must still leave no process behind. */
    private static boolean awaitExit(List<ProcessHandle> processes) {
        long deadline = System.nanoTime() + GRACE.toNanos();
        boolean interrupted = false;
        while (processes.stream().anyMatch(ProcessTree::isRunning) && System.nanoTime() - deadline < 0) {
            try {
                Thread.sleep(20);
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return processes.stream().noneMatch(ProcessTree::isRunning);
    }
}
