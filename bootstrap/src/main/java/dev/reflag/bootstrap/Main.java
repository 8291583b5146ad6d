package dev.reflag.bootstrap;

import dev.reflag.bootstrap.demo.DemoCommand;
import dev.reflag.bootstrap.serve.ServeCommand;
import dev.reflag.client.ReflagCommand;

/** The client's commands, and those that run a service. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(ReflagCommand.commandLine().addSubcommand(new ServeCommand()).addSubcommand(new DemoCommand())
                .execute(arguments));
    }
}
