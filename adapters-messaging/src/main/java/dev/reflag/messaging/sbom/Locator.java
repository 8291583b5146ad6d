package dev.reflag.messaging.sbom;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Spelling;
import dev.reflag.messaging.internal.Coordinates;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One identity that a component gives itself: by a purl, or else by another notation. */
record Locator(Spelling spelling, @Nullable String purl) {
    /** Those that name a package of a registry, if there are any: the others say where its source code is. */
    static List<Locator> allOf(Component component) {
        List<Locator> all = new ArrayList<>();
        component.purls.forEach(purl -> ofPurl(purl).ifPresent(all::add));
        if (all.stream().noneMatch(Locator::isOfRegistry)) {
            component.references.forEach(reference -> of(reference, null).ifPresent(all::add));
        }
        if (all.isEmpty()) {
            return prefixed(component).flatMap(found -> of(found, null)).or(() -> ofPurl(component.ref)).stream()
                    .toList();
        }
        List<Locator> ofRegistries = all.stream().filter(Locator::isOfRegistry).toList();
        return ofRegistries.isEmpty() ? all : ofRegistries;
    }

    private boolean isOfRegistry() {
        Ecosystem ecosystem = Ecosystem.ofType(spelling.type());
        return ecosystem != Ecosystem.OTHER && ecosystem != Ecosystem.ACTIONS;
    }

    private static Optional<Locator> ofPurl(String purl) {
        return Coordinates.ofPurl(purl).flatMap(found -> of(found, Component.storable(purl)));
    }

    private static Optional<Locator> of(Coordinates found, @Nullable String purl) {
        Spelling spelling =
                new Spelling(found.type(), Component.storable(found.name()), Component.storable(found.version()));
        try {
            PackageId.of(spelling.type(), spelling.name());
            return Optional.of(new Locator(spelling, purl));
        } catch (Refusal unusableName) {
            return Optional.empty();
        }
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
}
