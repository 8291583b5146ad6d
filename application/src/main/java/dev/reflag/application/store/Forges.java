package dev.reflag.application.store;

import dev.reflag.domain.forge.Forge;
import dev.reflag.domain.forge.Mirror;
import dev.reflag.domain.forge.Reading;
import dev.reflag.domain.forge.RemoteGroup;
import dev.reflag.domain.tree.Scope;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Connected forges, and which of their groups and repositories stand where. A forge goes with its group. */
public interface Forges {
    /** @param total how many there are, of which these are the first by path */
    record Some<T>(long total, List<T> items) {}

    /** @param groupId the group that stands for it */
    record GroupLink(UUID forgeId, RemoteGroup remote, long groupId) {}

    /** Adds it, or replaces the one with its id. */
    void save(Forge forge);

    /** Its links go with it. Projects and groups stay. */
    void remove(UUID id);

    /** Oldest first. */
    List<Forge> all();

    Optional<Forge> find(UUID id);

    /** Keeps others from changing or removing it until the transaction ends. */
    Optional<Forge> hold(UUID id);

    /** Takes or prolongs the sole right to poll it, unless another holder's is still running. */
    boolean lease(UUID id, UUID holder, Instant until);

    /** Of all forges. A link goes with its group. */
    List<GroupLink> groups();

    /** A forge has one link for each of its ids. */
    void link(GroupLink link);

    void unlink(GroupLink link);

    List<Mirror> mirrors(UUID forgeId);

    /** Holds those that exist until the transaction ends. */
    List<Mirror> holdMirrors(UUID forgeId, Collection<Long> remoteIds);

    Optional<Mirror> mirror(UUID forgeId, long remoteId);

    /** It goes when the project is deleted. */
    Optional<Mirror> mirrorOf(long projectId);

    void save(Mirror mirror);

    void remove(Mirror mirror);

    /** @param state none means any */
    Some<Mirror> page(UUID forgeId, Reading.@Nullable State state, int offset, int limit);

    /** A repository without a project is in the scope if its path is. A state that none has is left out. */
    Map<Reading.State, Long> count(Scope scope, @Nullable UUID forgeId);

    /** The repositories that have unread changes, or whose forge is stale. */
    Some<Mirror> unread(Scope scope, int limit);
}
