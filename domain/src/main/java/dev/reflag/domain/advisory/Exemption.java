package dev.reflag.domain.advisory;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.tree.Scope;
import java.time.Instant;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What users call an exception: a decision that a match is no malware, within a scope and for a time. Each of
 * {@code advisory}, {@code packageId} and {@code version} that is given has to hold for it to apply.
 *
 * @param packageId one package, or a family as {@link PackagePattern} reads it
 * @param version canonical; none, like {@code *}, means every version
 * @param ended when it was revoked, or found expired
 */
public record Exemption(
        UUID id,
        Scope scope,
        @Nullable String advisory,
        @Nullable PackageId packageId,
        @Nullable String version,
        String reason,
        String author,
        Instant created,
        Instant expires,
        @Nullable Instant ended) {
    public Exemption {
        version = "*".equals(version) ? null : version;
        if (advisory == null && packageId == null) {
            throw Refusal.invalid("an exception names an advisory, a package or both");
        }
        if (version != null && packageId == null) {
            throw Refusal.invalid("an exception for one version also names the package");
        }
    }

    public boolean concerns(PackageId id) {
        return packageId == null || new PackagePattern(packageId).covers(id);
    }

    public boolean concerns(PackageVersion release) {
        return concerns(release.id()) && (version == null || release.isRelease(version));
    }

    public boolean isInForce(Instant now) {
        return ended == null && expires.isAfter(now);
    }

    /** Whether it is about this match. One for an advisory is about all its aliases. It counts within its scope and time. */
    public boolean concerns(Family advisories, PackageVersion release) {
        return (advisory == null || advisories.isCalled(advisory)) && concerns(release);
    }

    /** Whether the other says the same, whoever made it and when. */
    public boolean repeats(Exemption other) {
        return scope.equals(other.scope)
                && Objects.equals(advisory, other.advisory)
                && Objects.equals(packageId, other.packageId)
                && Objects.equals(version, other.version)
                && reason.equals(other.reason)
                && expires.toEpochMilli() == other.expires.toEpochMilli();
    }
}
