package dev.reflag.application.store;

import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Form;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.upload.Moment;
import dev.reflag.domain.upload.Position;
import dev.reflag.domain.upload.Subject;
import dev.reflag.domain.verdict.Source;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What each project depends on, and what it used to. */
public interface Inventory {
    /**
     * The latest SBOM for one project, ref and source.
     *
     * @param seen when it was last uploaded
     * @param ecosystems how many components it has of each purl type
     * @param scanned whether a scan has found its file in the repository
     * @param changeId the last change that wrote its refs
     */
    record Snapshot(
            long id,
            long projectId,
            String ref,
            String source,
            Subject subject,
            Position position,
            Instant seen,
            Map<String, Integer> ecosystems,
            Form form,
            boolean scanned,
            UUID changeId) {
        public @Nullable String commit() {
            return position.moment().commit();
        }

        public int components() {
            return asSource().components();
        }

        public int unmatchable() {
            return asSource().unmatchable();
        }

        public Source asSource() {
            return new Source(source, seen, ecosystems, form);
        }
    }

    /**
     * @param file the path that the SBOM was read from
     * @param changeId recorded if the upload writes any ref
     */
    record Upload(
            Project project,
            String ref,
            String source,
            Position.Claim claim,
            Sbom sbom,
            @Nullable String file,
            UUID changeId) {
        public Upload(Project project, String ref, String source, @Nullable String commit, Sbom sbom, UUID changeId) {
            this(project, ref, source, new Position.Claim(commit, null, false), sbom, null, changeId);
        }

        public @Nullable String commit() {
            return claim.commit();
        }

        public Subject subject() {
            return new Subject(sbom.root(), file);
        }
    }

    /**
     * @param touchedRefs the refs that were added, removed or given other licences, path or spelling
     * @param earlierChange the change that wrote this snapshot's refs before
     */
    record Replacement(
            int added,
            int removed,
            List<Long> touchedRefs,
            @Nullable UUID earlierChange) {}

    /** @param versionId that of its {@link StoredVersion} */
    record Held(long refId, long versionId, Dependency dependency) {}

    /** A package version that some SBOM has named. */
    record StoredVersion(long id, PackageVersion release) {}

    /**
     * Replaces the snapshot's dependencies, after any other writer of the same project. Those that leave go to the
     * history; one that comes back gets a new ref id. An unchanged SBOM writes only the snapshot. Times follow
     * {@link Position#next}. The caller holds the tree still.
     */
    Replacement replace(Upload upload);

    /**
     * Puts an upload that came too late into the history: each of its versions as an interval from {@code at} until
     * the source's next known state. One that this next state brought in starts earlier instead. It leaves out those
     * with an interval that covers the time or starts or ends at the commit, so a repeat adds nothing. Returns how
     * many intervals it added.
     */
    int recordPast(Upload upload, Instant at, Moment next);

    /** Waits for the project's other writers, and keeps them out until the transaction ends. */
    void hold(Project project);

    /** Moves the snapshots' refs to the history, deletes the snapshots, and returns the ids of the refs. */
    List<Long> remove(Project project, String ref, @Nullable String source);

    Optional<Snapshot> snapshot(Project project, String ref, String source);

    /** By project id, ref and source. */
    List<Snapshot> snapshots(Collection<Long> projectIds);

    /** The next refs of the snapshot, by id, which is the order in which they were added. */
    List<Held> dependencies(long snapshotId, long afterRef, int limit);

    List<StoredVersion> versionsOf(Collection<PackageId> packages);

    /**
     * Gives at most {@code limit} occurrences the traversal ids that their project has now, skipping those that are
     * right, and returns how many. The caller holds the tree still.
     */
    int alignOccurrences(Collection<Long> projectIds, int limit);

    /** How many occurrences have wrong traversal ids, for each of these projects that has any. */
    Map<Long, Long> misplacedOccurrences(Collection<Long> projectIds);

    /**
     * Works off about {@code limit} rows of deleted projects that no unfinished change names. The refs of a project
     * that {@link DeletedProjects} keeps go to the history; any other is erased. False if none was left.
     */
    boolean purgeDeleted(int limit);

    /** Erases at most {@code limit} intervals that ended before the given time, and returns how many. */
    int purgeHistory(Instant before, int limit);
}
