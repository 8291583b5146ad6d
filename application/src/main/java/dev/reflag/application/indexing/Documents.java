package dev.reflag.application.indexing;

import dev.reflag.application.index.Document;
import dev.reflag.application.matching.Labels;
import dev.reflag.application.store.Refs;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.tree.Project;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Says what the index should hold. Flags come from the stored matches, and places from the tree, in one snapshot. */
public final class Documents {
    private Documents() {}

    /** The documents of those refs that exist and whose project does, in no order. */
    public static List<Document> of(Tx tx, List<Long> refIds) {
        List<Refs.Row> rows = tx.refs().load(refIds);
        if (rows.isEmpty()) {
            return List.of();
        }
        Map<Long, Project> projects = new HashMap<>();
        tx.tree()
                .projects(rows.stream().map(Refs.Row::projectId).collect(Collectors.toSet()))
                .forEach(project -> projects.put(project.id(), project));
        Labels labels = new Labels(
                tx.matches().labels(rows.stream().map(Refs.Row::versionId).collect(Collectors.toSet())));
        List<Document> documents = new ArrayList<>(rows.size());
        for (Refs.Row row : rows) {
            Project project = projects.get(row.projectId());
            if (project == null) {
                continue;
            }
            documents.add(new Document(
                    row.id(),
                    project.id(),
                    project.traversalIds().ids(),
                    project.archived(),
                    row.ref(),
                    row.source(),
                    row.release(),
                    row.name(),
                    row.version(),
                    row.purl(),
                    row.licenses(),
                    labels.in(project, row.release())));
        }
        return documents;
    }
}
