package dev.reflag.application.index;

import dev.reflag.domain.Unavailable;

/** The generation does not exist: it was lost, or it was replaced since its name was read. */
public final class IndexMissing extends Unavailable {
    private static final long serialVersionUID = 1L;

    public IndexMissing(String generation) {
        super("search is incomplete: index " + generation + " is gone, and is rebuilt by itself");
    }
}
