package dev.reflag.messaging.sbom;

import dev.reflag.domain.Allowance;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.DependencyGraph;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.messaging.internal.Excerpt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects what a format's reader finds, in any order, and makes an {@link Sbom} of it. */
final class SbomDraft {
    private static final int MAX_COMPONENTS = 300_000;
    private static final int MAX_SOURCE_LENGTH = 255;

    /** The objects around one component's text, and around one licence's, in bytes. */
    private static final int COMPONENT_OVERHEAD = 300;

    private static final int LICENSE_OVERHEAD = 50;

    private final Allowance memory =
            new Allowance(220 * Allowance.MEGABYTE, "the SBOM's list of packages and references");
    private final DependencyGraph graph = new DependencyGraph(memory);
    private final List<Entry> entries = new ArrayList<>();
    private final List<Entry> ownPackages = new ArrayList<>();
    private final Map<List<String>, List<String>> licenseLists = new HashMap<>();
    private final Warnings warnings = new Warnings();
    private final Set<Integer> described = new HashSet<>();
    private final Set<String> lockFiles = new HashSet<>();
    private int components;
    private boolean hasOperatingSystem;
    private String inputFile = "";
    private String documentName = "";
    private @Nullable Entry root;
    private @Nullable String exportedRoot;

    private record Entry(int node, Dependency dependency, boolean lockFile, boolean image) {}

    void add(Component component) {
        if (component.isKind("file") && component.purls.isEmpty()) {
            return;
        }
        if (++components > MAX_COMPONENTS) {
            throw Refusal.tooLarge("the SBOM has more than the limit of " + MAX_COMPONENTS + " components");
        }
        hasOperatingSystem |= component.isKind("operating-system");
        List<Dependency> found = new ComponentIdentity(component, warnings).dependencies();
        if (found.isEmpty()) {
            ownPackages.add(rootEntry(component));
        }
        for (Dependency dependency : found) {
            Entry entry = entry(component, dependency);
            entries.add(entry);
            if (entry.lockFile()) {
                lockFiles.add(dependency.name());
            }
        }
    }

    /** CycloneDX gives the root apart from the list. */
    void setRoot(Component component) {
        root = rootEntry(component);
    }

    /** SPDX gives the root as a reference into the list. */
    void describes(String ref) {
        described.add(graph.node(ref));
    }

    /** SPDX names the document too, which is all that older generators say of the root. */
    void setDocumentName(String name) {
        documentName = name;
    }

    DependencyGraph graph() {
        return graph;
    }

    void addProperty(String property, String value) {
        if (property.equals("gitlab:dependency_scanning:input_file:path")
                || property.equals("gitlab:dependency_scanning:input_file")) {
            inputFile = value;
        } else if (property.equals("reflag:root")) {
            exportedRoot = value;
        }
    }

    Sbom finish() {
        Entry subject = subject();
        List<Entry> listed = entries.stream()
                .filter(entry -> subject == null || !repeats(entry, subject))
                .toList();
        List<Integer> roots = new ArrayList<>();
        if (subject != null) {
            roots.add(subject.node());
            entries.stream().filter(entry -> repeats(entry, subject)).forEach(entry -> roots.add(entry.node()));
        }
        Dependency[] packages = new Dependency[graph.size()];
        for (Entry entry : listed) {
            if (entry.node() != DependencyGraph.NO_NODE && !entry.lockFile() && packages[entry.node()] == null) {
                packages[entry.node()] = entry.dependency();
            }
        }
        List<List<String>> paths = graph.shortestPaths(roots, packages);

        Map<PackageVersion, Dependency> distinct = new LinkedHashMap<>();
        Set<PackageVersion> placed = new HashSet<>();
        for (Entry entry : listed) {
            Dependency found = entry.dependency();
            PackageVersion key = found.packageVersion();
            Dependency earlier = distinct.getOrDefault(key, found);
            List<String> path = earlier.path();
            if (graph.isConnected(entry.node())
                    && (placed.add(key) || paths.get(entry.node()).size() < path.size())) {
                path = paths.get(entry.node());
            }
            List<String> licenses = earlier.licenses().isEmpty() ? found.licenses() : earlier.licenses();
            distinct.put(
                    key,
                    new Dependency(earlier.id(), earlier.name(), earlier.version(), earlier.purl(), licenses, path));
        }
        List<String> lines = warnings.lines();
        if (distinct.isEmpty()) {
            lines.add("the SBOM lists no components, so nothing in it can be checked");
        }
        return new Sbom(source(), rootName(subject).orElse(null), List.copyOf(distinct.values()), lines);
    }

    private Optional<String> rootName(@Nullable Entry subject) {
        if (exportedRoot != null) {
            return RootName.usable(exportedRoot);
        }
        return subject == null ? RootName.ofText(documentName) : RootName.of(subject.dependency(), subject.image());
    }

    /** Some tools have the document describe every package. Those are no roots: dropping them would hide them all. */
    private @Nullable Entry subject() {
        if (root != null || described.size() != 1) {
            return root;
        }
        return Stream.concat(entries.stream(), ownPackages.stream())
                .filter(entry -> entry.node() != DependencyGraph.NO_NODE && described.contains(entry.node()))
                .findFirst()
                .orElse(null);
    }

    /** A shared reference alone does not make a package the root: hand-merged files reuse them. */
    private static boolean repeats(Entry entry, Entry root) {
        Dependency candidate = entry.dependency();
        Dependency subject = root.dependency();
        if (candidate.id().equals(subject.id())) {
            return candidate.packageVersion().equals(subject.packageVersion());
        }
        boolean sameRef = entry.node() != DependencyGraph.NO_NODE && entry.node() == root.node();
        return sameRef
                && (!candidate.id().matchable()
                        || (!subject.id().matchable() && candidate.name().equals(subject.name())));
    }

    /** An image's SBOM describes the image, whatever lock file lies in it. */
    private @Nullable String source() {
        String file = inputFile;
        if (file.isBlank() && lockFiles.size() == 1 && !hasOperatingSystem) {
            String only = lockFiles.iterator().next();
            // Trivy files loose packages under their language, such as Java or Node.js.
            file = only.contains(".") && !only.equals("Node.js") ? only : "";
        }
        return file.isBlank() ? null : Excerpt.line(file, MAX_SOURCE_LENGTH);
    }

    /** Nothing is checked against a root, so what is odd about it is worth no warning. */
    private Entry rootEntry(Component component) {
        ComponentIdentity identity = new ComponentIdentity(component, new Warnings());
        return entry(component, identity.dependencies().stream().findFirst().orElseGet(identity::unmatchable));
    }

    private Entry entry(Component component, Dependency found) {
        List<String> licenses = licenseLists.computeIfAbsent(found.licenses(), list -> {
            list.forEach(license -> memory.spend(LICENSE_OVERHEAD + Allowance.sizeOf(license)));
            return list;
        });
        memory.spend(COMPONENT_OVERHEAD
                + 2 * (Allowance.sizeOf(found.name()) + Allowance.sizeOf(found.version()))
                + Allowance.sizeOf(Objects.requireNonNullElse(found.purl(), "")));
        Dependency dependency =
                new Dependency(found.id(), found.name(), found.version(), found.purl(), licenses, List.of());
        // Older generators give no reference, and use the purl as one in the graph.
        int node = graph.node(component.ref.isEmpty() ? component.purl() : component.ref);
        return new Entry(
                node, dependency, component.lockFile && !found.id().matchable(), component.isKind("container"));
    }
}
