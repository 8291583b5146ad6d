package dev.reflag.application;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the acknowledged writes imply, worked out with none of the application's code. */
final class NaiveModel {
    final List<Node> groups = new ArrayList<>();
    final List<Node> projects = new ArrayList<>();
    final Map<String, Set<String>> releasesByAdvisory = new TreeMap<>();
    final List<Excuse> excuses = new ArrayList<>();

    record Excuse(UUID id, Node scope, String name) {}

    /** A group or project. */
    static final class Node {
        final Map<String, Set<String>> releasesByRef = new TreeMap<>();
        String name;

        @Nullable
        Node parent;

        boolean archived;

        Node(String name, @Nullable Node parent) {
            this.name = name;
            this.parent = parent;
        }

        String fullPath() {
            return parent == null ? name : parent.fullPath() + "/" + name;
        }

        boolean isWithin(Node other) {
            return equals(other) || (parent != null && parent.isWithin(other));
        }

        boolean countsAsArchived() {
            return archived || (parent != null && parent.countsAsArchived());
        }
    }

    record Row(String project, String ref, String release, boolean archived, List<String> advisories) {}

    void delete(Node node) {
        groups.removeIf(group -> group.isWithin(node));
        projects.removeIf(project -> project.isWithin(node));
        excuses.removeIf(excuse -> excuse.scope().isWithin(node));
    }

    List<Row> rowsIn(Node scope) {
        List<Row> rows = new ArrayList<>();
        projects.stream()
                .filter(project -> project.isWithin(scope))
                .forEach(project ->
                        project.releasesByRef.forEach((ref, releases) -> releases.forEach(release -> rows.add(new Row(
                                project.fullPath(),
                                ref,
                                release,
                                project.countsAsArchived(),
                                flags(project, release))))));
        return rows;
    }

    private List<String> flags(Node project, String release) {
        if (excuses.stream()
                .anyMatch(excuse -> project.isWithin(excuse.scope()) && release.startsWith(excuse.name() + "@"))) {
            return List.of();
        }
        return releasesByAdvisory.keySet().stream()
                .filter(id -> releasesByAdvisory.get(id).contains(release))
                .toList();
    }
}
