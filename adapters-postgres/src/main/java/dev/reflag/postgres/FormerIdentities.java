package dev.reflag.postgres;

import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.GoSubpath;
import dev.reflag.domain.sbom.Spelling;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what format 1 stored of a package by today's rules. */
final class FormerIdentities {
    /** An alias of a range, or a workspace. Format 1 took those for missing versions, and only the purl still has them. */
    private static final Pattern NPM_PROTOCOL = Pattern.compile("@((?:npm|workspace):[^?#]*+)");

    private FormerIdentities() {}

    /** The package of an advisory or an exception. */
    static PackageId of(PackageId former) {
        Spelling spelling = new Spelling(Ecosystem.purlTypeOf(former.type()), former.name(), "");
        return PackageId.of(
                spelling.type(), spelling.repaired().orElse(spelling).name());
    }

    /**
     * @param stored the ref's name and version, as its SBOM spelled them
     * @param advised whether an advisory names its package, which then exists, however odd its name
     * @return empty for a package of the project's own
     */
    static Optional<Dependency> ofRef(Spelling stored, @Nullable String purl, boolean advised) {
        return asInPurl(stored, Objects.requireNonNullElse(purl, ""))
                .repaired()
                .map(spelling -> advised
                        ? new Dependency(
                                PackageId.of(spelling.type(), spelling.name()),
                                spelling.name(),
                                spelling.version(),
                                purl,
                                List.of(),
                                List.of())
                        : spelling.dependency(purl, List.of()));
    }

    private static Spelling asInPurl(Spelling stored, String purl) {
        Spelling spelling = new Spelling(Ecosystem.purlTypeOf(stored.type()), stored.name(), stored.version());
        if (spelling.type().equals("npm") && spelling.version().isEmpty()) {
            Matcher protocol = NPM_PROTOCOL.matcher(
                    purl.replace("%3A", ":").replace("%40", "@").replace("%2F", "/"));
            return protocol.find() ? spelling.withVersion(protocol.group(1)) : spelling;
        }
        // The component's own name, which would settle it, was not stored.
        return GoSubpath.of(spelling, purl)
                .filter(subpath -> subpath.couldBeSyfts() || subpath.endsInMajorOf(spelling.version()))
                .map(subpath -> spelling.withName(subpath.joined()))
                .orElse(spelling);
    }
}
