package dev.reflag.application.intake;

import dev.reflag.application.intake.EventIntake.Outcome;
import dev.reflag.application.store.LatestTime;
import dev.reflag.application.store.Marks;
import dev.reflag.application.store.Tx;
import dev.reflag.application.tree.Creation;
import dev.reflag.application.tree.Lifecycle;
import dev.reflag.application.tree.Target;
import dev.reflag.application.tree.Transfers;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Applies transfers, archiving and deletions in the order of their times. The caller has locked the tree. */
record TreeEvents(Caller caller, Lifecycle lifecycle, Transfers transfers) {
    /** Two moves that arrive swapped end right: the later is recorded, and the earlier follows it to its end. */
    Outcome transfer(Tx tx, Instant time, Event.Transferred event) {
        History history = new History(tx);
        Target named = event.target();
        if (history.leftAfter(named.path(), time)) {
            return Outcome.SUPERSEDED;
        }
        if (event.destination().equals(named.path())) {
            return Outcome.APPLIED;
        }
        if (event.destination().isWithin(named.path())) {
            throw Refusal.conflict(named.path() + " cannot move into itself: that would be a cycle");
        }
        Optional<Found> found = history.presentPath(named.path(), time).flatMap(path -> find(tx, named, path));
        Optional<TreePath> destination = history.presentPath(event.destination(), time);
        history.sawLeave(named.path(), time, event.destination());
        if (found.isEmpty()) {
            return Outcome.UNKNOWN_SUBJECT;
        }
        if (destination.isEmpty()) {
            return deleteUnlessAlive(tx, time, found.get());
        }
        TreePath path = destination.get();
        TreePath parent = path.parent();
        if (parent != null) {
            // The owning system has groups that no upload has made here.
            Creation.group(tx.tree(), parent);
        }
        transfers.place(caller, found.get().target(), parent, path.name());
        history.sawAlive(found.get().scope(), time);
        return Outcome.APPLIED;
    }

    Outcome archive(Tx tx, Instant time, Event.Archived event) {
        History history = new History(tx);
        Optional<TreePath> path = history.presentPath(event.target().path(), time);
        // The mark by path stands in for a subject that is not here yet; the one by id follows its moves.
        if (path.isEmpty()
                || !new LatestTime(Marks.name("event/archived/path/", path.get().toString())).raise(tx, time)) {
            return Outcome.SUPERSEDED;
        }
        Found found = find(tx, event.target(), path.get()).orElse(null);
        if (found == null) {
            return Outcome.UNKNOWN_SUBJECT;
        }
        if (!new LatestTime("event/archived/" + History.key(found.scope())).raise(tx, time)) {
            return Outcome.SUPERSEDED;
        }
        lifecycle.setArchived(caller, found.target(), event.archived());
        history.sawAlive(found.scope(), time);
        return Outcome.APPLIED;
    }

    Outcome delete(Tx tx, Instant time, Event.Deleted event) {
        History history = new History(tx);
        Optional<TreePath> path = history.presentPath(event.target().path(), time);
        history.sawLeave(event.target().path(), time, null);
        if (path.isEmpty()) {
            return Outcome.SUPERSEDED;
        }
        return find(tx, event.target(), path.get())
                .map(found -> deleteUnlessAlive(tx, time, found))
                .orElse(Outcome.UNKNOWN_SUBJECT);
    }

    /** What a newer event or upload has named was made anew after the deletion. It stays, with the groups above it. */
    private Outcome deleteUnlessAlive(Tx tx, Instant time, Found found) {
        List<Project> projects = tx.tree().projectsIn(found.scope());
        List<Scope> subjects = new ArrayList<>();
        projects.forEach(project -> subjects.add(Scope.project(project.id())));
        if (found.target().kind() == Target.Kind.GROUP) {
            tx.tree().groups(found.scope()).forEach(group -> subjects.add(Scope.group(group.id())));
        }
        Set<Scope> alive = new HashSet<>(new History(tx).aliveAfter(subjects, time));
        alive.addAll(new UploadOrder(tx).aliveAfter(projects, time));
        if (alive.isEmpty()) {
            lifecycle.deleteAsReported(caller, found.target());
            return Outcome.APPLIED;
        }
        List<Project> dead = projects.stream()
                .filter(project -> alive.stream().noneMatch(scope -> scope.covers(project)))
                .toList();
        dead.forEach(project -> lifecycle.deleteAsReported(caller, Target.project(project.path())));
        return dead.isEmpty() ? Outcome.SUPERSEDED : Outcome.APPLIED;
    }

    private static Optional<Found> find(Tx tx, Target named, TreePath path) {
        Optional<Found> group =
                tx.tree().group(path).map(found -> new Found(Target.group(path), Scope.group(found.id())));
        Optional<Found> either = group.or(() ->
                tx.tree().project(path).map(found -> new Found(Target.project(path), Scope.project(found.id()))));
        if (either.isPresent() && either.get().target().kind() != named.kind()) {
            throw Refusal.conflict(
                    path + (group.isPresent() ? " is a group, not a project" : " is a project, not a group"));
        }
        return either;
    }

    private record Found(Target target, Scope scope) {}
}
