package dev.reflag.domain.sbom;

import dev.reflag.domain.Text;
import org.jspecify.annotations.Nullable;

/**
 * What kind of file a list of dependencies came from, and how much of it could be read.
 *
 * @param lockFile whether it is a package manager's own file, in which no dependency means that there is none
 * @param gap why the list may lack some of the file's dependencies; null if it is whole
 */
public record Form(boolean lockFile, @Nullable String gap) {
    public static final Form SBOM = new Form(false, null);

    private static final int MAX_GAP_LENGTH = 1_000;

    public Form {
        gap = gap == null ? null : Text.storable(gap, MAX_GAP_LENGTH);
    }
}
