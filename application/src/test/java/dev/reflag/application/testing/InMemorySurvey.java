package dev.reflag.application.testing;

import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Survey;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

record InMemorySurvey(Tables tables) implements Survey {
    @Override
    public List<Kind> kinds(Scope scope, @Nullable String ref, Instant staleBefore, Predicate<Set<String>> doubtful) {
        Map<String, Kind> kinds = new LinkedHashMap<>();
        for (Project project : new InMemoryTree(tables).projectsIn(scope)) {
            Map<String, List<Inventory.Snapshot>> refs = new InMemoryInventory(tables)
                    .snapshots(List.of(project.id())).stream()
                            .filter(snapshot -> ref == null || snapshot.ref().equals(ref))
                            .collect(Collectors.groupingBy(Inventory.Snapshot::ref, HashMap::new, Collectors.toList()));
            if (ref == null
                    && !refs.isEmpty()
                    && refs.values().stream()
                            .flatMap(List::stream)
                            .noneMatch(each -> each.seen().isBefore(staleBefore)
                                    || each.form().gap() != null
                                    || doubtful.test(each.ecosystems().keySet()))) {
                continue;
            }
            if (refs.isEmpty()) {
                refs.put(null, List.of());
            }
            refs.forEach((name, sources) -> kinds.merge(
                    project.archived() + " "
                            + sources.stream()
                                    .map(each -> each.asSource().ecosystems().keySet() + " "
                                            + each.seen().isBefore(staleBefore)
                                            + each.form().lockFile()
                                            + (each.form().gap() == null))
                                    .toList(),
                    new Kind(project.id(), name, 1),
                    (first, more) -> new Kind(first.projectId(), first.ref(), first.refs() + 1)));
        }
        return List.copyOf(kinds.values());
    }

    @Override
    public void unidentified(Scope scope, Consumer<List<Inventory.StoredVersion>> reader) {
        tables.versions.entrySet().stream()
                .filter(each -> !each.getKey().id().matchable()
                        && !each.getKey().version().isEmpty())
                .map(each -> new Inventory.StoredVersion(each.getValue(), each.getKey()))
                .forEach(version -> reader.accept(List.of(version)));
    }

    @Override
    public boolean hasProject(Scope scope) {
        return !new InMemoryTree(tables).projectsIn(scope).isEmpty();
    }
}
