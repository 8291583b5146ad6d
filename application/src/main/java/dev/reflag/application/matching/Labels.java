package dev.reflag.application.matching;

import dev.reflag.application.store.Matches;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.tree.Project;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The advisories that flag some package versions, for documents and search results to show. */
public final class Labels {
    private final Map<PackageVersion, List<Matches.Label>> byRelease;

    public Labels(List<Matches.Label> labels) {
        byRelease = labels.stream()
                .sorted(Comparator.comparing(Matches.Label::advisory))
                .collect(Collectors.groupingBy(Matches.Label::release));
    }

    /** The ids of those that flag the version in this project, sorted. */
    public List<String> in(Project project, PackageVersion release) {
        List<Matches.Label> labels = of(release);
        return labels.isEmpty()
                ? List.of()
                : labels.stream()
                        .filter(label -> label.excusedIn().stream().noneMatch(scope -> scope.covers(project)))
                        .map(Matches.Label::advisory)
                        .toList();
    }

    /** By advisory. */
    public List<Matches.Label> of(PackageVersion release) {
        return byRelease.getOrDefault(release, List.of());
    }

    public Set<PackageVersion> flagged() {
        return byRelease.keySet();
    }
}
