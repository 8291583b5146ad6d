package dev.reflag.bootstrap;

import dev.reflag.bootstrap.demo.DemoCommand;
import dev.reflag.bootstrap.serve.ServeCommand;
import dev.reflag.client.ReflagCommand;
import java.util.List;

/** The client's commands, and those that run a service. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        ReflagCommand.exit(ReflagCommand.commandLineFor(arguments, () -> List.of(new ServeCommand(), new DemoCommand()))
                .execute(arguments));
    }
}
