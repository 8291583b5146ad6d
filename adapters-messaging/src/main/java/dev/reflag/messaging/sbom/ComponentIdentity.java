package dev.reflag.messaging.sbom;

import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.InstalledVersion;
import dev.reflag.domain.sbom.Spelling;
import dev.reflag.messaging.internal.Excerpt;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Works out which package versions a component is. Never fails: an odd component is kept as unmatchable. */
final class ComponentIdentity {
    private final Component component;
    private final Warnings warnings;

    ComponentIdentity(Component component, Warnings warnings) {
        this.component = component;
        this.warnings = warnings;
    }

    /** None for a package of the project's own; several if the component gives several identities. */
    List<Dependency> dependencies() {
        List<Locator> locators = Locator.allOf(component);
        if (!component.purls.isEmpty() && locators.stream().allMatch(locator -> locator.purl() == null)) {
            warnings.add("component " + Excerpt.quoted(component.name) + " has the invalid purl "
                    + Excerpt.quoted(component.purl()));
        }
        if (component.workspace) {
            return List.of();
        }
        if (locators.isEmpty()) {
            return List.of(unmatchable());
        }
        List<Dependency> dependencies = new ArrayList<>();
        for (Locator locator : locators) {
            for (Spelling written : DeclaredName.readings(locator, component, warnings)) {
                repaired(written).ifPresent(spelling -> dependencies.add(dependency(spelling, locator)));
            }
        }
        return dependencies;
    }

    /** The purl's version wins, unless it is of no use, or the component's reveals that the name is an alias. */
    private Optional<Spelling> repaired(Spelling written) {
        String declared = Component.storable(component.version);
        Optional<Spelling> repaired = written.repaired()
                .flatMap(spelling -> spelling.version().isEmpty() || declared.startsWith("npm:")
                        ? spelling.withVersion(declared).repaired()
                        : Optional.of(spelling));
        String version = written.version().isEmpty() ? declared : written.version();
        repaired.filter(spelling -> spelling.version().isEmpty() && !version.isEmpty())
                .ifPresent(spelling -> warnings.addUnusableVersion(spelling.name(), version));
        return repaired;
    }

    private Dependency dependency(Spelling spelling, Locator locator) {
        Dependency dependency = spelling.dependency(locator.purl(), component.licenses);
        if (!dependency.id().matchable()) {
            warnings.add("no " + spelling.type() + " package can have the name " + Excerpt.quoted(spelling.name())
                    + ", so it is counted as unmatchable");
        }
        return dependency;
    }

    Dependency unmatchable() {
        String name = Component.storable(component.fullName());
        if (name.isBlank()) {
            name = Component.storable(component.purls.isEmpty() ? component.ref : component.purl());
        }
        if (name.isBlank()) {
            name = "(unnamed)";
        }
        String written = Component.storable(component.version);
        String version = InstalledVersion.isPlaceholder(written) ? "" : written;
        return new Dependency(
                new PackageId(PackageId.UNKNOWN_TYPE, name), name, version, null, component.licenses, List.of());
    }
}
