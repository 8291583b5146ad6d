package dev.reflag.engines;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Owns one engine's files in a folder, and the one process at a time that works on them. Every file's name starts with
 * the engine's, so engines can share a folder.
 */
final class Supervisor implements AutoCloseable {
    private static final Duration START_LIMIT = Duration.ofMinutes(5);
    // The rest of the environment stays behind: it holds the owner's secrets, and perhaps PGDATA or ES_JAVA_OPTS.
    private static final Set<String> INHERITED = Set.of("PATH", "LANG", "LC_ALL", "LC_CTYPE", "TZ", "LD_LIBRARY_PATH");

    private final String engine;
    private final String stopSignal;
    private final DataFolder folder;
    private final PidFile pidFile;
    private final EngineLog log;
    // While there is a restarter, only its thread touches the process: everybody else closes it first.
    private @Nullable Restarter restarter;
    private @Nullable WatchedProcess current;
    private boolean closed;

    /** A step of an engine's set-up. */
    interface Setup<T> {
        T apply(Supervisor supervisor) throws IOException;
    }

    private Supervisor(String engine, String stopSignal, DataFolder folder) {
        this.engine = engine;
        this.stopSignal = stopSignal;
        this.folder = folder;
        this.pidFile = new PidFile(folder.path().resolve(engine + ".pid"));
        this.log = new EngineLog(folder.path().resolve(engine + ".log"));
    }

    /** Takes the folder, stops what a dead owner left running there, and sets up. A failure leaves nothing held. */
    static <T> T open(String engine, String stopSignal, Path path, Setup<T> setup) {
        Supervisor supervisor = new Supervisor(engine, stopSignal, DataFolder.lock(path, engine));
        try {
            supervisor.pidFile.survivor().ifPresent(orphan -> ProcessTree.stop(orphan, stopSignal));
            supervisor.log.rotate();
            return setup.apply(supervisor);
        } catch (IOException | RuntimeException e) {
            supervisor.close();
            throw e instanceof EngineException known
                    ? known
                    : new EngineException("Cannot set up " + engine + " in " + path, e);
        }
    }

    Path folder() {
        return folder.path();
    }

    Path file(String suffix) {
        return folder.path().resolve(engine + suffix);
    }

    String password() {
        return folder.secret(engine + ".password");
    }

    ProcessBuilder command(EngineAccount account, List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(account.command(command))
                .directory(folder.path().toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.file().toFile()));
        builder.environment().keySet().retainAll(INHERITED);
        return builder;
    }

    /** Runs a set-up program to its end. */
    synchronized void run(String purpose, ProcessBuilder command) {
        Process process = launch(command);
        await(purpose, () -> !process.isAlive());
        stop();
        if (process.exitValue() != 0) {
            throw log.failure(engine + " could not " + purpose + " (exit status " + process.exitValue() + ")");
        }
    }

    /**
     * Stops the server if it runs, starts it, and returns once it is ready. From then on it is started again whenever
     * it ends by anything but {@link #stop}, {@link #kill} or {@link #close}.
     *
     * @param prepare runs before every start
     */
    synchronized void serve(Supplier<ProcessBuilder> prepare, Predicate<Process> ready) {
        stopRestarting();
        Supplier<Process> start = () -> start(prepare, ready);
        restarter = Restarter.watch(engine, log.file(), start.get(), start);
    }

    synchronized void stop() {
        stopRestarting();
        end(WatchedProcess::stop);
    }

    synchronized void kill() {
        stopRestarting();
        end(WatchedProcess::kill);
    }

    @Override
    public synchronized void close() {
        try (folder) {
            stop();
        } finally {
            closed = true;
        }
    }

    private void stopRestarting() {
        if (restarter != null) {
            restarter.close();
            restarter = null;
        }
    }

    private Process start(Supplier<ProcessBuilder> prepare, Predicate<Process> ready) {
        end(WatchedProcess::stop);
        Process process = launch(prepare.get());
        await("start", () -> !process.isAlive() || ready.test(process));
        if (!process.isAlive()) {
            end(WatchedProcess::stop);
            throw log.failure(engine + " stopped while starting (exit status " + process.exitValue() + ")");
        }
        return process;
    }

    private Process launch(ProcessBuilder command) {
        if (closed) {
            throw new EngineException(engine + " in " + folder.path() + " is closed; start it anew");
        }
        try {
            current = WatchedProcess.start(command, stopSignal);
            Process process = current.process();
            pidFile.write(process.toHandle());
            return process;
        } catch (IOException e) {
            end(WatchedProcess::kill);
            throw new EngineException("Cannot launch " + engine, e);
        }
    }

    private void await(String purpose, BooleanSupplier finished) {
        long deadline = System.nanoTime() + START_LIMIT.toNanos();
        try {
            while (!finished.getAsBoolean()) {
                if (System.nanoTime() - deadline > 0) {
                    end(WatchedProcess::kill);
                    throw log.failure(engine + " did not " + purpose + " in " + START_LIMIT.toMinutes() + " minutes");
                }
                Thread.sleep(50);
            }
        } catch (InterruptedException e) {
            end(WatchedProcess::kill);
            Thread.currentThread().interrupt();
            throw new EngineException("Interrupted while waiting for " + engine + " to " + purpose);
        }
    }

    private void end(Consumer<WatchedProcess> how) {
        if (current == null) {
            return;
        }
        how.accept(current);
        current = null;
        try {
            pidFile.delete();
        } catch (IOException e) {
            throw new EngineException("Cannot delete " + pidFile.file(), e);
        }
    }
}
