package dev.reflag.domain.verdict;

import dev.reflag.domain.identity.PackageId;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What Reflag knows of advisories at one moment.
 *
 * @param anyAdvisory whether one is in force, or was until its withdrawal
 * @param lastImports for each purl type, when an import or event last held a record of it. Vendors' lists do not count
 * @param importsLast how long that covers the ecosystem
 */
public record Knowledge(
        Instant now, boolean anyAdvisory, @Nullable Feed feed, Map<String, Instant> lastImports, Duration importsLast) {
    /** The purl types for which malware advisories are published. */
    public static final Set<String> WATCHED = Set.of(
            "npm", "pypi", "maven", "golang", "cargo", "gem", "nuget", "composer", "githubactions", "vscode-extension");

    /**
     * The followed feed.
     *
     * @param checked its last poll that succeeded
     */
    public record Feed(
            boolean stale,
            @Nullable Instant checked,
            @Nullable Instant newestRecord,
            Set<String> ecosystems) {}

    /** Whether finding no advisory for a package of this purl type means anything. */
    public boolean covers(String type) {
        Instant imported = lastImports.get(type);
        boolean followed = feed != null && !feed.stale() && feed.ecosystems().contains(type);
        return !type.equals(PackageId.UNKNOWN_TYPE)
                && (followed
                        || (imported != null && Duration.between(imported, now).compareTo(importsLast) < 0));
    }
}
