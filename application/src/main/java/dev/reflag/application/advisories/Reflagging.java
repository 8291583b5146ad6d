package dev.reflag.application.advisories;

import dev.reflag.application.indexing.FanOut;
import dev.reflag.application.store.Step;
import dev.reflag.application.store.Store;
import dev.reflag.application.work.Task;
import dev.reflag.domain.tree.Scope;
import java.util.Map;
import java.util.stream.Collectors;

/** Has the refs of the versions whose flags have changed, and no others, indexed again. */
public final class Reflagging {
    private final Store store;
    private final FanOut fanOut;

    public Reflagging(Store store, FanOut fanOut) {
        this.store = store;
        this.fanOut = fanOut;
    }

    public void reflag(Step step, Task.ReflagVersions task) {
        Map<Long, Long> refs = store.read(tx -> tx.refs().countByVersion(task.versionIds()));
        Map<String, Long> refsByAdvisory = task.flips().stream()
                .collect(Collectors.toMap(
                        Task.ReflagVersions.Flip::advisory,
                        flip -> flip.versionIds().stream()
                                .mapToLong(id -> refs.getOrDefault(id, 0L))
                                .sum()));
        step.onCommit(tx -> tx.advisories().recordImpact(step.work().changeId(), refsByAdvisory));
        fanOut.start(step, Task.WalkRefs.Owner.VERSION, refs.keySet(), Scope.EVERYTHING);
    }
}
