package dev.reflag.domain.sbom;

import dev.reflag.domain.Allowance;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Who pulls in whom. References become numbers, and edges lie in arrays: a large SBOM has millions. */
public final class DependencyGraph {
    public static final int NO_NODE = -1;

    private static final int MAX_EDGES = 4_000_000;
    private static final int MAX_PATH_LENGTH = 20;
    private static final int MAX_STEP_LENGTH = 300;
    private static final int NODE_OVERHEAD = 120;
    private static final String ELLIPSIS = "…";

    private final Allowance memory;
    private final Map<String, Integer> nodes = new HashMap<>();
    private final BitSet hasParent = new BitSet();
    private final BitSet hasChild = new BitSet();
    private int[] parents = new int[256];
    private int[] children = new int[256];
    private int edges;
    private int targets;

    public DependencyGraph(Allowance memory) {
        this.memory = memory;
    }

    public int node(String ref) {
        if (ref.isEmpty()) {
            return NO_NODE;
        }
        Integer known = nodes.get(ref);
        if (known != null) {
            return known;
        }
        memory.spend(NODE_OVERHEAD + Allowance.sizeOf(ref));
        nodes.put(ref, nodes.size());
        return nodes.size() - 1;
    }

    public int size() {
        return nodes.size();
    }

    public boolean isConnected(int node) {
        return node != NO_NODE && (hasParent.get(node) || hasChild.get(node));
    }

    /** The node at the end of an edge. Edges are counted here, since a reader may hold them before it adds them. */
    public int target(String ref) {
        if (++targets > MAX_EDGES) {
            throw Refusal.tooLarge("the SBOM's graph has more than the limit of " + MAX_EDGES + " edges");
        }
        return node(ref);
    }

    public void addEdge(int parent, int child) {
        if (parent == NO_NODE || child == NO_NODE || parent == child) {
            return;
        }
        if (edges == parents.length) {
            parents = Arrays.copyOf(parents, 2 * edges);
            children = Arrays.copyOf(children, 2 * edges);
        }
        parents[edges] = parent;
        children[edges++] = child;
        hasChild.set(parent);
        hasParent.set(child);
    }

    /**
     * Searches breadth first from the roots, then from what nothing depends on, then into the cycles that are left.
     *
     * @param packages by node; a node without one is passed through and shows in no path
     * @return by node, the packages above it
     */
    public List<List<String>> shortestPaths(List<Integer> roots, Dependency[] packages) {
        Search search = new Search(packages);
        roots.stream().filter(root -> root != NO_NODE).forEach(search::start);
        search.run();
        hasChild.stream().filter(node -> !hasParent.get(node)).forEach(search::start);
        search.run();
        hasChild.stream().forEach(node -> {
            search.start(node);
            search.run();
        });
        return search.paths;
    }

    /** A long path keeps its direct dependency and its last steps, so that memory stays linear in a deep chain. */
    private List<String> extend(List<String> path, Dependency parent) {
        String step = Text.storable(
                parent.version().isEmpty() ? parent.name() : parent.name() + "@" + parent.version(), MAX_STEP_LENGTH);
        memory.spend(Allowance.sizeOf(step) + (long) Integer.BYTES * path.size());
        List<String> longer = new ArrayList<>(path);
        longer.add(step);
        if (longer.size() > MAX_PATH_LENGTH) {
            longer.remove(MAX_PATH_LENGTH / 2);
            longer.set(MAX_PATH_LENGTH / 2, ELLIPSIS);
        }
        return List.copyOf(longer);
    }

    private final class Search {
        private final Dependency[] packages;
        private final List<List<String>> paths = new ArrayList<>(Collections.nCopies(size(), List.of()));
        private final int[] firstEdge = new int[size()];
        private final int[] nextEdge = new int[edges];
        private final BitSet seen = new BitSet();
        private final Deque<Integer> queue = new ArrayDeque<>();

        Search(Dependency[] packages) {
            this.packages = packages;
            Arrays.fill(firstEdge, -1);
            for (int edge = edges - 1; edge >= 0; edge--) {
                nextEdge[edge] = firstEdge[parents[edge]];
                firstEdge[parents[edge]] = edge;
            }
        }

        void start(int node) {
            if (!seen.get(node)) {
                seen.set(node);
                queue.add(node);
            }
        }

        void run() {
            while (!queue.isEmpty()) {
                int node = queue.remove();
                if (firstEdge[node] < 0) {
                    continue;
                }
                List<String> below = packages[node] == null ? paths.get(node) : extend(paths.get(node), packages[node]);
                for (int edge = firstEdge[node]; edge >= 0; edge = nextEdge[edge]) {
                    if (!seen.get(children[edge])) {
                        paths.set(children[edge], below);
                        start(children[edge]);
                    }
                }
            }
        }
    }
}
