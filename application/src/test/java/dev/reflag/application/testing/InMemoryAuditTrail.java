package dev.reflag.application.testing;

import dev.reflag.application.store.AuditTrail;
import dev.reflag.domain.audit.AuditEntry;
import dev.reflag.domain.tree.TreePath;
import java.util.List;
import java.util.stream.IntStream;

record InMemoryAuditTrail(Tables tables) implements AuditTrail {
    @Override
    public void add(List<Row> rows) {
        tables.auditTrail.addAll(rows);
    }

    @Override
    public List<Numbered> find(Filter filter, long before, int limit) {
        return IntStream.iterate(tables.auditTrail.size() - 1, i -> i >= 0, i -> i - 1)
                .filter(i -> i < before && passes(tables.auditTrail.get(i), filter))
                .limit(limit)
                .mapToObj(i -> new Numbered(i, tables.auditTrail.get(i).entry()))
                .toList();
    }

    @Override
    public long count(Filter filter) {
        return find(filter, Long.MAX_VALUE, Integer.MAX_VALUE).size();
    }

    private static boolean passes(Row row, Filter filter) {
        AuditEntry entry = row.entry();
        return (filter.groupId() == null ? !row.excerpt() : row.groupIds().contains(filter.groupId()))
                && (filter.within() == null
                        || (filter.projectId() != null && filter.projectId().equals(row.projectId()))
                        || (entry.path() != null && TreePath.parse(entry.path()).isWithin(filter.within())))
                && (filter.from() == null || !entry.at().isBefore(filter.from()))
                && (filter.to() == null || !entry.at().isAfter(filter.to()));
    }
}
