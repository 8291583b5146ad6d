package dev.reflag.application.advisories;

import dev.reflag.application.matching.Matching;
import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AdvisoryStateDiff;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.Family;
import dev.reflag.domain.identity.PackageId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the advisories that differ from their stored state, with their matches, and queues the documents and webhooks. */
final class Revisions {
    private final Tx tx;
    private final Receipt receipt;

    Revisions(Tx tx) {
        this.tx = tx;
        this.receipt = new Receipt(tx, EventKind.ADVISORY_CHANGED);

        tx.advisories().lockForChange();
    }

    Receipt receipt() {
        return receipt;
    }

    /** By id. The change will not be done before those that wrote them are. */
    Map<String, Advisory> stored(Collection<String> ids) {
        Map<String, Advisory> stored = new HashMap<>();
        for (Advisories.Stored found : tx.advisories().find(ids)) {
            stored.put(found.advisory().id(), found.advisory());
            receipt.after(found.changeId());
        }
        return stored;
    }

    void save(Map<String, Advisory> stored, Collection<Advisory> latest, Priority priority) {
        List<Advisories.Revision> revisions = new ArrayList<>();
        Set<PackageId> packages = new HashSet<>();
        Set<String> names = new HashSet<>();
        for (Advisory advisory : latest) {
            Advisory before = stored.get(advisory.id());
            if (advisory.equals(before)) {
                continue;
            }
            revisions.add(new Advisories.Revision(advisory, step(before, advisory)));
            AdvisoryStateDiff.between(flagging(before), advisory.flagging())
                    .packages()
                    .forEach(change -> packages.add(change.id()));
            if (before == null
                    || !before.description()
                            .aliases()
                            .equals(advisory.description().aliases())) {
                Stream.concat(Stream.ofNullable(before), Stream.of(advisory))
                        .flatMap(each ->
                                new Family.Member(each.id(), each.description().aliases()).names())
                        .forEach(names::add);
            }
        }
        tx.advisories().save(revisions, receipt.id());
        if (!packages.isEmpty() || !names.isEmpty()) {
            new Matching(tx).ofAdvisories(packages, names).queueWork(tx, receipt, priority);
        }
    }

    static List<AffectedPackage> flagging(@Nullable Advisory advisory) {
        return advisory == null ? List.of() : advisory.flagging();
    }

    private static Advisories.Step step(@Nullable Advisory before, Advisory after) {
        if (before == null) {
            return Advisories.Step.RECEIVED;
        }
        if ((before.withdrawn() == null) != (after.withdrawn() == null)) {
            return after.withdrawn() == null ? Advisories.Step.REINSTATED : Advisories.Step.WITHDRAWN;
        }
        return before.flagging().equals(after.flagging()) ? Advisories.Step.EDITED : Advisories.Step.CHANGED;
    }
}
