package dev.reflag.client.internal.command;

import picocli.CommandLine.Command;

/** A name that only holds subcommands. picocli refuses it without one, since it cannot be run. */
@Command(footerHeading = "%nExamples:%n", synopsisSubcommandLabel = "COMMAND", commandListHeading = "%nCommands:%n")
public class CommandGroup extends HelpOption {}
