package dev.reflag.bootstrap.serve;

import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A command that runs a node in the {@link Foreground}. */
public abstract class NodeCommand implements Callable<Integer> {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help and exit.")
    boolean help;

    @Spec
    private @Nullable CommandSpec spec;

    protected abstract void run(Foreground foreground) throws IOException, InterruptedException;

    @Override
    public final Integer call() {
        return Foreground.run(commandLine().getErr(), this::run);
    }

    protected final CommandLine commandLine() {
        return Objects.requireNonNull(spec).commandLine();
    }
}
