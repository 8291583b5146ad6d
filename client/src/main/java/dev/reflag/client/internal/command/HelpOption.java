package dev.reflag.client.internal.command;

import picocli.CommandLine.Option;

/** Stands in for picocli's standard options, whose {@code --version} would collide with a package's version. */
public class HelpOption {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 100,
            description = "Show this help.")
    boolean help;
}
