package dev.reflag.client;

import dev.reflag.client.internal.ExitCodes;
import dev.reflag.client.internal.Failure;
import dev.reflag.client.internal.terminal.Harmless;
import dev.reflag.domain.Refusal;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever goes wrong into one line and exit code 2. picocli and the JVM would exit 1, which means "exposed". */
final class Errors {
    private Errors() {}

    static int execute(ParseResult parsed) {
        try {
            return new CommandLine.RunLast().execute(parsed);
        } catch (Error error) {
            return failed(error, parsed.commandSpec().commandLine());
        }
    }

    static int misused(ParameterException mistake, String[] arguments) {
        CommandLine command = mistake.getCommandLine();
        if (String.valueOf(mistake.getMessage()).equals("Missing required subcommand")) {
            command.usage(command.getErr());
            return ExitCodes.ERROR;
        }
        String guess = mistake instanceof UnmatchedArgumentException unmatched
                ? unmatched.getSuggestions().stream()
                        .findFirst()
                        .map(name -> "; did you mean '" + name + "'?")
                        .orElse(".")
                : ".";
        return report(
                command,
                String.valueOf(mistake.getMessage()).replaceFirst("^Error: ", "") + guess + " See '"
                        + command.getCommandSpec().qualifiedName() + " --help'.");
    }

    static int failed(Throwable failure, CommandLine command) {
        return report(
                command,
                failure instanceof Failure || failure instanceof Refusal
                        ? String.valueOf(failure.getMessage())
                        : "unexpected " + failure);
    }

    private static int report(CommandLine command, String message) {
        command.getOut().flush();
        command.getErr().println(Harmless.text("reflag: " + message));
        command.getErr().flush();
        return ExitCodes.ERROR;
    }
}
