package dev.reflag.messaging.list;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.messaging.internal.Coordinates;
import dev.reflag.messaging.internal.Excerpt;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A name of a {@link Mention}, checked against its ecosystem.
 *
 * @param assumed whether nothing named that ecosystem
 */
record ListedName(String written, PackageId id, boolean assumed) {
    private static final Pattern NAME = Pattern.compile("@?[\\p{L}\\p{N}_.-][\\p{L}\\p{M}\\p{N}._~+!/:-]*+");
    private static final Pattern VERSION = Pattern.compile("@?[vV]?\\d++(\\.\\d++)++([-+][^/]*+)?\\.?");
    private static final Pattern HOST_AND_PATH = Pattern.compile("[^@/.]++\\.[^/]++/.*");

    /** @throws Refusal with the reason, if no package can have that name */
    static ListedName of(Mention mention, String name, @Nullable String defaultType) {
        if (name.isEmpty()) {
            throw Refusal.invalid("the package name is empty");
        }
        // Only npm has names that start with @.
        boolean scoped = name.startsWith("@") || mention.namespace().startsWith("@");
        String named = mention.type() != null ? mention.type() : scoped ? "npm" : defaultType;
        String type = named != null ? named : mention.pinned() ? "pypi" : "npm";
        String written = Coordinates.writtenName(type, mention.namespace(), name);
        if (!NAME.matcher(written).matches()
                || written.contains(":/")
                || VERSION.matcher(written).matches()) {
            throw Refusal.invalid(Excerpt.quoted(written) + " is not a package name");
        }
        PackageId id = PackageId.of(type, written);
        if (!fitsEcosystem(id, written)) {
            throw Refusal.invalid(Excerpt.quoted(written) + " is not a package name in " + type
                    + "; give the right ecosystem and the full name");
        }
        return new ListedName(written, id, named == null);
    }

    /** The packages that text names even if it is not understood: words such as left-echo or @acme/ui, and those before an @ or ==. */
    static List<PackageId> evidentIn(String text, @Nullable String defaultType) {
        Stream<Mention> distinctive = Prose.words(text)
                .filter(Prose::isDistinctive)
                .map(word -> Mention.named(List.of(Prose.withoutFullStop(word))));
        return Stream.concat(Prose.pins(text).map(pin -> Mention.of(pin.written())), distinctive)
                .flatMap(mention -> idOf(mention, defaultType).stream())
                .toList();
    }

    private static Optional<PackageId> idOf(Mention mention, @Nullable String defaultType) {
        try {
            return Optional.of(of(mention, mention.firstName(), defaultType).id());
        } catch (Refusal noName) {
            return Optional.empty();
        }
    }

    /** A name that its ecosystem cannot have would match nothing, and so pass for good news. */
    private static boolean fitsEcosystem(PackageId id, String written) {
        boolean goModuleAsNpm = id.ecosystem() == Ecosystem.NPM
                && HOST_AND_PATH.matcher(written).matches();
        return id.ecosystem().canHaveName(written) && !goModuleAsNpm;
    }
}
