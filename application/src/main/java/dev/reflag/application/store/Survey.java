package dev.reflag.application.store;

import dev.reflag.domain.tree.Scope;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Looks over many refs at once for what the rule of doubt has to see. */
public interface Survey {
    /**
     * Refs that the rule of doubt cannot tell apart, by one example.
     *
     * @param ref none for a project that has no SBOM, or none for the ref that was asked for
     */
    record Kind(long projectId, @Nullable String ref, long refs) {}

    /**
     * Sorts the scope's refs into kinds. Those of one kind agree in whether their project is archived, and source by
     * source in the ecosystems, in their form and in whether the last upload lies before the given time.
     *
     * <p>It may leave out a project that has SBOMs, none of them stale or doubtful.
     *
     * @param doubtful tells that from an SBOM's purl types
     */
    List<Kind> kinds(Scope scope, @Nullable String ref, Instant staleBefore, Predicate<Set<String>> doubtful);

    boolean hasProject(Scope scope);

    /**
     * The components without a usable identity that have a version: all those in the scope, and possibly more.
     *
     * @param reader gets them in parts that fit in memory, and may use the transaction meanwhile
     */
    void unidentified(Scope scope, Consumer<List<Inventory.StoredVersion>> reader);
}
