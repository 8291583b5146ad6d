package dev.reflag.messaging.sbom;

import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.sbom.GoSubpath;
import dev.reflag.domain.sbom.Spelling;
import dev.reflag.messaging.internal.Excerpt;
import java.util.List;
import java.util.Objects;

/** Settles by a component's own name what its purl leaves open. Where that fails, both readings are checked. */
final class DeclaredName {
    private DeclaredName() {}

    static List<Spelling> readings(Locator locator, Component component, Warnings warnings) {
        Spelling spelling = locator.spelling();
        List<String> names = spelling.type().equals("npm")
                ? npmNames(Ecosystem.NPM.canonicalName(spelling.name()), component)
                : GoSubpath.of(spelling, Objects.requireNonNullElse(locator.purl(), ""))
                        .map(subpath -> goNames(subpath, spelling.version(), component))
                        .orElse(List.of(spelling.name()));
        if (names.size() > 1) {
            warnings.add("a component may be " + Excerpt.quoted(names.get(0)) + " or " + Excerpt.quoted(names.get(1))
                    + ", which are different packages; it is checked as both");
        }
        return names.stream().map(spelling::withName).toList();
    }

    /**
     * Many generators lower the case of a purl. Others give a package a title for a name, such as jQuery for jquery, so
     * capitals are sure only where the component quotes them from the lock file.
     */
    private static List<String> npmNames(String inPurl, Component component) {
        String quoted = component.lockedAs.substring(0, Math.max(0, component.lockedAs.lastIndexOf('@')));
        if (hasLostCapitals(inPurl, quoted)) {
            return List.of(quoted);
        }
        String declared = Ecosystem.NPM.canonicalName(Component.storable(component.fullName()));
        if (!hasLostCapitals(inPurl, declared)) {
            return List.of(inPurl);
        }
        return component.ref.contains(declared + "@") ? List.of(declared) : List.of(declared, inPurl);
    }

    private static boolean hasLostCapitals(String inPurl, String name) {
        return name.length() == inPurl.length()
                && !name.equals(inPurl)
                && Ecosystem.NPM.foldedName(name).equals(inPurl);
    }

    private static List<String> goNames(GoSubpath subpath, String version, Component component) {
        String declared = component.fullName().strip();
        if (subpath.endsInMajorOf(version) || (subpath.couldBeSyfts() && declared.equalsIgnoreCase(subpath.joined()))) {
            return List.of(subpath.joined());
        }
        return subpath.couldBeSyfts() && !declared.equalsIgnoreCase(subpath.module())
                ? List.of(subpath.module(), subpath.joined())
                : List.of(subpath.module());
    }
}
