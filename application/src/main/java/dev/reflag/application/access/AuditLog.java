package dev.reflag.application.access;

import dev.reflag.application.store.AuditTrail;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Slice;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.audit.AuditEntry;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.TreePath;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the part of the audit trail that happened in the caller's group. */
public final class AuditLog {
    private final Store store;

    public AuditLog(Store store) {
        this.store = store;
    }

    /** A part that is null asks nothing. Both times count. */
    public record Query(
            @Nullable TreePath group,
            @Nullable TreePath project,
            @Nullable Instant from,
            @Nullable Instant to) {
        public Query {
            if (from != null && to != null && from.isAfter(to)) {
                throw Refusal.invalid("'from' lies after 'to'");
            }
        }
    }

    /** Newest first. */
    public Slice<AuditEntry> find(Caller caller, Query query, @Nullable String cursor, int limit) {
        caller.require(Role.ADMIN, "reading the audit trail");
        Slice.checkLimit(limit);
        long before = cursor == null ? Long.MAX_VALUE : Slice.numberIn(cursor);
        return store.read(tx -> {
            AuditTrail.Filter filter = filter(tx, caller, query);
            List<AuditTrail.Numbered> rows = tx.auditTrail().find(filter, before, limit + 1);
            return new Slice<>(
                    tx.auditTrail().count(filter),
                    rows.stream().limit(limit).map(AuditTrail.Numbered::entry).toList(),
                    rows.size() > limit ? String.valueOf(rows.get(limit - 1).id()) : null);
        });
    }

    /** All of them, as they were at one moment. The reader runs within a transaction, so it must not wait for a client. */
    public void forEach(Caller caller, Query query, Consumer<AuditEntry> reader) {
        caller.require(Role.ADMIN, "reading the audit trail");
        store.read(tx -> {
            AuditTrail.Filter filter = filter(tx, caller, query);
            List<AuditTrail.Numbered> rows = tx.auditTrail().find(filter, Long.MAX_VALUE, Slice.MAX_LIMIT);
            while (!rows.isEmpty()) {
                rows.forEach(row -> reader.accept(row.entry()));
                rows = tx.auditTrail().find(filter, rows.get(rows.size() - 1).id(), Slice.MAX_LIMIT);
            }
            return true;
        });
    }

    /** What exists is followed through its moves. What is gone is found by the path that it had. */
    private static AuditTrail.Filter filter(Tx tx, Caller caller, Query query) {
        TreePath path = query.project() != null ? query.project() : query.group();
        if (path == null) {
            return new AuditTrail.Filter(caller.groupId(), null, null, query.from(), query.to());
        }
        if (query.group() != null && !path.isWithin(query.group())) {
            throw Refusal.notFound("project " + path + " does not exist in group " + query.group());
        }
        Optional<Group> group = tx.tree().group(path).filter(caller.scope()::covers);
        if (group.isPresent()) {
            return new AuditTrail.Filter(group.get().id(), null, null, query.from(), query.to());
        }
        Long projectId = tx.tree()
                .project(path)
                .filter(caller.scope()::covers)
                .map(Project::id)
                .orElse(null);
        if (projectId == null
                && tx.auditTrail()
                        .find(new AuditTrail.Filter(caller.groupId(), path, null, null, null), Long.MAX_VALUE, 1)
                        .isEmpty()) {
            throw Access.unknown(query.project() != null ? "project" : "group", path);
        }
        return new AuditTrail.Filter(caller.groupId(), path, projectId, query.from(), query.to());
    }
}
