package dev.reflag.application.indexing;

import dev.reflag.application.index.Document;
import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Refs;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.advisory.Exemption;
import dev.reflag.domain.advisory.VersionMatcher;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.tree.Project;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Says what the index should hold. Flags and places are decided here, from one snapshot, and stored nowhere else. */
public final class Documents {
    private Documents() {}

    private record Matcher(String advisory, VersionMatcher versions) {}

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
        Map<PackageId, List<Matcher>> matchers = new HashMap<>();
        for (Advisories.Flag flag : tx.advisories()
                .flagsOn(rows.stream().map(row -> row.release().id()).collect(Collectors.toSet()))) {
            matchers.computeIfAbsent(flag.affected().id(), id -> new ArrayList<>())
                    .add(new Matcher(flag.advisory(), VersionMatcher.of(flag.affected())));
        }
        List<Exemption> exemptions =
                matchers.isEmpty() ? List.of() : tx.exemptions().open();

        Map<PackageVersion, List<String>> flagged = new HashMap<>();
        List<Document> documents = new ArrayList<>(rows.size());
        for (Refs.Row row : rows) {
            Project project = projects.get(row.projectId());
            if (project == null) {
                continue;
            }
            List<String> advisories = flagged.computeIfAbsent(
                    row.release(), release -> flagging(matchers.getOrDefault(release.id(), List.of()), release));
            if (!advisories.isEmpty() && !exemptions.isEmpty()) {
                advisories = advisories.stream()
                        .filter(id -> exemptions.stream()
                                .noneMatch(exemption -> exemption.excuses(id, row.release(), project)))
                        .toList();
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
                    advisories));
        }
        return documents;
    }

    private static List<String> flagging(List<Matcher> matchers, PackageVersion release) {
        return matchers.stream()
                .filter(matcher -> matcher.versions().flags(release.version()))
                .map(Matcher::advisory)
                .sorted()
                .toList();
    }
}
