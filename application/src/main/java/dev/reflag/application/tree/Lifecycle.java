package dev.reflag.application.tree;

import dev.reflag.application.access.Access;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Creates, archives and deletes groups and projects. */
public final class Lifecycle {
    private final Store store;

    public Lifecycle(Store store) {
        this.store = store;
    }

    /** Missing groups above it are created too. A moved project's former path no longer leads to that project. */
    public Change create(Caller caller, Target target) {
        caller.require(Role.WRITE, "creating a group or project");
        return store.write(tx -> {
            tx.tree().holdStill();
            TreePath path = target.path();
            if (!new Access(tx.tree(), caller).covers(path)) {
                throw Access.unknown("the parent of", path);
            }
            Creation.requireFree(tx.tree(), path);
            Scope scope = switch (target.kind()) {
                case GROUP -> Scope.group(Creation.group(tx.tree(), path).id());
                case PROJECT -> Scope.project(Creation.project(tx.tree(), path).id());
            };
            int projects = target.kind() == Target.Kind.PROJECT ? 1 : 0;
            return new Receipt(tx, EventKind.CONFIGURED).close(scope, new Result.Placed(path.toString(), projects));
        });
    }

    /** A project counts as archived while it, or any group above it, is. */
    public Change setArchived(Caller caller, Target target, boolean archived) {
        caller.require(Role.ADMIN, "archiving or unarchiving");
        return store.write(tx -> {
            tx.tree().lockForChange();
            Scope scope = target.scope(new Access(tx.tree(), caller));
            boolean changed = tx.tree().setArchived(scope, archived);
            return ProjectSync.record(
                    tx, EventKind.ARCHIVED, scope, target.path(), tx.tree().projectsIn(scope), changed);
        });
    }

    /** Erases the inventory and the history too; archiving keeps them. */
    public Change delete(Caller caller, Target target) {
        caller.require(Role.ADMIN, "deleting a group or project");
        return store.write(tx -> {
            tx.tree().lockForChange();
            Access access = new Access(tx.tree(), caller);
            Scope scope = target.scope(access);
            if (scope.equals(caller.scope())) {
                throw Refusal.forbidden("deleting the token's own group needs an admin of the group above it");
            }
            Long parentId = target.kind() == Target.Kind.GROUP
                    ? access.group(target.path()).parentId()
                    : Long.valueOf(access.project(target.path()).groupId());
            List<Project> projects = tx.tree().projectsIn(scope);
            if (target.kind() == Target.Kind.GROUP) {
                releaseParkedMessages(tx, scope);
            }
            tx.tree().delete(scope);
            return ProjectSync.record(tx, EventKind.DELETED, Scope.group(parentId), target.path(), projects, true);
        });
    }

    /** Webhooks go with their group. Their parked work ends when it runs again and finds no message. */
    private static void releaseParkedMessages(Tx tx, Scope group) {
        Set<Scope> leaving = tx.tree().groups(group).stream()
                .map(each -> Scope.group(each.id()))
                .collect(Collectors.toSet());
        tx.webhooks().all().stream()
                .filter(webhook -> leaving.contains(webhook.scope()))
                .flatMap(webhook -> tx.webhooks().hold(webhook.id()).stream())
                .flatMap(webhook -> tx.deliveries().unfinishedChanges(webhook.id()).stream())
                .forEach(tx.queue()::replay);
    }
}
