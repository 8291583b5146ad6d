package dev.reflag.engines;

import java.io.IOException;
import java.nio.file.Path;

/** A JVM for tests to kill: it starts PostgreSQL in the given folder, prints the URL and waits. */
final class EngineOwner {
    private EngineOwner() {}

    public static void main(String[] arguments) throws IOException {
        try (LocalPostgres postgres = LocalPostgres.start(Path.of(arguments[0]))) {
            System.out.println(postgres.jdbcUrl());
            System.in.read();
        }
    }
}
