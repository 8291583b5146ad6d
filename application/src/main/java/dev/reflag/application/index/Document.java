package dev.reflag.application.index;

import dev.reflag.domain.identity.PackageVersion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One occurrence ref as it is searched. It holds no path of a group or project, so a rename writes nothing.
 *
 * @param release canonical, for matching; {@code name} and {@code version} are as the SBOM spells them
 * @param advisories the ids of those that flag it, sorted
 */
public record Document(
        long refId,
        long projectId,
        List<Long> traversalIds,
        boolean archived,
        String ref,
        String source,
        PackageVersion release,
        String name,
        String version,
        @Nullable String purl,
        List<String> licenses,
        List<String> advisories) {
    public boolean malware() {
        return !advisories.isEmpty();
    }

    public Document withAdvisories(List<String> others) {
        return new Document(
                refId, projectId, traversalIds, archived, ref, source, release, name, version, purl, licenses, others);
    }
}
