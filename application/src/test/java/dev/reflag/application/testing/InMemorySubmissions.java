package dev.reflag.application.testing;

import dev.reflag.application.store.Submissions;
import java.util.Optional;
import java.util.UUID;

record InMemorySubmissions(Tables tables) implements Submissions {
    @Override
    public Optional<UUID> take(String key) {
        return Optional.ofNullable(tables.submissions.get(key)).filter(tables.changes::containsKey);
    }

    @Override
    public void record(String key, UUID changeId) {
        tables.submissions.put(key, changeId);
    }
}
