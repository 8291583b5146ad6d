package dev.reflag.lockfiles;

import dev.reflag.domain.Text;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.LockFile;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The gaps and warnings of one file. Only the first few of each are spelled out. */
final class Notes {
    private static final int MAX_GAPS = 3;
    private static final int MAX_WARNINGS = 20;
    private static final int MAX_LENGTH = 400;

    private final Set<String> gaps = new LinkedHashSet<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private boolean moreGaps;
    private boolean moreWarnings;

    void gap(String cause) {
        moreGaps |= !add(gaps, cause, MAX_GAPS);
    }

    void warn(String warning) {
        moreWarnings |= !add(warnings, warning, MAX_WARNINGS);
    }

    LockFile with(List<Dependency> dependencies) {
        List<String> lines = new ArrayList<>(warnings);
        if (moreWarnings) {
            lines.add("further warnings are left out");
        }
        String gap = gaps.isEmpty() ? null : String.join("; ", gaps) + (moreGaps ? "; and more" : "");
        return new LockFile(dependencies, gap, lines);
    }

    private static boolean add(Set<String> notes, String note, int limit) {
        if (notes.size() == limit) {
            return notes.contains(note);
        }
        notes.add(Text.storable(note, MAX_LENGTH));
        return true;
    }
}
