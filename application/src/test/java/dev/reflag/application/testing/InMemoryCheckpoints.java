package dev.reflag.application.testing;

import dev.reflag.application.store.Checkpoints;
import dev.reflag.domain.tree.TreePath;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

record InMemoryCheckpoints(Tables tables) implements Checkpoints {
    @Override
    public boolean setIfNotAfter(String name, Instant ifNotAfter, Instant to) {
        if (tables.marks.getOrDefault(name, Instant.MIN).isAfter(ifNotAfter)) {
            return false;
        }
        tables.marks.put(name, to);
        return true;
    }

    @Override
    public Map<String, Instant> marks(Collection<String> names) {
        Map<String, Instant> found = new HashMap<>(tables.marks);
        found.keySet().retainAll(Set.copyOf(names));
        return found;
    }

    @Override
    public void purgeMarks(String prefix, Instant before) {
        tables.marks
                .entrySet()
                .removeIf(mark ->
                        mark.getKey().startsWith(prefix) && mark.getValue().isBefore(before));
    }

    @Override
    public void addDeparture(Departure departure) {
        tables.departures.add(departure);
    }

    @Override
    public List<Departure> departures(TreePath path) {
        return tables.departures.stream()
                .filter(departure -> path.isWithin(departure.from()))
                .sorted(Departure.ORDER)
                .toList();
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
