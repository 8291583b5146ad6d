package dev.reflag.git;

import dev.reflag.application.work.Threads;
import dev.reflag.domain.Refusal;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Runs the installed {@code git}, which knows the user's credentials and every form of repository. Each method throws
 * {@link Refusal} if git is missing or fails.
 *
 * @param folder where it runs
 * @param name what messages call the repository
 * @param started hears of each process
 */
public record Git(Path folder, String name, Map<String, String> environment, Consumer<Process> started) {
    /** Git sets these for its hooks, and they would point it at another repository than the one in the folder. */
    private static final List<String> REDIRECTIONS =
            List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR");

    /** A password may hold a slash that nobody has escaped, and a token may be in the query. */
    private static final Pattern CREDENTIALS = Pattern.compile("(?<=://)\\S*@|\\?[\\w-]+=[^\\s']*");

    /** Git may take a URL apart in the wrong place, and quote a piece of it. */
    private static final Pattern PIECE_OF_CREDENTIALS = Pattern.compile("[^\\s']*@");

    private static final Executor PIPES = Threads.onDemand("git");

    public Git(Path folder, String name, Map<String, String> environment) {
        this(folder, name, environment, process -> {});
    }

    /** Reads a command's output to its end. */
    @FunctionalInterface
    interface Reading<T> {
        T from(InputStream output) throws IOException;
    }

    /** A running command. */
    record Running(Process process, CompletableFuture<String> complaint) {}

    /** The output, or nothing for exit code 1, which is git's "no". */
    public Optional<String> ask(String... arguments) {
        return run("", output -> text(output).strip(), true, arguments);
    }

    /** Gives the command this standard input, and returns its output. */
    public String tell(String input, String... arguments) {
        return read(input, Git::text, arguments);
    }

    Git in(Path other) {
        return new Git(other, name, environment, started);
    }

    static String withoutCredentials(String text) {
        return CREDENTIALS.matcher(text).replaceAll("");
    }

    <T> T read(String input, Reading<T> reading, String... arguments) {
        return run(input, reading, false, arguments).orElseThrow();
    }

    Running start(String... arguments) {
        List<String> command =
                new ArrayList<>(List.of("git", "--no-optional-locks", "--no-replace-objects", "-C", folder.toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().clear();
        builder.environment().putAll(environment);
        REDIRECTIONS.forEach(builder.environment()::remove);
        try {
            Process process = builder.start();
            started.accept(process);
            return new Running(process, CompletableFuture.supplyAsync(() -> complaintOf(process), PIPES));
        } catch (IOException e) {
            throw Refusal.invalid("git is not installed, or cannot be run, to read " + name);
        }
    }

    /** Ends the command, and says why it failed. */
    Refusal failure(Running running) {
        running.process().toHandle().destroy();
        List<String> lines = running.complaint().join().lines().toList();
        String cause = lines.stream()
                .filter(line -> line.startsWith("fatal"))
                .findFirst()
                .or(() -> lines.stream().findFirst())
                .orElse("it gave no reason");
        String harmless =
                PIECE_OF_CREDENTIALS.matcher(withoutCredentials(cause)).replaceAll("");
        return Refusal.invalid("git cannot read " + name + " (" + harmless + ")");
    }

    private <T> Optional<T> run(String input, Reading<T> reading, boolean mayDecline, String... arguments) {
        Running running = start(arguments);
        Process process = running.process();
        // On another thread, since git answers while it is still being asked.
        PIPES.execute(() -> feed(process, input));
        try (InputStream output = new BufferedInputStream(process.getInputStream(), 1 << 16)) {
            T result = reading.from(output);
            int status = process.waitFor();
            if (status != 0 && !(mayDecline && status == 1)) {
                throw failure(running);
            }
            return status == 0 ? Optional.of(result) : Optional.empty();
        } catch (IOException e) {
            throw failure(running);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure(running);
        } finally {
            process.destroy();
        }
    }

    private static void feed(Process process, String input) {
        try (OutputStream pipe = process.getOutputStream()) {
            pipe.write(input.getBytes(StandardCharsets.UTF_8));
        } catch (IOException ended) {
            // Its exit code tells why.
        }
    }

    private static String complaintOf(Process process) {
        try {
            return text(process.getErrorStream());
        } catch (IOException ended) {
            return "";
        }
    }

    private static String text(InputStream stream) throws IOException {
        return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
    }

    /** The environment may hold credentials. */
    @Override
    public String toString() {
        return "git in " + name;
    }
}
