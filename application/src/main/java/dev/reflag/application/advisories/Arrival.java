package dev.reflag.application.advisories;

import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import org.jspecify.annotations.Nullable;

/** One record of an import. Both kinds wait in one list, since which came last decides whether a doubt stays. */
sealed interface Arrival {
    long CHARACTERS_PER_ENTRY = 50;

    @Nullable
    String id();

    /** About how much memory it takes. */
    long characters();

    record Read(Advisory advisory) implements Arrival {
        @Override
        public String id() {
            return advisory.id();
        }

        @Override
        public long characters() {
            long entries = 0;
            for (AffectedPackage affected : advisory.affected()) {
                entries += 1 + affected.listed().size() + affected.ranges().size();
            }
            return advisory.description().details().length() + CHARACTERS_PER_ENTRY * entries;
        }
    }

    record Rejection(AdvisorySource.Rejected rejection) implements Arrival {
        @Override
        public @Nullable String id() {
            return rejection.legible().id();
        }

        @Override
        public long characters() {
            return CHARACTERS_PER_ENTRY * rejection.legible().packages().size();
        }
    }
}
