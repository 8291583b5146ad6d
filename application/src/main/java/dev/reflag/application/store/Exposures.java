package dev.reflag.application.store;

import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.advisory.Match;
import dev.reflag.domain.tree.Scope;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where package versions are, and were. All that a deleted project held is past; a purged one is left out. */
public interface Exposures {
    /** What an advisory says of a package, beside the versions of it that SBOMs have named. */
    record Candidate(Advisories.Flag flag, List<Inventory.StoredVersion> versions) {}

    /** A version to look for, and what to report it as. */
    record Hit(String advisory, long versionId, Match match) {}

    /**
     * @param state none means both
     * @param excepted whether to include what an exception that has neither ended nor expired excuses
     * @param deleted whether to include the scope's deleted projects
     * @param formerProjects deleted ones to include wherever they are
     */
    record Filter(
            Scope scope,
            @Nullable String ref,
            Exposure.@Nullable State state,
            boolean excepted,
            boolean deleted,
            Set<Long> formerProjects) {
        /** With the scope's deleted projects. */
        public Filter(Scope scope, @Nullable String ref, Exposure.@Nullable State state, boolean excepted) {
            this(scope, ref, state, excepted, true, Set.of());
        }

        /** A scope that holds all that passes. */
        public Scope reach() {
            return formerProjects.isEmpty() ? scope : Scope.EVERYTHING;
        }
    }

    /** A row's place in the order. A ref keeps its id when it goes to the history. */
    record Position(String advisory, long projectId, long refId) {}

    /** @param next the last item's position, if more follow */
    record Found(long total, List<Exposure> items, @Nullable Position next) {}

    /** A time for which some refs of a project were exposed; it has no end while they are. */
    record Span(
            String advisory,
            long projectId,
            Match match,
            Instant from,
            @Nullable Instant until,
            long refs) {}

    /** An exposure by its ids alone. */
    record Sighting(Hit hit, long projectId, long refId, Exposure.State state) {}

    /** Every flag that could concern the scope, now or in the past, and possibly more. Withdrawn ones are left out. */
    List<Candidate> candidates(Scope scope, @Nullable String advisory);

    /** In the order of {@link Position}. */
    Found find(List<Hit> hits, Filter filter, @Nullable Position after, int limit);

    List<Span> spans(List<Hit> hits, Filter filter);

    /** In no order. */
    List<Sighting> sightings(List<Hit> hits, Filter filter);

    /** Those of one advisory's sightings that still pass the filter, in the order of {@link Position}. */
    List<Exposure> describe(List<Sighting> sightings, Filter filter);
}
