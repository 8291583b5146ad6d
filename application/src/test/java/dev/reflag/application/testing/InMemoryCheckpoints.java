package dev.reflag.application.testing;

import dev.reflag.application.store.Checkpoints;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

record InMemoryCheckpoints(Tables tables) implements Checkpoints {
    @Override
    public boolean advance(String name, Instant ifNotAfter, Instant to) {
        if (tables.marks.getOrDefault(name, Instant.MIN).isAfter(ifNotAfter)) {
            return false;
        }
        tables.marks.put(name, to);
        return true;
    }

    @Override
    public Optional<Feed> feed() {
        return Optional.ofNullable(tables.feed);
    }

    @Override
    public void setFeed(@Nullable Feed feed) {
        tables.feed = feed;
    }
}
