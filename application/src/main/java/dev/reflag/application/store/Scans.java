package dev.reflag.application.store;

import dev.reflag.domain.history.Scan;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.upload.Moment;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What has been read from repositories. A writer holds the project. */
public interface Scans {
    /**
     * A stay, current or past.
     *
     * @param removed none while it is current
     * @param scanned whether a scan has written it to the history
     */
    record Row(
            long id,
            String ref,
            long versionId,
            Moment first,
            @Nullable Moment removed,
            boolean scanned) {}

    /** @param id that of the row which it replaces */
    record Past(
            @Nullable Long id,
            String ref,
            long versionId,
            Dependency dependency,
            Moment first,
            Moment last,
            Moment removed) {}

    /**
     * @param erased rows of the history
     * @param starts another start for each of these rows, current or past
     */
    record Edits(Set<Long> erased, List<Past> written, Map<Long, Moment> starts) {}

    List<Scan.Branch> branches(long projectId);

    void setBranches(long projectId, List<Scan.Branch> read, Collection<String> forgotten);

    /** Finds or creates the versions. */
    Map<PackageVersion, Long> versionIds(List<Dependency> dependencies);

    /** @param refs none means all */
    List<Row> rows(long projectId, String source, @Nullable Set<String> refs, Collection<Long> versionIds);

    void edit(long projectId, String source, Edits edits);

    /** Marks the snapshots as scanned, as read just now, and as being at this commit. */
    void place(Collection<Long> snapshotIds, Moment commit);

    /** Erases the ref's past stays that the other ref has too: from the same commit, and for at least as long. */
    void dropInherited(long projectId, String ref, String otherRef);

    /** One that begins at the same commit as a stored one replaces it. */
    void addGaps(long projectId, List<Scan.Gap> gaps);

    /** Newest first. */
    List<Scan.Gap> gaps(long projectId);

    /** The time of the project's first upload. */
    Optional<Instant> uploadsSince(long projectId);

    /** The time before which the retention has erased some of the project's history. */
    Optional<Instant> keptFrom(long projectId);

    /**
     * The paths, in order, of the projects of which neither an upload nor a scan of the default ref reaches back so far, or whose history of
     * that time has been erased.
     *
     * @param time none means their first commit
     */
    List<String> knownOnlyAfter(Scope scope, @Nullable Instant time);

    /** The paths, in order, of the projects with a gap that overlaps the time. An end that is none is open. */
    List<String> withGaps(Scope scope, @Nullable Instant from, @Nullable Instant to);
}
