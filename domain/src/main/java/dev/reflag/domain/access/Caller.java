package dev.reflag.domain.access;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.tree.Scope;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The holder of a token.
 *
 * @param groupId the subtree that the holder is confined to; none means the whole instance
 */
public record Caller(String name, Role role, @Nullable Long groupId) {
    public static Caller instanceAdmin(String name) {
        return new Caller(name, Role.ADMIN, null);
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
            throw Refusal.forbidden(action + " needs the " + needed.name().toLowerCase(Locale.ROOT)
                    + " role, and this token has " + role.name().toLowerCase(Locale.ROOT));
        }
    }

    public void requireInstanceAdmin(String action) {
        if (!isInstanceAdmin()) {
            throw Refusal.forbidden(action + " needs an instance-wide admin token");
        }
    }
}
