package dev.reflag.application.tree;

import dev.reflag.application.access.Access;
import dev.reflag.application.store.Audit;
import dev.reflag.application.store.Checkpoints;
import dev.reflag.application.store.DeletedProjects;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.audit.Action;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Deletes one group or project, and keeps or erases its history. */
record Deletion(Tx tx, Caller caller, Target target) {
    /** @param outranksEvents whether it counts against the events that happened before now */
    Change apply(boolean purge, boolean outranksEvents) {
        tx.tree().lockForChange();
        List<DeletedProjects.Entry> earlier = tx.deletedProjects().within(target.path(), caller.scope()).stream()
                .filter(entry -> isGroup() || entry.path().equals(target.path()))
                .toList();
        if (purge) {
            tx.deletedProjects()
                    .purge(earlier.stream()
                            .map(DeletedProjects.Entry::projectId)
                            .toList());
            if (!earlier.isEmpty() && !exists()) {
                audit(true, Audit.Place.at(tx.tree(), target.path()), earlier.size());
                return new Receipt(tx, EventKind.DELETED)
                        .close(caller.scope(), new Result.Placed(target.path().toString(), earlier.size(), 0));
            }
        }
        Scope scope = target.scope(new Access(tx.tree(), caller));
        if (scope.equals(caller.scope())) {
            throw Refusal.forbidden("deleting your own group needs an admin of the group above it");
        }
        Group parent = Optional.ofNullable(target.path().parent())
                .flatMap(tx.tree()::group)
                .orElse(null);
        List<Project> projects = tx.tree().projectsIn(scope);
        Instant now = tx.now();
        if (!purge) {
            Stream<DeletedProjects.Entry> leaving =
                    projects.stream().map(project -> new DeletedProjects.Entry(project.id(), project.path(), now));
            tx.deletedProjects().keep(Stream.concat(earlier.stream(), leaving).toList(), parent);
        }
        if (outranksEvents) {
            recordDepartures(projects, now);
        }
        releaseParkedMessages(scope, projects);
        audit(purge, Audit.Place.of(tx.tree(), scope), projects.size());
        tx.tree().delete(scope);
        return ProjectSync.record(
                tx, EventKind.DELETED, Scope.group(parent == null ? null : parent.id()), target.path(), projects, true);
    }

    private void audit(boolean purge, Audit.Place place, int projects) {
        Action action = purge
                ? target.either(Action.GROUP_PURGED, Action.PROJECT_PURGED)
                : target.either(Action.GROUP_DELETED, Action.PROJECT_DELETED);
        Audit.by(tx, caller)
                .record(List.of(new Audit.Deed(action, place, null, isGroup() ? "projects: " + projects : null)));
    }

    private boolean isGroup() {
        return target.kind() == Target.Kind.GROUP;
    }

    private boolean exists() {
        return isGroup()
                ? tx.tree().group(target.path()).isPresent()
                : tx.tree().project(target.path()).isPresent();
    }

    /** A late event may name a project by a path that it had earlier. */
    private void recordDepartures(List<Project> projects, Instant now) {
        Set<TreePath> paths = new HashSet<>(
                tx.tree().formerPaths(projects.stream().map(Project::id).toList()));
        paths.removeIf(path -> tx.tree().group(path).isPresent());
        paths.add(target.path());
        long revision = tx.tree().revision();
        paths.forEach(path -> tx.checkpoints().addDeparture(new Checkpoints.Departure(path, now, revision, null)));
    }

    /** Webhooks go with their group or project. Their parked work ends when it runs again and finds no message. */
    private void releaseParkedMessages(Scope scope, List<Project> projects) {
        Set<Scope> leaving = Stream.concat(
                        tx.tree().groups(scope).stream().map(group -> Scope.group(group.id())),
                        projects.stream().map(project -> Scope.project(project.id())))
                .collect(Collectors.toSet());
        tx.webhooks().all().stream()
                .filter(webhook -> leaving.contains(webhook.scope()))
                .flatMap(webhook -> tx.webhooks().hold(webhook.id()).stream())
                .flatMap(webhook -> tx.deliveries().unfinishedChanges(webhook.id()).stream())
                .forEach(tx.queue()::replay);
    }
}
