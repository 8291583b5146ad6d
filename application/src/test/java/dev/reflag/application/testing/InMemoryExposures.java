package dev.reflag.application.testing;

import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Matches;
import dev.reflag.domain.advisory.Circumstances;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.incident.Footprint;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.upload.Moment;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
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
    public void forEach(Selection matches, Filter filter, Consumer<Exposure> reader) {
        rows(matches, filter).forEach(row -> reader.accept(row.exposure()));
    }

    @Override
    public List<Sample> samples(Selection matches, Filter filter, @Nullable String replacedSource, int limit) {
        return rows(matches, filter).stream()
                .map(Row::exposure)
                .filter(each ->
                        each.state() == Exposure.State.PAST || !each.source().equals(replacedSource))
                .collect(Collectors.groupingBy(
                        each -> List.of(each.state(), each.match(), each.excepted()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .map(kind -> new Sample(kind.size(), kind.stream().limit(limit).toList()))
                .toList();
    }

    @Override
    public long countExcepted(Selection matches, Filter filter) {
        return rows(
                        matches,
                        new Filter(
                                filter.scope(),
                                filter.ref(),
                                filter.state(),
                                true,
                                filter.deleted(),
                                filter.formerProjects(),
                                filter.circumstances()))
                .stream()
                .filter(row -> row.exposure().excepted())
                .count();
    }

    @Override
    public Found find(Selection matches, Filter filter, @Nullable Position after, int limit) {
        List<Row> all = rows(matches, filter);
        List<Row> rest = all.stream()
                .filter(row -> after == null || ORDER.compare(row.position(), after) > 0)
                .toList();
        return new Found(
                all.size(),
                rest.stream().limit(limit).map(Row::exposure).toList(),
                rest.size() > limit ? rest.get(limit - 1).position() : null);
    }

    @Override
    public List<Span> spans(Selection matches, Filter filter) {
        return rows(matches, filter).stream()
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
    public List<Sighting> sightings(Selection matches, Filter filter) {
        return rows(matches, filter).stream()
                .map(row -> new Sighting(
                        row.hit(),
                        row.position().projectId(),
                        row.position().refId(),
                        row.exposure().state()))
                .toList();
    }

    @Override
    public List<Exposure> describe(Selection matches, List<Sighting> sightings, Filter filter) {
        return rows(matches, filter).stream()
                .filter(row -> sightings.stream()
                        .anyMatch(sighting -> sighting.refId() == row.position().refId()))
                .map(Row::exposure)
                .toList();
    }

    @Override
    public List<Reach> reaches(Stored matches, Filter filter) {
        return rows(matches, filter).stream()
                .collect(Collectors.groupingBy(
                        row -> List.of(row.hit().advisory(), row.position().projectId())))
                .values()
                .stream()
                .map(own -> new Reach(
                        own.get(0).hit().advisory(),
                        own.get(0).position().projectId(),
                        own.get(0).exposure().project(),
                        own.get(0).exposure().deleted(),
                        own.stream().anyMatch(row -> row.hit().match().flags() && row.until() == null),
                        new Footprint(
                                refIds(own, true),
                                refIds(own, false),
                                Collections.min(own.stream()
                                        .map(row -> row.exposure().firstSeen())
                                        .toList()))))
                .toList();
    }

    @Override
    public List<Timing> timings(Stored matches, Filter filter) {
        return rows(matches, filter).stream()
                .map(row -> new Timing(
                        row.position().projectId(),
                        row.position().refId(),
                        row.hit().match().flags(),
                        row.exposure().firstSeen(),
                        row.until(),
                        Collections.max(List.of(
                                tables.storedAt.get(row.position().refId()),
                                tables.matchedAt.get(Tables.MatchKey.of(row.hit()))))))
                .toList();
    }

    /** Living or deleted, if the filter asks for it. */
    Optional<Project> project(long id, Filter filter) {
        return new InMemoryTree(tables)
                .project(id)
                .or(() -> new InMemoryDeletedProjects(tables).project(id).filter(kept -> filter.deleted()))
                .filter(project -> filter.scope().covers(project)
                        || filter.formerProjects().contains(id));
    }

    private static Set<Long> refIds(List<Row> rows, boolean flags) {
        return rows.stream()
                .filter(row -> row.hit().match().flags() == flags)
                .map(row -> row.position().refId())
                .collect(Collectors.toSet());
    }

    private List<Row> rows(Selection matches, Filter filter) {
        List<Row> rows = new ArrayList<>();
        List<Matches.Row> hits = selected(matches);
        for (Tables.Interval interval : new InMemoryInventory(tables).intervals()) {
            long projectId = interval.snapshot().projectId();
            project(projectId, filter)
                    .ifPresent(project -> hits.stream()
                            .filter(hit -> hit.hit().versionId()
                                    == interval.ref().occurrence().versionId())
                            .forEach(hit -> rows.add(row(hit, interval, project))));
        }
        return rows.stream()
                .filter(row -> filter.ref() == null
                        || filter.ref().equals(row.exposure().ref()))
                .filter(row -> filter.state() == null
                        || filter.state() == row.exposure().state())
                .filter(row -> filter.excepted() || !row.exposure().excepted())
                .filter(row -> meets(row.exposure(), filter.circumstances()))
                .sorted(Comparator.comparing(Row::position, ORDER))
                .toList();
    }

    private static boolean meets(Exposure exposure, Circumstances asked) {
        Instant removed = exposure.removedAt();
        List<Instant> held = List.of(exposure.firstSeen(), exposure.lastSeen());
        return (asked.from() == null
                        || removed == null
                        || removed.isAfter(asked.from())
                        || !Collections.max(held).isBefore(asked.from()))
                && (asked.to() == null
                        || !Collections.min(held).isAfter(asked.to())
                        || (removed != null && !removed.isAfter(asked.to())))
                && (asked.defaultRef() == null || asked.defaultRef() == exposure.defaultRef())
                && (asked.archived() == null || asked.archived() == exposure.archived())
                && (asked.dev() == null || asked.dev() == Boolean.TRUE.equals(exposure.dev()));
    }

    private List<Matches.Row> selected(Selection matches) {
        return matches instanceof Stored stored
                ? tables.matches.stream()
                        .filter(row -> stored.advisories() == null
                                || stored.advisories().contains(row.hit().advisory()))
                        .filter(row ->
                                !stored.unversionedOnly() || !row.hit().match().flags())
                        .toList()
                : ((Given) matches).rows();
    }

    private Row row(Matches.Row match, Tables.Interval interval, Project project) {
        Hit hit = match.hit();
        Tables.RefRow ref = interval.ref();
        Dependency dependency = ref.dependency();
        Inventory.Snapshot last = interval.snapshot();
        boolean excepted =
                new InMemoryMatches(tables).excusedIn(match).stream().anyMatch(scope -> scope.covers(project));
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
                kept != null,
                last.ref().equals(project.defaultRef()),
                project.archived(),
                dependency.provenance().dev());
        return new Row(hit, new Position(hit.advisory(), project.id(), ref.id()), exposure, until);
    }
}
