package dev.reflag.application.store;

import dev.reflag.domain.Unavailable;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Which indexes there are, and the clock that orders the writes to them. */
public interface Generations {
    /**
     * @param installation starts the name of every generation, so that installations can share a cluster
     * @param version the last one handed out
     * @param live the generation that answers searches; none while it is lost
     */
    record State(
            String installation,
            long version,
            @Nullable String live,
            @Nullable Build build) {
        /** @throws Unavailable while there is no live generation */
        public String requireLive() {
            if (live == null) {
                throw new Unavailable("search is incomplete: the index is being rebuilt");
            }
            return live;
        }

        /** Every write goes to all of these. */
        public List<String> writable() {
            return liveAndBuildFrom(Phase.FILLING);
        }

        /** A write is searchable, also across a swap, once these are refreshed. */
        public List<String> refreshable() {
            return liveAndBuildFrom(Phase.SEALING);
        }

        public boolean isBuilding(String generation) {
            return build != null && build.generation().equals(generation);
        }

        private List<String> liveAndBuildFrom(Phase phase) {
            List<String> generations = new ArrayList<>();
            if (live != null) {
                generations.add(live);
            }
            if (build != null && build.phase().compareTo(phase) >= 0) {
                generations.add(build.generation());
            }
            return generations;
        }
    }

    /** A generation that is being built, and the change that builds it. */
    record Build(String generation, Phase phase, UUID changeId) {}

    /** How far a build is. */
    enum Phase {
        CREATING,
        FILLING,
        SEALING
    }

    State state();

    /** Reads the state and holds it until the transaction ends. */
    State lock();

    /** Hands out a version above all earlier ones and above {@code floor}. Commit before using it. */
    State nextVersion(long floor);

    void save(@Nullable String live, @Nullable Build build);
}
