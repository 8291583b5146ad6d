package dev.reflag.domain.advisory;

import dev.reflag.domain.identity.PackageId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What changes, package by package, between two states of one advisory. A change of text alone yields nothing. */
public record AdvisoryStateDiff(Effect effect, List<PackageChange> packages) {
    public AdvisoryStateDiff {
        packages = List.copyOf(packages);
    }

    /** What happens to the advisory as a whole. */
    public enum Effect {
        STARTED,
        STOPPED,
        CHANGED,
        UNCHANGED
    }

    /** A package that starts being flagged has no {@code before}; one that stops has no {@code after}. */
    public record PackageChange(
            PackageId id,
            @Nullable AffectedPackage before,
            @Nullable AffectedPackage after) {}

    /** Takes what the advisory was and is {@linkplain Advisory#flagging() flagging}. */
    public static AdvisoryStateDiff between(List<AffectedPackage> before, List<AffectedPackage> after) {
        Map<PackageId, AffectedPackage> gone = new LinkedHashMap<>();
        before.forEach(affected -> gone.put(affected.id(), affected));
        List<PackageChange> changes = new ArrayList<>();
        for (AffectedPackage now : after) {
            AffectedPackage was = gone.remove(now.id());
            if (!now.equals(was)) {
                changes.add(new PackageChange(now.id(), was, now));
            }
        }
        gone.values().forEach(was -> changes.add(new PackageChange(was.id(), was, null)));
        if (changes.isEmpty()) {
            return new AdvisoryStateDiff(Effect.UNCHANGED, changes);
        }
        if (before.isEmpty()) {
            return new AdvisoryStateDiff(Effect.STARTED, changes);
        }
        return new AdvisoryStateDiff(after.isEmpty() ? Effect.STOPPED : Effect.CHANGED, changes);
    }
}
