package dev.reflag.client.internal.inventory;

import picocli.CommandLine.Option;

/** Names a ref to read. */
final class RefOptions {
    @Option(names = "--project", paramLabel = "PATH", required = true, description = "The project.")
    String project = "";

    @Option(names = "--ref", paramLabel = "REF", description = "The branch or tag. Default: main.")
    String ref = "main";
}
