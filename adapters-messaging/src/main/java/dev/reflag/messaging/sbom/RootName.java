package dev.reflag.messaging.sbom;

import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.messaging.internal.Excerpt;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Names what an SBOM describes, leaving out all that changes from one build to the next. */
final class RootName {
    private static final int MAX_WRITTEN_LENGTH = 1_000;
    private static final Set<String> PLACEHOLDERS = Set.of(
            "",
            "-",
            "noassertion",
            "none",
            "null",
            "undefined",
            "unknown",
            "unspecified",
            "unnamed",
            "(unnamed)",
            "root",
            "sbom",
            "spdx",
            "document",
            "command-line-arguments");
    /** In these the purl adds only a generator's filler, or a supplier, to the name. */
    private static final Set<String> FILLER_TYPES = Set.of("swid", "generic", "application", "container");

    private static final Pattern DIGEST = Pattern.compile("(?:^|@)sha\\d++:.*+");
    private static final Pattern TAG = Pattern.compile(":[^/:]*+$");
    private static final Pattern DOCKER_HUB = Pattern.compile("^(?:index\\.)?docker\\.io/(?:library/)?");
    private static final Pattern URL_FRAME = Pattern.compile("^[a-z+]++://(?:[^/]*@)?|(?:\\.git)?/?(?:[?#].*+)?$");
    private static final Pattern GO_MAJOR_VERSION = Pattern.compile("/v\\d++$");
    private static final Pattern ARCHIVE = Pattern.compile(".*\\.(?:tar|tgz|gz|sif)");
    /** A version, or a commit, at the end of a name or before a file's extension: {@code api-1.2.0-rc1.jar}. */
    private static final Pattern VERSION = Pattern.compile("(?<=.)(?:[-_ @:]v?\\d++\\.\\d[^/]*?|[-_ @:](?=[a-f]*+\\d)"
            + "[0-9a-f]{7,}+[0-9a-f-]*+|[@:]latest)(?=(?:\\.(?:[jwe]ar|tar|t?gz|zip|whl|exe|json))*+$)");

    private RootName() {}

    static Optional<String> of(Dependency root, boolean image) {
        String name = Excerpt.line(root.name(), MAX_WRITTEN_LENGTH);
        String type = root.id().type();
        if (image || type.equals("oci") || type.equals("docker")) {
            return ofImage(name);
        }
        if (!root.id().matchable()) {
            return ofText(name);
        }
        if (FILLER_TYPES.contains(type)) {
            return ofText(name.substring(name.lastIndexOf('/') + 1));
        }
        return usable(type.equals("golang") ? GO_MAJOR_VERSION.matcher(name).replaceFirst("") : name);
    }

    /** A name without a purl: a product, a repository's address, or the path that was scanned. */
    static Optional<String> ofText(String written) {
        String text = DIGEST.matcher(Excerpt.line(written, MAX_WRITTEN_LENGTH)).replaceFirst("");
        String name = text.contains("://") ? URL_FRAME.matcher(text).replaceAll("") : ScannedPath.stablePart(text);
        return usable(VERSION.matcher(name).replaceFirst(""));
    }

    private static Optional<String> ofImage(String reference) {
        if (ScannedPath.isAbsolute(reference) || ARCHIVE.matcher(reference).matches()) {
            return ofText(reference);
        }
        String name = TAG.matcher(DIGEST.matcher(reference).replaceFirst("")).replaceFirst("");
        return usable(DOCKER_HUB.matcher(name).replaceFirst(""));
    }

    static Optional<String> usable(String name) {
        return PLACEHOLDERS.contains(name.toLowerCase(Locale.ROOT)) || ScannedPath.isRandom(name)
                ? Optional.empty()
                : Optional.of(Excerpt.line(name, Sbom.MAX_ROOT_LENGTH));
    }
}
