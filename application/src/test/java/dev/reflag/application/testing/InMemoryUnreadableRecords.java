package dev.reflag.application.testing;

import dev.reflag.application.store.UnreadableRecords;
import dev.reflag.domain.identity.PackageId;
import java.util.Collection;
import java.util.List;

record InMemoryUnreadableRecords(Tables tables) implements UnreadableRecords {
    @Override
    public void replace(Collection<String> advisoryIds, List<Entry> entries) {
        tables.unreadable.removeIf(entry -> advisoryIds.stream().anyMatch(entry.advisory()::equalsIgnoreCase));
        for (Entry added : entries) {
            tables.unreadable.removeIf(entry -> entry.advisory().equalsIgnoreCase(added.advisory())
                    && entry.id().equals(added.id()));
            tables.unreadable.add(added);
        }
    }

    @Override
    public List<Entry> inUse() {
        return tables.unreadable.stream()
                .filter(entry -> tables.versions.keySet().stream()
                        .anyMatch(release -> release.id().equals(entry.id())))
                .toList();
    }

    @Override
    public List<Entry> naming(Collection<PackageId> packages) {
        return tables.unreadable.stream()
                .filter(entry -> packages.contains(entry.id()))
                .toList();
    }
}
