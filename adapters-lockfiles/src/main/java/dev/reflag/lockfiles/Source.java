package dev.reflag.lockfiles;

import dev.reflag.domain.sbom.Provenance.Origin;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where a package comes from. Of an address only the host is kept, and so no credential is. */
record Source(Kind kind, @Nullable String registry) {
    static final Source UNKNOWN = new Source(Kind.UNKNOWN, null);
    static final Source REGISTRY = new Source(Kind.REGISTRY, null);
    static final Source GIT = new Source(Kind.GIT, null);
    static final Source URL = new Source(Kind.URL, null);
    static final Source FOLDER = new Source(Kind.FOLDER, null);
    static final Source ARCHIVE = new Source(Kind.ARCHIVE, null);

    private static final Set<String> PUBLIC_REGISTRIES = Set.of(
            "registry.npmjs.org",
            "registry.npmjs.com",
            "registry.yarnpkg.com",
            "pypi.org",
            "pypi.python.org",
            "index.crates.io",
            "rubygems.org",
            "packagist.org",
            "repo.packagist.org");
    private static final List<String> ARCHIVE_ENDINGS = List.of(".tgz", ".tar", ".tar.gz", ".tar.bz2", ".zip", ".whl");

    enum Kind {
        UNKNOWN,
        REGISTRY,
        GIT,
        URL,
        /** In the project, as is an {@link #ARCHIVE}. */
        FOLDER,
        ARCHIVE
    }

    static Source registry(String address) {
        String host = Addresses.host(address);
        return host.isEmpty() || PUBLIC_REGISTRIES.contains(host) ? REGISTRY : new Source(Kind.REGISTRY, host);
    }

    static Source local(String path) {
        String file = Addresses.withoutQuery(path);
        return ARCHIVE_ENDINGS.stream().anyMatch(file::endsWith) ? ARCHIVE : FOLDER;
    }

    /** For a field that holds either the address of a download or a path. */
    static Source download(String location) {
        return Addresses.isRemote(location) ? URL : local(location);
    }

    boolean isLocal() {
        return kind == Kind.FOLDER || kind == Kind.ARCHIVE;
    }

    @Nullable
    Origin origin() {
        return switch (kind) {
            case REGISTRY -> Origin.REGISTRY;
            case GIT -> Origin.GIT;
            case URL -> Origin.URL;
            case UNKNOWN, FOLDER, ARCHIVE -> null;
        };
    }
}
