package dev.reflag.client.internal.command;

import dev.reflag.client.internal.http.Request;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Narrows a search to a part of the tree, or to a ref. */
public final class PlaceFilter {
    @Option(names = "--group", paramLabel = "PATH", description = "A group, with its subgroups.")
    @Nullable
    String group;

    @Option(names = "--project", paramLabel = "PATH", description = "One project.")
    @Nullable
    String project;

    @Option(names = "--ref", paramLabel = "REF", description = "One branch or tag. Default: all.")
    @Nullable
    String ref;

    public Request get(String route) {
        return Request.get(route).with("group", group).with("project", project).with("ref", ref);
    }
}
