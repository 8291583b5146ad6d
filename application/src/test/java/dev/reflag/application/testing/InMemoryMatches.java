package dev.reflag.application.testing;

import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Matches;
import dev.reflag.application.work.EventKind;
import dev.reflag.domain.advisory.Exemption;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.tree.Scope;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

record InMemoryMatches(Tables tables) implements Matches {
    @Override
    public void lockShared() {
        // Writers take turns.
    }

    @Override
    public void lockExclusive() {
        // Writers take turns.
    }

    @Override
    public List<Inventory.StoredVersion> takeNewVersions() {
        List<Inventory.StoredVersion> taken = versions(tables.newVersions);
        tables.newVersions.clear();
        return taken;
    }

    @Override
    public List<Inventory.StoredVersion> versions(long after, int limit) {
        return all().filter(version -> version.id() > after).limit(limit).toList();
    }

    @Override
    public List<Inventory.StoredVersion> versions(Collection<Long> ids) {
        return all().filter(version -> ids.contains(version.id())).toList();
    }

    @Override
    public List<Inventory.StoredVersion> matchedBy(@Nullable Collection<String> advisories) {
        return versions(tables.matches.stream()
                .map(Row::hit)
                .filter(hit -> advisories == null || advisories.contains(hit.advisory()))
                .map(Exposures.Hit::versionId)
                .toList());
    }

    @Override
    public List<Row> on(Collection<Long> versionIds) {
        return tables.matches.stream()
                .filter(row -> versionIds.contains(row.hit().versionId()))
                .toList();
    }

    @Override
    public void replace(Collection<Long> versionIds, List<Row> rows) {
        tables.matches.removeAll(on(versionIds));
        tables.matches.addAll(rows);
        Instant now = tables.now();
        rows.forEach(row -> tables.matchedAt.putIfAbsent(Tables.MatchKey.of(row.hit()), now));
    }

    @Override
    public List<Label> labels(Collection<Long> versionIds) {
        List<PackageVersion> releases = versions(versionIds).stream()
                .map(Inventory.StoredVersion::release)
                .toList();
        return labels().stream()
                .filter(label -> releases.contains(label.release()))
                .toList();
    }

    @Override
    public List<Label> labels() {
        return tables.matches.stream()
                .filter(row -> row.hit().match().flags())
                .map(row -> new Label(
                        versions(List.of(row.hit().versionId())).get(0).release(),
                        row.hit().advisory(),
                        excusedIn(row)))
                .toList();
    }

    Set<Scope> excusedIn(Row row) {
        return exemptionsOf(row)
                .filter(each -> each.isInForce(tables.now()))
                .map(Exemption::scope)
                .collect(Collectors.toSet());
    }

    @Override
    public List<Inventory.StoredVersion> inFlight(boolean moving) {
        Instant oldestDisplacement = tables.changes.values().stream()
                .filter(change -> change.settled() == null
                        && Set.of(EventKind.Reach.PLACES, EventKind.Reach.PROJECTS)
                                .contains(change.draft().kind().reach()))
                .map(Tables.ChangeRow::created)
                .min(Comparator.naturalOrder())
                .orElse(Instant.MAX);
        Stream<Long> changing = tables.changes.values().stream()
                .filter(change -> change.settled() == null || !change.settled().isBefore(oldestDisplacement))
                .flatMap(change -> change.draft().versionIds().stream());
        Stream<Long> excepted = tables.matches.stream()
                .filter(row -> exemptionsOf(row).anyMatch(each -> each.ended() == null && !each.isInForce(tables.now()))
                        || (moving
                                && exemptionsOf(row)
                                                .filter(each -> each.scope().projectId() != null)
                                                .count()
                                        < row.exemptions().size()))
                .map(row -> row.hit().versionId());
        return versions(Stream.concat(changing, excepted).toList());
    }

    @Override
    public long revision() {
        return tables.matchRevision;
    }

    @Override
    public void raiseRevision() {
        tables.matchRevision++;
    }

    private Stream<Exemption> exemptionsOf(Row row) {
        return row.exemptions().stream().map(tables.exemptions::get).filter(Objects::nonNull);
    }

    private Stream<Inventory.StoredVersion> all() {
        return tables.versions.entrySet().stream()
                .map(version -> new Inventory.StoredVersion(version.getValue(), version.getKey()));
    }
}
