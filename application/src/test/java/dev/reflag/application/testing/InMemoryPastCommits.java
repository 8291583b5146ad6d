package dev.reflag.application.testing;

import dev.reflag.application.store.PastCommits;
import dev.reflag.domain.upload.Moment;
import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;

record InMemoryPastCommits(Tables tables) implements PastCommits {
    @Override
    public void add(long snapshotId, String commit, Instant at) {
        tables.pastCommits.putIfAbsent(new Tables.PastCommit(snapshotId, commit), at);
    }

    @Override
    public Optional<Instant> timeOf(long snapshotId, String commit) {
        return Optional.ofNullable(tables.pastCommits.get(new Tables.PastCommit(snapshotId, commit)));
    }

    @Override
    public Optional<Moment> firstAfter(long snapshotId, Instant time) {
        return tables.pastCommits.entrySet().stream()
                .filter(each -> each.getKey().snapshotId() == snapshotId
                        && each.getValue().isAfter(time))
                .map(each -> new Moment(each.getValue(), each.getKey().commit()))
                .min(Comparator.comparing(Moment::at));
    }
}
