package dev.reflag.application.testing;

import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Inventory;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.upload.Moment;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

record InMemoryExposures(Tables tables) implements Exposures {
    private static final Comparator<Position> ORDER = Comparator.comparing(Position::advisory)
            .thenComparing(Position::projectId)
            .thenComparing(Position::refId);

    private record Row(
            Hit hit,
            Position position,
            Exposure exposure,
            @Nullable Instant until) {}

    @Override
    public List<Candidate> candidates(Scope scope, @Nullable String advisory) {
        Inventory inventory = new InMemoryInventory(tables);
        return new InMemoryAdvisories(tables)
                .flagsInUse(advisory == null ? tables.advisories.keySet() : Set.of(advisory)).stream()
                        .map(flag -> new Candidate(
                                flag,
                                inventory.versionsOf(List.of(flag.affected().id()))))
                        .toList();
    }

    @Override
    public Found find(List<Hit> hits, Filter filter, @Nullable Position after, int limit) {
        List<Row> all = rows(hits, filter);
        List<Row> rest = all.stream()
                .filter(row -> after == null || ORDER.compare(row.position(), after) > 0)
                .toList();
        return new Found(
                all.size(),
                rest.stream().limit(limit).map(Row::exposure).toList(),
                rest.size() > limit ? rest.get(limit - 1).position() : null);
    }

    @Override
    public List<Span> spans(List<Hit> hits, Filter filter) {
        return rows(hits, filter).stream()
                .map(row -> new Span(
                        row.position().advisory(),
                        row.position().projectId(),
                        row.exposure().match(),
                        row.exposure().firstSeen(),
                        row.until(),
                        1))
                .toList();
    }

    @Override
    public List<Sighting> sightings(List<Hit> hits, Filter filter) {
        return rows(hits, filter).stream()
                .map(row -> new Sighting(
                        row.hit(),
                        row.position().projectId(),
                        row.position().refId(),
                        row.exposure().state()))
                .toList();
    }

    @Override
    public List<Exposure> describe(List<Sighting> sightings, Filter filter) {
        return rows(sightings.stream().map(Sighting::hit).distinct().toList(), filter).stream()
                .filter(row -> sightings.stream()
                        .anyMatch(sighting -> sighting.refId() == row.position().refId()))
                .map(Row::exposure)
                .toList();
    }

    private List<Row> rows(List<Hit> hits, Filter filter) {
        List<Row> rows = new ArrayList<>();
        for (Tables.Interval interval : new InMemoryInventory(tables).intervals()) {
            long projectId = interval.snapshot().projectId();
            new InMemoryTree(tables)
                    .project(projectId)
                    .or(() -> new InMemoryDeletedProjects(tables)
                            .project(projectId)
                            .filter(kept -> filter.deleted()))
                    .filter(project -> filter.scope().covers(project)
                            || filter.formerProjects().contains(projectId))
                    .ifPresent(project -> hits.stream()
                            .filter(hit -> hit.versionId()
                                    == interval.ref().occurrence().versionId())
                            .forEach(hit -> rows.add(row(hit, interval, project))));
        }
        return rows.stream()
                .filter(row -> filter.ref() == null
                        || filter.ref().equals(row.exposure().ref()))
                .filter(row -> filter.state() == null
                        || filter.state() == row.exposure().state())
                .filter(row -> filter.excepted() || !row.exposure().excepted())
                .sorted(Comparator.comparing(Row::position, ORDER))
                .toList();
    }

    private Row row(Hit hit, Tables.Interval interval, Project project) {
        Tables.RefRow ref = interval.ref();
        Dependency dependency = ref.dependency();
        Inventory.Snapshot last = interval.snapshot();
        boolean excepted = new InMemoryExemptions(tables)
                .open().stream()
                        .anyMatch(exemption -> exemption.expires().isAfter(tables.now())
                                && exemption.excuses(hit.advisory(), dependency.packageVersion(), project));
        Tables.KeptProject kept = tables.keptProjects.get(project.id());
        Moment removal =
                interval.removal() == null && kept != null ? new Moment(kept.deletedAt(), null) : interval.removal();
        Instant until = removal == null ? null : removal.at();
        Exposure exposure = new Exposure(
                hit.advisory(),
                project.path().toString(),
                last.ref(),
                last.source(),
                dependency.id().type(),
                dependency.name(),
                dependency.version().isEmpty() ? null : dependency.version(),
                hit.match(),
                until == null ? Exposure.State.CURRENT : Exposure.State.PAST,
                ref.firstSeen(),
                last.position().moment().at(),
                ref.firstCommit(),
                last.commit(),
                until,
                removal == null ? null : removal.commit(),
                dependency.path(),
                excepted,
                kept != null);
        return new Row(hit, new Position(hit.advisory(), project.id(), ref.id()), exposure, until);
    }
}
