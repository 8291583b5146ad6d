package dev.reflag.application.testing;

import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Responses;
import dev.reflag.domain.incident.Involvement;
import dev.reflag.domain.incident.Response;
import dev.reflag.domain.tree.Project;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

record InMemoryResponses(Tables tables) implements Responses {
    private record Placed(Tables.ResponseRow row, Project project) {
        Response response() {
            return row.draft().response();
        }
    }

    @Override
    public void lock() {
        // Writers take turns.
    }

    @Override
    public void add(List<String> advisories, List<Draft> drafts) {
        for (Draft draft : drafts) {
            tables.responses.replaceAll(
                    row -> advisories.contains(row.advisory()) && row.draft().projectId() == draft.projectId()
                            ? new Tables.ResponseRow(row.id(), row.advisory(), row.draft(), false)
                            : row);
            tables.responses.add(new Tables.ResponseRow(tables.nextId(), advisories.get(0), draft, true));
        }
    }

    @Override
    public List<Latest> latest(Exposures.Stored advisories, Exposures.Filter filter) {
        return rows(advisories, filter)
                .filter(each -> each.row().latest())
                .map(each -> new Latest(
                        each.row().advisory(),
                        each.project().id(),
                        each.project().path().toString(),
                        tables.keptProjects.containsKey(each.project().id()),
                        new Involvement.Answer(
                                each.row().id(),
                                each.response().state(),
                                each.response().notes().assignee(),
                                each.row().draft().closed())))
                .toList();
    }

    @Override
    public Map<Long, Response> find(Collection<Long> ids) {
        return tables.responses.stream()
                .filter(row -> ids.contains(row.id()))
                .collect(Collectors.toMap(
                        Tables.ResponseRow::id, row -> row.draft().response()));
    }

    @Override
    public List<Reopening> reopenings(Exposures.Stored advisories, Exposures.Filter filter) {
        return rows(advisories, filter)
                .filter(each -> each.row().draft().reopened() != null)
                .map(each -> new Reopening(
                        each.row().draft().reopened(), each.project().path().toString()))
                .toList();
    }

    @Override
    public List<Batch> history(Exposures.Stored advisories, Exposures.Filter filter) {
        return rows(advisories, filter)
                .collect(Collectors.groupingBy(
                        each -> List.of(
                                each.response().at(),
                                each.response().state(),
                                each.response().notes()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .map(alike -> {
                    Response response = alike.get(0).response();
                    String first = Collections.min(alike.stream()
                            .map(each -> each.project().path().toString())
                            .toList());
                    return new Batch(
                            response.at(), response.by(), response.state(), response.notes(), alike.size(), first);
                })
                .toList();
    }

    private Stream<Placed> rows(Exposures.Stored advisories, Exposures.Filter filter) {
        return tables.responses.stream()
                .filter(row -> advisories.advisories() == null
                        || advisories.advisories().contains(row.advisory()))
                .flatMap(row -> new InMemoryExposures(tables)
                        .project(row.draft().projectId(), filter).map(project -> new Placed(row, project)).stream());
    }
}
