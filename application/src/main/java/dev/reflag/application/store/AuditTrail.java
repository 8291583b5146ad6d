package dev.reflag.application.store;

import dev.reflag.domain.audit.AuditEntry;
import dev.reflag.domain.tree.TreePath;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who did what. Rows are only ever added, and outlive all that they name. */
public interface AuditTrail {
    /**
     * @param projectId if it is about one project
     * @param groupIds the groups whose admins may read it
     * @param excerpt whether it repeats a part of another row, and so is only for those groups
     */
    record Row(AuditEntry entry, @Nullable Long projectId, List<Long> groupIds, boolean excerpt) {}

    /**
     * A part that is null asks nothing.
     *
     * @param within keeps the rows whose path was this one, or below it
     * @param projectId keeps this project's rows too, whatever their path
     */
    record Filter(
            @Nullable Long groupId,
            @Nullable TreePath within,
            @Nullable Long projectId,
            @Nullable Instant from,
            @Nullable Instant to) {}

    /** @param id higher for a later row */
    record Numbered(long id, AuditEntry entry) {}

    void add(List<Row> rows);

    /** Newest first, with ids below {@code before}. */
    List<Numbered> find(Filter filter, long before, int limit);

    long count(Filter filter);
}
