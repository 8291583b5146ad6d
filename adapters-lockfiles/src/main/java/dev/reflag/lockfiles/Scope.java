package dev.reflag.lockfiles;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The entries that a reference can mean. As in {@code node_modules}, what is not here is sought further up. */
final class Scope {
    private final @Nullable Scope parent;
    private final Map<String, List<Entry>> entries = new HashMap<>();

    Scope(@Nullable Scope parent) {
        this.parent = parent;
    }

    void put(String key, Entry entry) {
        List<Entry> filed = entries.computeIfAbsent(key, unused -> new ArrayList<>(1));
        if (filed.isEmpty() || filed.get(filed.size() - 1) != entry) {
            filed.add(entry);
        }
    }

    /** Several where the file leaves open which version is meant. */
    List<Entry> find(String key) {
        for (Scope scope = this; scope != null; scope = scope.parent) {
            List<Entry> found = scope.entries.get(key);
            if (found != null) {
                return found;
            }
        }
        return List.of();
    }
}
