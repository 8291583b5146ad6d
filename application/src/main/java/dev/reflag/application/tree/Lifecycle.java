package dev.reflag.application.tree;

import dev.reflag.application.access.Access;
import dev.reflag.application.store.Audit;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Store;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.audit.Action;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;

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
            tx.tree().lockShared();
            TreePath path = target.path();
            if (!new Access(tx.tree(), caller).covers(path)) {
                throw Access.unknown("the parent of", path);
            }
            Creation.requireFree(tx.tree(), path);
            Scope scope = switch (target.kind()) {
                case GROUP -> Scope.group(Creation.group(tx.tree(), path).id());
                case PROJECT -> Scope.project(Creation.project(tx.tree(), path).id());
            };
            Audit.by(tx, caller).record(target.either(Action.GROUP_CREATED, Action.PROJECT_CREATED), scope, null, null);
            int projects = target.kind() == Target.Kind.PROJECT ? 1 : 0;
            return new Receipt(tx, EventKind.CONFIGURED).close(scope, new Result.Placed(path.toString(), projects, 0));
        });
    }

    /** A project counts as archived while it, or any group above it, is. */
    public Change setArchived(Caller caller, Target target, boolean archived) {
        caller.require(Role.ADMIN, "archiving or unarchiving");
        return store.write(tx -> {
            tx.tree().lockForChange();
            Scope scope = target.scope(new Access(tx.tree(), caller));
            boolean changed = tx.tree().setArchived(scope, archived);
            Action action = archived
                    ? target.either(Action.GROUP_ARCHIVED, Action.PROJECT_ARCHIVED)
                    : target.either(Action.GROUP_UNARCHIVED, Action.PROJECT_UNARCHIVED);
            Audit.by(tx, caller).record(action, scope, null, null);
            return ProjectSync.record(
                    tx, EventKind.ARCHIVED, scope, target.path(), tx.tree().projectsIn(scope), changed);
        });
    }

    /** What its projects held stays, as history. */
    public Change delete(Caller caller, Target target) {
        return delete(caller, target, false);
    }

    /**
     * No event from before now brings it back.
     *
     * @param purge whether to erase the history too, also that of what was deleted at this path earlier
     */
    public Change delete(Caller caller, Target target, boolean purge) {
        caller.require(Role.ADMIN, "deleting a group or project");
        return store.write(tx -> new Deletion(tx, caller, target).apply(purge, true));
    }

    /** For a deletion in another system, whose event has a time of its own. */
    public Change deleteAsReported(Caller caller, Target target) {
        caller.require(Role.ADMIN, "deleting a group or project");
        return store.write(tx -> new Deletion(tx, caller, target).apply(false, false));
    }
}
