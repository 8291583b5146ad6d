package dev.reflag.client;

import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The root of the command line. */
@Command(name = "reflag", mixinStandardHelpOptions = true)
public final class ReflagCommand {
    private ReflagCommand() {}

    /** Every client command. Others may be added with {@code addSubcommand}. */
    public static CommandLine commandLine() {
        return new CommandLine(new ReflagCommand());
    }
}
