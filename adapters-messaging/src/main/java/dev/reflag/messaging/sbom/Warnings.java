package dev.reflag.messaging.sbom;

import dev.reflag.messaging.internal.Excerpt;
import java.util.ArrayList;
import java.util.List;

/** What is odd about an SBOM's components, in a bounded number of lines. */
final class Warnings {
    private static final int MAX_WARNINGS = 50;

    private final List<String> first = new ArrayList<>();
    private int count;
    private int unusableVersions;
    private String firstUnusableVersion = "";

    void add(String warning) {
        if (++count <= MAX_WARNINGS) {
            first.add(warning);
        }
    }

    /** An SBOM that was made from manifests has hundreds of these, so they share one line. */
    void addUnusableVersion(String name, String version) {
        if (unusableVersions++ == 0) {
            firstUnusableVersion = Excerpt.quoted(version) + " of " + Excerpt.quoted(name);
        }
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>(first);
        if (count > MAX_WARNINGS) {
            lines.add((count - MAX_WARNINGS) + " more warnings are left out");
        }
        if (unusableVersions == 1) {
            lines.add("the version " + firstUnusableVersion + " names no release, and counts as missing");
        } else if (unusableVersions > 1) {
            lines.add(unusableVersions + " versions name no release, and count as missing; the first is "
                    + firstUnusableVersion);
        }
        return lines;
    }
}
