package dev.reflag.application.access;

import dev.reflag.application.store.Tree;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.tree.TreePath;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One role that somebody who is signed in can act in. A token has one, and a person may have several.
 *
 * @param home the group that it is confined to
 */
public record Grant(Caller caller, @Nullable TreePath home) {
    /** Tells it from the others of the same person. */
    public String key() {
        return caller.role().label() + "-" + Objects.toString(caller.groupId(), "all");
    }

    /** Such as "write in acme/shop". */
    public String words() {
        return caller.role().label() + " in " + Objects.toString(home, "all groups");
    }

    /** @param path as it was typed, which need not be a valid one */
    public boolean covers(String path) {
        return home == null || (path + "/").startsWith(home + "/");
    }

    /** Whether it allows all that the other does. */
    boolean includes(Grant other) {
        return caller.has(other.caller.role()) && (other.home == null ? home == null : covers(other.home.toString()));
    }

    static Grant of(Tree tree, Caller caller) {
        Long groupId = caller.groupId();
        return new Grant(
                caller,
                groupId == null ? null : tree.group(groupId).orElseThrow().path());
    }
}
