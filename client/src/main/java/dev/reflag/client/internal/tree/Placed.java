package dev.reflag.client.internal.tree;

import dev.reflag.client.internal.terminal.Terminal;

/** Where a group or project is after a write, and how many projects that concerned. */
record Placed(String path, long projects, long archived) {
    String describe() {
        return path + " (" + Terminal.count(projects, "project") + ")";
    }
}
