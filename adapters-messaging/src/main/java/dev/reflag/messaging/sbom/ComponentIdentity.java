package dev.reflag.messaging.sbom;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.messaging.internal.Coordinates;
import dev.reflag.messaging.internal.Excerpt;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Works out which package version a component is. Never fails: an odd component is kept as unmatchable. */
final class ComponentIdentity {
    private static final Set<String> NO_VERSION = Set.of("noassertion", "none", "unknown", "unspecified");
    private static final Set<String> TYPES_WITH_TAGS = Set.of("docker", "oci");
    private static final Pattern PINNED = Pattern.compile("=+\\s*+([^\\s,|]+)|\\[([^,\\]]+)]");
    private static final Pattern WILDCARD = Pattern.compile("\\d+(\\.\\d+)?\\.[xX](\\.[xX])?");
    private static final String RANGE_CHARACTERS = " ,|<>*^$[(";

    private ComponentIdentity() {}

    static Dependency of(Component component, Consumer<String> warnings) {
        String purl = component.purl.strip();
        Optional<Dependency> byPurl = Coordinates.ofPurl(purl).flatMap(found -> dependency(found, component, purl));
        if (byPurl.isPresent()) {
            return byPurl.get();
        }
        if (!purl.isEmpty()) {
            warnings.accept(
                    "component " + Excerpt.quoted(component.name) + " has the invalid purl " + Excerpt.quoted(purl));
        }
        return prefixed(component)
                .flatMap(found -> dependency(found, component, ""))
                .orElseGet(() -> unmatchable(component));
    }

    /** GitHub's export names the packages that it has no purl for {@code maven:group:artifact} or {@code pip:name}. */
    private static Optional<Coordinates> prefixed(Component component) {
        String name = component.name.strip();
        int colon = name.indexOf(':');
        // An image is named python:3.12 too, but has a kind.
        if (!component.kind.isEmpty() && !component.isKind("library")) {
            return Optional.empty();
        }
        if (colon < 1 || !Ecosystem.isKnownAlias(name.substring(0, colon))) {
            return Optional.empty();
        }
        return Optional.of(
                new Coordinates(Ecosystem.purlTypeOf(name.substring(0, colon)), name.substring(colon + 1), ""));
    }

    private static Optional<Dependency> dependency(Coordinates found, Component component, String purl) {
        String name = storable(found.name());
        String version = exactVersion(found.type(), found.version());
        if (version.isEmpty()) {
            version = exactVersion(found.type(), component.version);
        }
        try {
            PackageId id = PackageId.of(found.type(), name);
            return Optional.of(new Dependency(
                    id, name, version, purl.isEmpty() ? null : storable(purl), component.licenses, List.of()));
        } catch (Refusal unusableName) {
            return Optional.empty();
        }
    }

    private static Dependency unmatchable(Component component) {
        String name = storable(component.group.isBlank() ? component.name : component.group + "/" + component.name);
        if (name.isBlank()) {
            name = storable(component.purl.isBlank() ? component.ref : component.purl);
        }
        if (name.isBlank()) {
            name = "(unnamed)";
        }
        String version = storable(component.version);
        PackageId id = new PackageId(PackageId.UNKNOWN_TYPE, name);
        return new Dependency(id, name, isPlaceholder(version) ? "" : version, null, component.licenses, List.of());
    }

    /** Empty for a range or a placeholder: neither says which release is installed. */
    private static String exactVersion(String type, String written) {
        String version = storable(written);
        if (version.startsWith("=") || version.startsWith("[")) {
            Matcher pinned = PINNED.matcher(version);
            version = pinned.matches() ? Objects.requireNonNullElse(pinned.group(1), pinned.group(2)) : "";
        }
        int peers = version.indexOf('(');
        if (type.equals("npm") && peers > 0) {
            version = version.substring(0, peers);
        }
        boolean moving = version.equalsIgnoreCase("latest") && !TYPES_WITH_TAGS.contains(type);
        return moving || isPlaceholder(version) || isRange(version) ? "" : version;
    }

    private static boolean isPlaceholder(String version) {
        return NO_VERSION.contains(version.toLowerCase(Locale.ROOT));
    }

    private static boolean isRange(String version) {
        for (int i = 0; i < version.length(); i++) {
            if (RANGE_CHARACTERS.indexOf(version.charAt(i)) >= 0) {
                return true;
            }
        }
        return version.startsWith("~")
                || version.startsWith("!")
                || version.endsWith(".+")
                || WILDCARD.matcher(version).matches();
    }

    private static String storable(String text) {
        return Excerpt.line(text, PackageId.MAX_LENGTH);
    }
}
