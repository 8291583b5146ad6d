package dev.reflag.application.forges;

import dev.reflag.domain.forge.RemoteGroup;
import dev.reflag.domain.forge.RemoteRepository;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One forge's API, with one secret. Threads can share it. Each method throws {@link ForgeFailure} unless it has a whole answer. */
public interface ForgeClient {
    /** @param groups may lack those that own repositories */
    record Listing(List<RemoteGroup> groups, List<RemoteRepository> repositories) {}

    /** Tries the secret, and gives the id by which the root is found from now on. */
    @Nullable
    Long connect();

    /** Pages can shift while they are read, so it may miss what exists. */
    Listing list();

    /** By its id, wherever it is now. Empty if it is gone, or hidden from this token. */
    Optional<RemoteRepository> find(RemoteRepository known);

    Optional<RemoteGroup> find(RemoteGroup known);

    /**
     * Tells of a group's path whether the token would see any repository or group in it. Forges answer alike for what is deleted and what
     * is hidden, and only this tells them apart.
     */
    Predicate<String> seesAllIn(Listing listing);

    /** On the forge's own host. */
    Clones.Remote remote(RemoteRepository repository);
}
