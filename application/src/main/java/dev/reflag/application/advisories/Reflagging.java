package dev.reflag.application.advisories;

import dev.reflag.application.indexing.FanOut;
import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Step;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Task;
import dev.reflag.domain.advisory.AdvisoryStateDiff;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.Exemption;
import dev.reflag.domain.advisory.PackagePattern;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.tree.Scope;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds the versions whose flags a change has altered, and has their refs, and no others, indexed again. */
public final class Reflagging {
    private final Store store;
    private final FanOut fanOut;

    public Reflagging(Store store, FanOut fanOut) {
        this.store = store;
        this.fanOut = fanOut;
    }

    private record Flipped(Set<Long> versionIds, Map<String, Long> refsByAdvisory) {}

    public void advisories(Step step, Task.ReflagAdvisories task) {
        Flipped flipped = store.read(tx -> flipped(tx, task));
        step.onCommit(tx -> tx.advisories().recordImpact(step.work().changeId(), flipped.refsByAdvisory()));
        fanOut.start(step, Task.WalkRefs.Owner.VERSION, flipped.versionIds(), Scope.EVERYTHING);
    }

    /** An exception goes with its group or project, whose deletion then has the documents removed. */
    public void exemption(Step step, Task.ReflagExemption task) {
        store.read(tx -> tx.exemptions().find(task.exemptionId())).ifPresent(exemption -> {
            List<Long> versionIds = store.read(tx -> concerned(tx, exemption));
            fanOut.start(step, Task.WalkRefs.Owner.VERSION, versionIds, exemption.scope());
        });
    }

    /**
     * Takes all the versions that the exception could concern, flagged or not: an advisory that has just let go of
     * one has its own event.
     */
    private static List<Long> concerned(Tx tx, Exemption exemption) {
        PackageId named = exemption.packageId();
        List<PackageId> packages = named != null && !new PackagePattern(named).isFamily()
                ? List.of(named)
                : tx.exposures().candidates(Scope.EVERYTHING, exemption.advisory()).stream()
                        .map(candidate -> candidate.flag().affected().id())
                        .filter(exemption::concerns)
                        .toList();
        return tx.inventory().versionsOf(packages).stream()
                .filter(version -> exemption.concerns(version.release()))
                .map(Inventory.StoredVersion::id)
                .toList();
    }

    private static Flipped flipped(Tx tx, Task.ReflagAdvisories task) {
        Map<String, List<AffectedPackage>> present = new HashMap<>();
        for (Advisories.Flag flag : tx.advisories()
                .flagsInUse(task.advisories().stream()
                        .map(Task.ReflagAdvisories.Former::id)
                        .toList())) {
            present.computeIfAbsent(flag.advisory(), id -> new ArrayList<>()).add(flag.affected());
        }
        Map<String, List<AdvisoryStateDiff.PackageChange>> changes = new HashMap<>();
        Set<PackageId> packages = new HashSet<>();
        for (Task.ReflagAdvisories.Former former : task.advisories()) {
            AdvisoryStateDiff diff =
                    AdvisoryStateDiff.between(former.flagged(), present.getOrDefault(former.id(), List.of()));
            changes.put(former.id(), diff.packages());
            diff.packages().forEach(change -> packages.add(change.id()));
        }
        Map<PackageId, List<Inventory.StoredVersion>> versions = tx.inventory().versionsOf(packages).stream()
                .collect(Collectors.groupingBy(version -> version.release().id()));

        Map<Long, List<String>> advisoriesByVersion = new HashMap<>();
        changes.forEach((advisory, packageChanges) -> {
            for (AdvisoryStateDiff.PackageChange change : packageChanges) {
                Predicate<String> flips = change.flips();
                versions.getOrDefault(change.id(), List.of()).stream()
                        .filter(version -> flips.test(version.release().version()))
                        .forEach(version -> advisoriesByVersion
                                .computeIfAbsent(version.id(), id -> new ArrayList<>())
                                .add(advisory));
            }
        });
        Map<Long, Long> refs = tx.refs().countByVersion(advisoriesByVersion.keySet());
        Map<String, Long> refsByAdvisory = new HashMap<>();
        refs.forEach((versionId, count) -> advisoriesByVersion
                .getOrDefault(versionId, List.of())
                .forEach(advisory -> refsByAdvisory.merge(advisory, count, Long::sum)));
        return new Flipped(refs.keySet(), refsByAdvisory);
    }
}
