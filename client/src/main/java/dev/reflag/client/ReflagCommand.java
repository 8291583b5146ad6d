package dev.reflag.client;

import dev.reflag.client.internal.ExitCodes;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Builds the {@code reflag} command line, and is the client-only download's entry point. */
public final class ReflagCommand {
    private static final Path HERE = Path.of("");

    private ReflagCommand() {}

    /** Every client command. Others may be added with {@code addSubcommand}. */
    public static CommandLine commandLine() {
        return commandLine(System.getenv(), System.in);
    }

    /** The same, with other variables and another standard input than the process has. */
    public static CommandLine commandLine(Map<String, String> environment, InputStream standardInput) {
        return commandLine(environment, standardInput, HERE);
    }

    /** The same, with another folder in which SBOMs and their git checkout are looked for. */
    public static CommandLine commandLine(
            Map<String, String> environment, InputStream standardInput, Path workingFolder) {
        return build(new RootCommand(environment, standardInput, workingFolder), Commands.all());
    }

    /**
     * Only what these arguments need, which starts faster: picocli inspects every command that it is given.
     *
     * @param others are added unless the arguments name a client command
     */
    public static CommandLine commandLineFor(String[] arguments, Supplier<List<Object>> others) {
        Optional<Object> named = arguments.length == 0 ? Optional.empty() : Commands.named(arguments[0]);
        if (named.isPresent() || List.of(arguments).equals(List.of("--version"))) {
            return build(
                    new RootCommand(System.getenv(), System.in, HERE),
                    named.stream().toList());
        }
        CommandLine all = commandLine();
        others.get().forEach(all::addSubcommand);
        return all;
    }

    public static void main(String[] arguments) {
        exit(commandLineFor(arguments, List::of).execute(arguments));
    }

    /** Ends the process with a command's exit code, as the start scripts expect it. */
    public static void exit(int code) {
        // The JVM exits 1 when it cannot start, so bin/reflag has a finding reported to it under another number.
        System.exit(code == ExitCodes.FINDING ? Integer.getInteger("reflag.findingExitCode", code) : code);
    }

    private static CommandLine build(RootCommand root, List<Object> commands) {
        CommandLine commandLine = new CommandLine(root);
        commands.forEach(commandLine::addSubcommand);
        return commandLine
                // A package may be called @scope/name, which is no file of arguments.
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .registerConverter(String.class, ReflagCommand::filled)
                .setOut(new PrintWriter(System.out, true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(System.err, true, StandardCharsets.UTF_8))
                .setExecutionStrategy(Errors::execute)
                .setParameterExceptionHandler(Errors::misused)
                .setExecutionExceptionHandler((failure, command, parsed) -> Errors.failed(failure, command))
                .setExitCodeExceptionMapper(failure -> ExitCodes.ERROR);
    }

    /** {@code --ref "$BRANCH"} with nothing in the variable must not come to mean the default ref. */
    private static String filled(String value) {
        if (value.isBlank()) {
            throw new TypeConversionException("it is empty");
        }
        return value;
    }
}
