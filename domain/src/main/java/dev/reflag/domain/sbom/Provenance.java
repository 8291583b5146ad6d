package dev.reflag.domain.sbom;

import org.jspecify.annotations.Nullable;

/**
 * What a file says of where a dependency comes from, and what it is for. A part that it does not say is null.
 *
 * @param registry the host of a registry other than the ecosystem's public one, without credentials
 * @param dev whether only development and tests need it
 */
public record Provenance(
        @Nullable Origin origin,
        @Nullable String registry,
        @Nullable Boolean dev) {
    public static final Provenance UNKNOWN = new Provenance(null, null, null);

    /** Where the bytes are fetched from. */
    public enum Origin {
        REGISTRY,
        GIT,
        URL
    }

    /** Code from git or a URL is not the registry's release, whatever version it declares. */
    public boolean isOutsideRegistry() {
        return origin == Origin.GIT || origin == Origin.URL;
    }
}
