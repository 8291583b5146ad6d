package dev.reflag.application.advisories;

import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.VersionMatcher;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageId;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reports what a readable record says that nothing can be matched against. */
record Inspection(Remarks warnings, Unreadables unreadables) {
    /** Returns the revision without the names that no package can have. */
    Advisory of(Advisory revision, @Nullable Advisory current) {
        if (revision.withdrawn() != null) {
            return revision;
        }
        if (revision.affected().isEmpty()) {
            warnings.add(revision.id(), "it names no package, so it flags nothing");
        }
        List<AffectedPackage> kept = new ArrayList<>();
        for (AffectedPackage affected : revision.affected()) {
            PackageId id = affected.id();
            if (id.ecosystem().canHaveName(id.name())) {
                kept.add(affected);
                inspect(revision.id(), affected);
            } else {
                String reason = "no " + id.type() + " package can be named '" + id.name() + "', so it is left out";
                warnings.add(revision.id(), reason);
                unreadables.raise(revision.id(), id, reason);
            }
        }
        if (kept.size() == revision.affected().size()) {
            return revision;
        }
        // The garbled name may be that of a package that is flagged now.
        Set<PackageId> named = kept.stream().map(AffectedPackage::id).collect(Collectors.toSet());
        if (current != null) {
            current.flagging().stream().filter(was -> !named.contains(was.id())).forEach(kept::add);
        }
        return revision.affecting(kept);
    }

    private void inspect(String advisory, AffectedPackage affected) {
        PackageId id = affected.id();
        if (!Ecosystem.isKnownAlias(id.type())) {
            warnings.add(advisory, id.name() + ": the ecosystem '" + id.type() + "' is unknown; check its spelling");
        }
        VersionMatcher.of(affected)
                .doubt()
                .ifPresent(doubt -> warnings.add(
                        advisory, id.name() + ": " + doubt + ", so projects that may be affected are unknown"));
    }
}
