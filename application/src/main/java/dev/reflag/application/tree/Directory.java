package dev.reflag.application.tree;

import dev.reflag.application.access.Access;
import dev.reflag.application.store.Store;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.TreePath;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads the part of the tree that a caller may see. */
public final class Directory {
    private final Store store;

    public Directory(Store store) {
        this.store = store;
    }

    /** The group and all below it, by path; without one, all of the caller's. */
    public List<Group> groups(Caller caller, @Nullable TreePath group) {
        return store.read(tx -> tx.tree().groups(new Access(tx.tree(), caller).scope(group, null)));
    }

    /** The projects in the group and below it, by path; without one, all of the caller's. */
    public List<Project> projects(Caller caller, @Nullable TreePath group) {
        return store.read(tx -> tx.tree().projectsIn(new Access(tx.tree(), caller).scope(group, null)));
    }

    public Project project(Caller caller, TreePath path) {
        return store.read(tx -> new Access(tx.tree(), caller).project(path));
    }

    public Optional<Project> project(Caller caller, UUID uuid) {
        return store.read(tx -> tx.tree().project(uuid)).filter(caller.scope()::covers);
    }

    /** The project that an upload to the path would reach, if it exists: the one there, or one that moved away. */
    public Optional<Project> uploadTarget(Caller caller, TreePath path) {
        return store.read(tx -> tx.tree().project(path).or(() -> tx.tree().formerlyAt(path)))
                .filter(caller.scope()::covers);
    }

    /** The group that the caller is confined to. */
    public Optional<Group> home(Caller caller) {
        Long groupId = caller.groupId();
        return groupId == null ? Optional.empty() : store.read(tx -> tx.tree().group(groupId));
    }
}
