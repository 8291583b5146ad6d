package dev.reflag.application.testing;

import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.MalwareMarks;
import dev.reflag.application.store.Step;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.Family;
import dev.reflag.domain.identity.PackageId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

record InMemoryAdvisories(Tables tables) implements Advisories {
    @Override
    public void lockForChange() {
        // Writers take turns.
    }

    @Override
    public List<Stored> find(Collection<String> ids) {
        return ids.stream()
                .distinct()
                .map(tables.advisories::get)
                .filter(Objects::nonNull)
                .toList();
    }

    @Override
    public List<Advisory> list(String text, int offset, int limit) {
        List<Stored> newestFirst = new ArrayList<>(tables.advisories.values());
        Collections.reverse(newestFirst);
        String wanted = text.toLowerCase(Locale.ROOT);
        return newestFirst.stream()
                .map(Stored::advisory)
                .filter(advisory -> Stream.concat(Stream.of(advisory.id()), advisory.description().aliases().stream())
                        .anyMatch(name -> name.toLowerCase(Locale.ROOT).contains(wanted)))
                .skip(offset)
                .limit(limit)
                .toList();
    }

    @Override
    public List<Named> named(Collection<String> names) {
        List<Named> all = new ArrayList<>();
        for (Stored stored : tables.advisories.values()) {
            all.add(new Named(
                    all.size(),
                    new Family.Member(
                            stored.advisory().id(),
                            stored.advisory().description().aliases())));
        }
        Set<String> wanted = Set.copyOf(names);
        return all.stream()
                .filter(each -> each.member().names().anyMatch(wanted::contains))
                .toList();
    }

    @Override
    public List<String> withdrawalsDue(Instant now) {
        return tables.advisories.values().stream()
                .map(Stored::advisory)
                .filter(advisory -> advisory.withdrawn() != null
                        ? advisory.withdrawn().isAfter(now)
                        : advisory.statedWithdrawal() != null
                                && !advisory.statedWithdrawal().isAfter(now))
                .map(Advisory::id)
                .toList();
    }

    @Override
    public MalwareMarks marks() {
        return new InMemoryMalwareMarks(tables);
    }

    @Override
    public void save(List<Revision> revisions, UUID changeId) {
        for (Revision revision : revisions) {
            String id = revision.advisory().id();
            Stored earlier = tables.advisories.put(id, new Stored(revision.advisory(), changeId));
            if ((earlier == null) != (revision.step() == Step.RECEIVED)) {
                throw new IllegalArgumentException(id + " cannot be " + revision.step());
            }
            tables.timeline.add(
                    new Tables.TimelineRow(id, new TimelineEntry(tables.now(), revision.step(), changeId, 0)));
        }
    }

    @Override
    public boolean anyEverInForce() {
        return tables.advisories.values().stream()
                        .anyMatch(stored -> stored.advisory().withdrawn() == null)
                || tables.timeline.stream().anyMatch(row -> row.entry().step() == Step.WITHDRAWN);
    }

    @Override
    public List<Flag> flagsOn(Collection<PackageId> packages) {
        return tables.advisories.values().stream()
                .map(Stored::advisory)
                .flatMap(advisory -> Flag.allOf(advisory).stream())
                .filter(flag -> packages.contains(flag.affected().id()))
                .toList();
    }

    @Override
    public void recordImpact(UUID changeId, Map<String, Long> refsByAdvisory) {
        tables.timeline.replaceAll(row -> {
            TimelineEntry entry = row.entry();
            long more = entry.changeId().equals(changeId) ? refsByAdvisory.getOrDefault(row.advisory(), 0L) : 0;
            return new Tables.TimelineRow(
                    row.advisory(), new TimelineEntry(entry.at(), entry.step(), entry.changeId(), entry.refs() + more));
        });
    }

    @Override
    public List<TimelineEntry> timeline(String id) {
        return tables.timeline.stream()
                .filter(row -> row.advisory().equals(id))
                .map(Tables.TimelineRow::entry)
                .toList();
    }
}
