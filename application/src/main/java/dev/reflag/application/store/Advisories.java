package dev.reflag.application.store;

import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.Family;
import dev.reflag.domain.identity.PackageId;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The advisories, each in its latest revision, and how they got there. */
public interface Advisories {
    /** @param changeId the last change that wrote it */
    record Stored(Advisory advisory, UUID changeId) {}

    /** What one advisory flags in one package. */
    record Flag(String advisory, AffectedPackage affected) {
        public static List<Flag> allOf(Advisory advisory) {
            return advisory.flagging().stream()
                    .map(affected -> new Flag(advisory.id(), affected))
                    .toList();
        }
    }

    /** @param age lower for one that was stored earlier. A revision keeps it */
    record Named(long age, Family.Member member) {}

    /** A new state of an advisory. */
    record Revision(Advisory advisory, Step step) {}

    /** What a revision did. An edit changes no flag. */
    enum Step {
        RECEIVED,
        CHANGED,
        EDITED,
        WITHDRAWN,
        REINSTATED
    }

    /** @param refs how many gained or lost the flag; 0 until the change has been handled */
    record TimelineEntry(Instant at, Step step, UUID changeId, long refs) {}

    /** Serialises writers until the transaction ends, so that no two diffs start from the same state. */
    void lockForChange();

    /** Those that exist, in no order. */
    List<Stored> find(Collection<String> ids);

    /** Those that have one of these as their id or an alias. The names are as {@link Advisory#keyOf} writes them. */
    List<Named> named(Collection<String> names);

    /** Those in force although their stated withdrawal has come, and those withdrawn as of a time still to come. */
    List<String> withdrawalsDue(Instant now);

    MalwareMarks marks();

    /** Advisories whose id or an alias contains the text in any letter case, those stored last coming first. */
    List<Advisory> list(String text, int offset, int limit);

    /** Each advisory appears at most once. Its step is {@code RECEIVED} exactly if it is not stored yet. */
    void save(List<Revision> revisions, UUID changeId);

    /** Whether any is in force, or was until its withdrawal. One that arrived withdrawn has never flagged anything. */
    boolean anyEverInForce();

    /** What the advisories that are not withdrawn say of these packages. */
    List<Flag> flagsOn(Collection<PackageId> packages);

    /** Adds to the number of refs that the change touched for each advisory. */
    void recordImpact(UUID changeId, Map<String, Long> refsByAdvisory);

    /** Oldest first. */
    List<TimelineEntry> timeline(String id);
}
