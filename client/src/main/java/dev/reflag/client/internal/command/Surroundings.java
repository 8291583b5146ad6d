package dev.reflag.client.internal.command;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;

/** What the process was started with. The root command provides it. */
public interface Surroundings {
    Map<String, String> environment();

    InputStream standardInput();

    Path workingFolder();
}
