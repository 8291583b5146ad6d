package dev.reflag.messaging.advisory;

import dev.reflag.domain.Allowance;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.VersionMatcher;
import dev.reflag.domain.advisory.VersionRange;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.messaging.internal.Excerpt;
import dev.reflag.messaging.internal.VersionExpression;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Gathers one package's versions, and repairs those whose meaning is certain. What is left is listed as it is written:
 * it flags nothing, and leaves the package's other versions in doubt.
 */
final class WrittenVersions {
    /** GitHub's ways to say "all", of which a scheme would leave out the pre-releases of 0.0.0. */
    private static final Set<String> FROM_ZERO = Set.of(">0", ">=0.0.0");

    private final PackageId id;
    private final Allowance memory;
    private final List<String> listed = new ArrayList<>();
    private final List<VersionRange> ranges;
    private boolean understood;

    WrittenVersions(PackageId id, List<VersionRange> ranges, Allowance memory) {
        this.id = id;
        this.memory = memory;
        this.ranges = new ArrayList<>(ranges);
    }

    /** Takes what should be one version. It may be a purl, {@code name@version} or a range. */
    void addVersion(String text) {
        if (VersionMatcher.isComparable(id.ecosystem().versions().read(text))
                && !text.contains("@")
                && !text.contains(" ")) {
            listed.add(text);
            return;
        }
        Optional<WrittenPackage> release = WrittenPackage.withVersion(id.type(), text);
        if (release.isPresent() && release.get().id().equals(id)) {
            listed.add(release.get().version());
        } else {
            addExpression(text);
        }
    }

    /** One alternative that is not understood does not cost the others. */
    void addExpression(String expression) {
        memory.spend((long) RawAffected.VALUE_OVERHEAD / 4 * expression.length());
        if (!addParsed(expression)) {
            for (String alternative : expression.split("\\|\\|", -1)) {
                if (!alternative.isBlank() && !addParsed(alternative)) {
                    listed.add(Excerpt.line(alternative, PackageId.MAX_LENGTH));
                }
            }
        }
    }

    boolean understoodAnExpression() {
        return understood;
    }

    AffectedPackage affected() {
        return new AffectedPackage(id, listed, ranges);
    }

    private boolean addParsed(String expression) {
        try {
            AffectedPackage parsed =
                    VersionExpression.parse(id, FROM_ZERO.contains(expression.replace(" ", "")) ? "*" : expression);
            listed.addAll(parsed.listed());
            ranges.addAll(parsed.ranges());
            understood = true;
            return true;
        } catch (Refusal notUnderstood) {
            return false;
        }
    }
}
