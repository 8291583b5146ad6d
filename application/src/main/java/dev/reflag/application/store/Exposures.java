package dev.reflag.application.store;

import dev.reflag.domain.advisory.Circumstances;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.advisory.Match;
import dev.reflag.domain.incident.Footprint;
import dev.reflag.domain.tree.Scope;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where package versions are, and were. All that a deleted project held is past; a purged one is left out. */
public interface Exposures {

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
            Set<Long> formerProjects,
            Circumstances circumstances) {
        public Filter(
                Scope scope,
                @Nullable String ref,
                Exposure.@Nullable State state,
                boolean excepted,
                boolean deleted,
                Set<Long> formerProjects) {
            this(scope, ref, state, excepted, deleted, formerProjects, Circumstances.ANY);
        }

        /** With the scope's deleted projects. */
        public Filter(Scope scope, @Nullable String ref, Exposure.@Nullable State state, boolean excepted) {
            this(scope, ref, state, excepted, true, Set.of());
        }
    }

    /** Which matches to look for. */
    sealed interface Selection {}

    /**
     * @param advisories none means all
     * @param unversionedOnly whether to leave out those that flag
     */
    record Stored(@Nullable Set<String> advisories, boolean unversionedOnly) implements Selection {
        public static final Stored ALL = new Stored(null, false);

        public static Stored of(Collection<String> advisories) {
            return new Stored(Set.copyOf(advisories), false);
        }
    }

    /** Some that are not stored. */
    record Given(List<Matches.Row> rows) implements Selection {}

    /** The first exposures that agree in their state, their match and whether they are excepted. */
    record Sample(long total, List<Exposure> first) {}

    /** A row's place in the order. A ref keeps its id when it goes to the history. */
    record Position(String advisory, long projectId, long refId) {}

    /** @param next the last item's position, if more follow */
    record Found(long total, List<Exposure> items, @Nullable Position next) {}

    /** A time for which some refs of a project were exposed, from the first of them on; it has no end while they are. */
    record Span(
            String advisory,
            long projectId,
            Match match,
            Instant from,
            @Nullable Instant until,
            long refs) {}

    /** An exposure by its ids alone. */
    record Sighting(Hit hit, long projectId, long refId, Exposure.State state) {}

    /**
     * All of one project's exposures to one advisory.
     *
     * @param current whether one that flags is current
     */
    record Reach(
            String advisory, long projectId, String project, boolean deleted, boolean current, Footprint footprint) {}

    /**
     * One exposure's times.
     *
     * @param detected when Reflag first held both the dependency and the match
     */
    record Timing(
            long projectId,
            long refId,
            boolean flags,
            Instant from,
            @Nullable Instant until,
            Instant detected) {}

    /** In no order. */
    List<Reach> reaches(Stored matches, Filter filter);

    /** In no order. */
    List<Timing> timings(Stored matches, Filter filter);

    /** In the order of {@link Position}. */
    Found find(Selection matches, Filter filter, @Nullable Position after, int limit);

    /** All of them, in the order of {@link Position} and in bounded memory. The reader must not wait for a client. */
    void forEach(Selection matches, Filter filter, Consumer<Exposure> reader);

    /** @param replacedSource one whose current exposures are left out */
    List<Sample> samples(Selection matches, Filter filter, @Nullable String replacedSource, int limit);

    /** How many of those that pass the rest of the filter an exception excuses. */
    long countExcepted(Selection matches, Filter filter);

    List<Span> spans(Selection matches, Filter filter);

    /** In no order. */
    List<Sighting> sightings(Selection matches, Filter filter);

    /** Those of the sightings that still pass the filter, in the order of {@link Position}. */
    List<Exposure> describe(Selection matches, List<Sighting> sightings, Filter filter);
}
