package dev.reflag.messaging.sbom;

import dev.reflag.messaging.internal.Coordinates;
import java.util.Locale;
import java.util.Optional;

/** The package managers' own notations, which SPDX 2 allows in place of a purl. */
final class SpdxReferences {
    private SpdxReferences() {}

    /** @param type a name, or a URI that ends in one */
    static Optional<Coordinates> read(String type, String locator) {
        return switch (type.substring(type.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT)) {
            case "npm" -> Optional.of(split("npm", locator, locator.indexOf('@', 1)));
            case "nuget" -> Optional.of(split("nuget", locator, locator.indexOf('/')));
            case "maven-central", "maven_central" ->
                Optional.of(split("maven", locator, locator.indexOf(':', locator.indexOf(':') + 1)));
            default -> Optional.empty();
        };
    }

    private static Coordinates split(String type, String locator, int separator) {
        return separator < 0
                ? new Coordinates(type, locator, "")
                : new Coordinates(type, locator.substring(0, separator), locator.substring(separator + 1));
    }
}
