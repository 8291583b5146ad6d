package dev.reflag.application.intake;

import dev.reflag.application.store.Checkpoints;
import dev.reflag.application.store.LatestTime;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What earlier events have said of paths, groups and projects, by which a late event is placed among them. */
record History(Tx tx) {
    /**
     * Where what was at the path at that time is now, after the moves since of it and of the groups above it. Empty if
     * it has been deleted since.
     */
    Optional<TreePath> presentPath(TreePath path, Instant time) {
        Trail trail = follow(path, departure -> departure.at().isAfter(time));
        return trail.deleted() == null ? Optional.of(trail.path()) : Optional.empty();
    }

    /** As {@link #presentPath}, and empty too for a former path of a project that has been deleted since. */
    Optional<TreePath> uploadPath(TreePath path, Instant time) {
        return presentPath(path, time)
                .filter(present -> tx.tree().project(present).isPresent() || !ledToDeleted(path, time));
    }

    /** Whether a newer event has moved or deleted this very path. */
    boolean leftAfter(TreePath path, Instant time) {
        return tx.checkpoints().departures(path).stream()
                .anyMatch(departure ->
                        departure.from().equals(path) && departure.at().isAfter(time));
    }

    /** @param to none for a deletion */
    void sawLeave(TreePath path, Instant time, @Nullable TreePath to) {
        tx.checkpoints()
                .addDeparture(new Checkpoints.Departure(path, time, tx.tree().revision(), to));
    }

    void sawAlive(Scope subject, Instant time) {
        new LatestTime(aliveMark(subject)).raise(tx, time);
    }

    /** Those that a newer event has named. */
    Set<Scope> aliveAfter(List<Scope> subjects, Instant time) {
        Map<String, Instant> marks =
                tx.checkpoints().marks(subjects.stream().map(History::aliveMark).toList());
        return subjects.stream()
                .filter(subject ->
                        marks.getOrDefault(aliveMark(subject), Instant.MIN).isAfter(time))
                .collect(Collectors.toSet());
    }

    /** Tells groups and projects apart, and outlasts their moves. */
    static String key(Scope subject) {
        return subject.projectId() != null ? "project/" + subject.projectId() : "group/" + subject.groupId();
    }

    private boolean ledToDeleted(TreePath path, Instant time) {
        return tx.checkpoints().departures(path).stream()
                .filter(departure -> !departure.at().isAfter(time))
                .reduce((earlier, later) -> later)
                .map(last -> follow(path, last::equals).deleted())
                .filter(time::isBefore)
                .isPresent();
    }

    /** @param first picks the departure that the trail starts with */
    private Trail follow(TreePath start, Predicate<Checkpoints.Departure> first) {
        TreePath path = start;
        Predicate<Checkpoints.Departure> ahead = first;
        while (true) {
            Checkpoints.Departure next = tx.checkpoints().departures(path).stream()
                    .filter(ahead)
                    .findFirst()
                    .orElse(null);
            if (next == null) {
                return new Trail(path, null);
            }
            TreePath to = next.to();
            if (to == null) {
                return new Trail(path, next.at());
            }
            List<String> segments = new ArrayList<>(to.segments());
            segments.addAll(path.segments().subList(next.from().depth(), path.depth()));
            path = new TreePath(segments);
            ahead = departure -> Checkpoints.Departure.ORDER.compare(departure, next) > 0;
        }
    }

    private static String aliveMark(Scope subject) {
        return "event/alive/" + key(subject);
    }

    private record Trail(TreePath path, @Nullable Instant deleted) {}
}
