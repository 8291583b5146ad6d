package dev.reflag.application.index;

import dev.reflag.domain.Text;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageId;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a search asks of a dependency, wherever it is. Every one that is given has to hold.
 *
 * @param ecosystem a purl type
 * @param name a whole name, in any spelling that the document's own ecosystem takes as the same
 * @param part some of a name, as written or in any spelling that the document's own ecosystem takes as the same, in any
 *     letter case; no character in it is special
 * @param version in any spelling that the document's own ecosystem takes as the same; or {@link #NO_VERSION}
 * @param license one of the document's licences, or an id within one that is an expression, in any letter case
 * @param flags further conditions on the flags, which the index cannot decide alone
 */
public record Filters(
        @Nullable String ref,
        @Nullable String source,
        @Nullable String ecosystem,
        @Nullable String name,
        @Nullable String part,
        @Nullable String version,
        @Nullable String license,
        @Nullable Boolean malware,
        @Nullable String advisory,
        List<FlagFilter> flags) {
    /** Finds the dependencies that have no version. A file's version of this spelling counts as missing. */
    public static final String NO_VERSION = "none";

    public static final Filters NONE = new Filters(null, null, null, null, null, null, null, null, null);

    public Filters {
        Stream.of(ref, source, ecosystem, name, part, version, license, advisory)
                .filter(Objects::nonNull)
                .forEach(term -> Text.identifier("a search term", term, PackageId.MAX_LENGTH));
        ecosystem = ecosystem == null ? null : Ecosystem.purlTypeOf(ecosystem);
    }

    public Filters(
            @Nullable String ref,
            @Nullable String source,
            @Nullable String ecosystem,
            @Nullable String name,
            @Nullable String part,
            @Nullable String version,
            @Nullable String license,
            @Nullable Boolean malware,
            @Nullable String advisory) {
        this(ref, source, ecosystem, name, part, version, license, malware, advisory, List.of());
    }

    /** With these conditions in the place of all that it asks about flags. */
    public Filters withFlags(List<FlagFilter> conditions) {
        return new Filters(ref, source, ecosystem, name, part, version, license, null, null, conditions);
    }

    /** The version as documents have it. */
    public @Nullable String storedVersion() {
        return NO_VERSION.equals(version) ? "" : version;
    }
}
