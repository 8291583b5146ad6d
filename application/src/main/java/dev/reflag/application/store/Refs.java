package dev.reflag.application.store;

import dev.reflag.application.work.Task;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Provenance;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads occurrence refs, each of which is one search document. Their ids are positive and never used twice. */
public interface Refs {
    /** What a document needs from the inventory. */
    record Row(
            long id,
            long projectId,
            String ref,
            String source,
            long versionId,
            PackageVersion release,
            String name,
            String version,
            @Nullable String purl,
            List<String> licenses) {}

    /** A ref, and the version or snapshot that it was reached through. */
    record Owned(long ownerId, long refId) {}

    /** Those that exist, in no order. Refs of deleted projects are among them until they are purged. */
    List<Row> load(List<Long> ids);

    /** The next ref ids, ascending. */
    List<Long> ids(long after, int limit);

    /** The refs that the walk reaches next, by owner and then by id. */
    List<Owned> walk(Task.WalkRefs walk, int limit);

    /** How many refs each of these versions has, for those that have any. */
    Map<Long, Long> countByVersion(Collection<Long> versionIds);

    /** What a search shows of a ref, and its document does not hold. */
    record Details(List<String> path, Provenance provenance) {
        public static final Details NONE = new Details(List.of(), Provenance.UNKNOWN);
    }

    /** For each of these refs that exists. */
    Map<Long, Details> details(Collection<Long> ids);

    /** No less than the {@link Dependency#width()} of any that was ever stored, in the history too. */
    long widestRow();

    /** About the most bytes of text that {@link #load} gives for one of these refs. */
    long widestOf(List<Long> ids);
}
