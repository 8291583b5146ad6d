package dev.reflag.application.store;

import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.tree.Scope;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Which advisories meet which package versions. Only {@code Matching} writes them.
 *
 * <p>A new version and an advisory that commit together must not miss each other. So each writer first stores its own
 * rows, then takes its lock here, and only then reads the other side. Whichever gets the lock second sees the first.
 */
public interface Matches {
    /** @param exemptions those that concern the match, and possibly ended ones */
    record Row(Exposures.Hit hit, Set<UUID> exemptions) {}

    /** @param excusedIn the scopes of the exceptions that are in force for it */
    record Label(PackageVersion release, String advisory, Set<Scope> excusedIn) {}

    /** For a transaction that has created versions. Many can hold this at once, until their transactions end. */
    void lockShared();

    /** For one that has changed advisories or exceptions. It keeps all others out until it ends. */
    void lockExclusive();

    /** The versions that this transaction has created since the last call. */
    List<Inventory.StoredVersion> takeNewVersions();

    /** The next versions that some SBOM has named, by id. */
    List<Inventory.StoredVersion> versions(long after, int limit);

    List<Inventory.StoredVersion> versions(Collection<Long> ids);

    /** The versions that these advisories match; with none given, that any does. */
    List<Inventory.StoredVersion> matchedBy(@Nullable Collection<String> advisories);

    List<Row> on(Collection<Long> versionIds);

    /** Removes all the matches of these versions, and then adds the given ones. The time at which each was first made is kept for good. */
    void replace(Collection<Long> versionIds, List<Row> rows);

    /** The matches of these versions that flag. */
    List<Label> labels(Collection<Long> versionIds);

    /** Every match that flags. */
    List<Label> labels();

    /**
     * The versions whose documents may have wrong flags: those named by unsettled changes, and those with an exception
     * that has expired and is not ended yet. A change's versions also count once it has settled, for as long as a move or
     * an upload from before that has not: it could not reach the documents that those are still to move or remove.
     *
     * @param moving whether projects are moving, which adds all with an exception for a group
     */
    List<Inventory.StoredVersion> inFlight(boolean moving);

    /** A number that rises with each change to the flags of existing versions. */
    long revision();

    /** The caller holds the exclusive lock. */
    void raiseRevision();
}
