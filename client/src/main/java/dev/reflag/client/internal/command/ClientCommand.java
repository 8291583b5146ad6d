package dev.reflag.client.internal.command;

import dev.reflag.client.internal.ExitCodes;
import dev.reflag.client.internal.http.Api;
import dev.reflag.client.internal.http.Discovery;
import dev.reflag.client.internal.http.Endpoint;
import dev.reflag.client.internal.terminal.Terminal;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A command that talks to the service. */
@Command(footerHeading = "%nExamples:%n", sortOptions = false, abbreviateSynopsis = true, requiredOptionMarker = '*')
public abstract class ClientCommand extends HelpOption implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec spec;

    @Option(names = "--json", order = 90, description = "Print the service's JSON as it is.")
    boolean json;

    @Option(
            names = "--url",
            paramLabel = "URL",
            order = 91,
            description = "The service. Default: REFLAG_URL, else the local service.")
    @Nullable
    String url;

    @Option(
            names = "--token",
            paramLabel = "TOKEN",
            order = 92,
            description = "Default: REFLAG_TOKEN, which other users cannot see in the process list.")
    @Nullable
    String token;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            order = 93,
            description = "The data folder of a local service. Default: REFLAG_DATA, else the one last served.")
    @Nullable
    Path data;

    private int exitCode;

    /** Ends with exit code 0, unless it throws or calls {@link #exitWith}. */
    protected abstract void run(Session session);

    @Override
    public final Integer call() {
        requireOptionsHere();
        CommandLine root = spec.root().commandLine();
        Surroundings surroundings = root.getCommand();
        Terminal terminal = new Terminal(root.getOut(), root.getErr(), json);
        Endpoint endpoint = new Discovery(surroundings.environment()).find(url, token, data);
        exitCode = ExitCodes.SUCCESS;
        run(new Session(new Api(endpoint, terminal::note), terminal, surroundings));
        terminal.requireWritten();
        return exitCode;
    }

    protected final boolean wantsJson() {
        return json;
    }

    protected final void exitWith(int code) {
        exitCode = code;
    }

    protected final ParameterException misuse(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    /** In {@code reflag token --url U list}, the address would otherwise be ignored. */
    private void requireOptionsHere() {
        CommandLine parent = spec.commandLine().getParent();
        if (parent != null && !parent.getParseResult().matchedOptions().isEmpty()) {
            throw misuse("put the options after '" + spec.name() + "'");
        }
    }
}
