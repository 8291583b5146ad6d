package dev.reflag.lockfiles;

import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Spelling;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the address of a JavaScript package says of its source. */
final class NpmAddress {
    private static final List<String> LOCAL =
            List.of("file:", "link:", "workspace:", "portal:", "root:", "./", "../", "/", "~/");
    private static final List<String> GIT =
            List.of("git+", "git:", "git@", "ssh:", "github:", "gitlab:", "bitbucket:", "gist:");
    private static final Set<String> FORGES =
            Set.of("github.com", "codeload.github.com", "gitlab.com", "bitbucket.org");
    private static final Pattern FORGE_DOWNLOAD = Pattern.compile("\\.(?:tgz|tar\\.gz|zip)$");
    private static final Pattern REGISTRY_TARBALL =
            Pattern.compile("/((?:@[^/]++/)?([^/]++))/-/(?:@[^/]++/)?\\2-(\\d[^/]*)\\.tgz$");

    private NpmAddress() {}

    static boolean isLocal(String address) {
        return Strings.startsWithAny(address, LOCAL);
    }

    static boolean isAddress(String text) {
        return isLocal(text) || Strings.startsWithAny(text, GIT) || text.contains("://");
    }

    /** Sets the source of an entry that has its name and version. A text that is no address leaves it as it is. */
    static void locate(Entry entry, String address) {
        if (Strings.startsWithAny(address, GIT)) {
            entry.source = Source.GIT;
        } else if (isLocal(address)) {
            entry.source = Source.local(address);
        } else if (address.contains("://")) {
            // The bound keeps the searches for one text in another linear in the size of the file.
            entry.source = address.length() > PackageId.MAX_LENGTH ? Source.URL : remote(entry, address);
        }
    }

    private static Source remote(Entry entry, String address) {
        String path = Addresses.decoded(Addresses.withoutQuery(address));
        String file = FileNames.nameOf(entry.name) + "-" + entry.version + ".tgz";
        if (path.endsWith("/" + entry.name + "/-/" + file)) {
            return Source.registry(address);
        }
        Matcher tarball = REGISTRY_TARBALL.matcher(path);
        if (tarball.find()) {
            // The package manager installs what the address gives, whatever the entry declares.
            if (entry.version.isEmpty()) {
                entry.name = tarball.group(1);
                entry.version = tarball.group(3);
            } else if (!entry.name.equals(tarball.group(1)) || !entry.version.equals(tarball.group(3))) {
                entry.fetched = new Spelling("npm", tarball.group(1), tarball.group(3));
            }
            return Source.registry(address);
        }
        if (path.endsWith(".git") || address.contains("#commit")) {
            return Source.GIT;
        }
        if (FORGES.contains(Addresses.host(address)) && !path.contains("/packages/npm/")) {
            return FORGE_DOWNLOAD.matcher(path).find() ? Source.URL : Source.GIT;
        }
        return isOtherRegistryLayout(entry, path) ? Source.registry(address) : Source.URL;
    }

    /** GitHub Packages, JSR, cnpm, Gemfury and others each have a layout of their own below the package's name. */
    private static boolean isOtherRegistryLayout(Entry entry, String path) {
        String below = Strings.after(path, "/" + entry.name + "/");
        return !entry.version.isEmpty()
                && below.contains(entry.version)
                && (path.contains("/~/") || Strings.startsWithAny(below, List.of("-/", "download/", entry.version)));
    }
}
