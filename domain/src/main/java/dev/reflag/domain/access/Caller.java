package dev.reflag.domain.access;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.tree.Scope;
import org.jspecify.annotations.Nullable;

/**
 * Somebody with a role in a part of the tree.
 *
 * @param groupId the subtree that the caller is confined to; none means the whole instance
 */
public record Caller(Actor actor, Role role, @Nullable Long groupId) {
    /** For a service that embeds Reflag, and has checked who is calling. */
    public Caller(String name, Role role, @Nullable Long groupId) {
        this(Actor.embedded(name), role, groupId);
    }

    public static Caller instanceAdmin(Actor actor) {
        return new Caller(actor, Role.ADMIN, null);
    }

    public static Caller instanceAdmin(String name) {
        return new Caller(name, Role.ADMIN, null);
    }

    public String name() {
        return actor.name();
    }

    public Scope scope() {
        return Scope.group(groupId);
    }

    public boolean has(Role needed) {
        return role.compareTo(needed) >= 0;
    }

    public boolean isInstanceAdmin() {
        return role == Role.ADMIN && groupId == null;
    }

    /** @param action completes "… needs the admin role" */
    public void require(Role needed, String action) {
        if (!has(needed)) {
            throw Refusal.forbidden(action + " needs the " + needed.label() + " role, and you have " + role.label());
        }
    }

    public void requireInstanceAdmin(String action) {
        if (!isInstanceAdmin()) {
            throw Refusal.forbidden(action + " needs an instance-wide admin");
        }
    }
}
