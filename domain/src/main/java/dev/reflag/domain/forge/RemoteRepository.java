package dev.reflag.domain.forge;

import org.jspecify.annotations.Nullable;

/**
 * A repository, as the forge has it.
 *
 * @param activity text that changes with each push; none where the forge has no such thing
 * @param small whether it is known to be so small that one whole clone costs less than fetching its parts
 */
public record RemoteRepository(
        long id,
        RemoteGroup owner,
        String name,
        @Nullable String defaultBranch,
        boolean archived,
        @Nullable String activity,
        boolean small) {
    public String path() {
        return owner.path() + "/" + name;
    }

    public RemoteRepository in(RemoteGroup group) {
        return new RemoteRepository(id, group, name, defaultBranch, archived, activity, small);
    }
}
