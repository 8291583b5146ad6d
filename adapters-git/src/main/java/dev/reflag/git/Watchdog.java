package dev.reflag.git;

import dev.reflag.application.work.Threads;
import dev.reflag.domain.Allowance;
import dev.reflag.domain.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Ends the processes of one clone when its folder grows past the limit, or one of them runs for too long. */
final class Watchdog implements Consumer<Process> {
    private static final Executor LATER =
            CompletableFuture.delayedExecutor(250, TimeUnit.MILLISECONDS, Threads.onDemand("git-watchdog"));

    private final Path folder;
    private final GitClones.Limits limits;
    private volatile @Nullable String cause;

    Watchdog(Path folder, GitClones.Limits limits) {
        this.folder = folder;
        this.limits = limits;
    }

    @Override
    public void accept(Process process) {
        long deadline = System.nanoTime() + limits.time().toNanos();
        LATER.execute(() -> watch(process, deadline));
    }

    /** @throws Refusal if a limit has been passed */
    void check() {
        if (cause != null || isTooLarge()) {
            throw Refusal.tooLarge(String.valueOf(cause));
        }
    }

    long bytes() {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.mapToLong(file -> file.toFile().length()).sum();
        } catch (IOException | UncheckedIOException changing) {
            // Git has renamed a file meanwhile. The next look counts it.
            return 0;
        }
    }

    private void watch(Process process, long deadline) {
        if (!process.isAlive()) {
            return;
        }
        // The reader of objects stays open for a whole scan, and waits for no server.
        if (System.nanoTime() - deadline > 0
                && !process.info().commandLine().orElse("").contains("cat-file")) {
            cause = "reading it takes longer than the limit of " + limits.time().toMinutes() + " minutes";
        }
        if (cause != null || isTooLarge()) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.toHandle().destroyForcibly();
        } else {
            LATER.execute(() -> watch(process, deadline));
        }
    }

    private boolean isTooLarge() {
        boolean tooLarge = bytes() > limits.cloneBytes();
        if (tooLarge) {
            cause = "its clone is larger than the limit of " + limits.cloneBytes() / Allowance.MEGABYTE
                    + " MB; read it with: reflag scan";
        }
        return tooLarge;
    }
}
