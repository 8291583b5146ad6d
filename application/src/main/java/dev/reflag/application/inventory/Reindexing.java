package dev.reflag.application.inventory;

import dev.reflag.application.store.Receipt;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import java.util.List;

/** Ends a write to a project's inventory: queues the indexing of the refs that it has touched. */
public record Reindexing(BatchPlanner planner) {
    public Change close(Receipt receipt, Project project, List<Long> refIds, Result result) {
        receipt.enqueue(
                planner.fitsOneBatch(refIds.size()) ? Priority.NORMAL : Priority.BULK,
                planner.batches(refIds).stream().map(Task.IndexRefs::new).toList());
        return receipt.close(Scope.project(project.id()), List.of(project.id()), refIds.size(), result);
    }
}
