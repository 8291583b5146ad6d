package dev.reflag.application.store;

import dev.reflag.domain.upload.Moment;
import java.time.Instant;
import java.util.Optional;

/** The commits that each snapshot has left behind. They go with the snapshot. Writers hold its project. */
public interface PastCommits {
    /** Does nothing if the commit is known already. */
    void add(long snapshotId, String commit, Instant at);

    Optional<Instant> timeOf(long snapshotId, String commit);

    /** The earliest that is later than the given time. */
    Optional<Moment> firstAfter(long snapshotId, Instant time);
}
