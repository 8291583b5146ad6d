package dev.reflag.messaging.sbom;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.messaging.internal.Coordinates;
import dev.reflag.messaging.internal.Excerpt;
import java.util.ArrayList;
import java.util.List;

/** One entry of an SBOM while its fields are being read. Absent fields are empty. */
final class Component {
    private static final int MAX_IDENTITIES = 100;
    private static final int MAX_LICENSES = 20;
    private static final int MAX_LICENSE_LENGTH = 255;

    String ref = "";
    String kind = "";
    String group = "";
    String name = "";
    String version = "";

    /** {@code name@version} as the lock file has it. Trivy lowers the case of all other fields. */
    String lockedAs = "";

    /** A package of the project's own. */
    boolean workspace;

    /** Trivy lists each lock file as a component, between the root and the packages. */
    boolean lockFile;

    final List<String> licenses = new ArrayList<>();
    final List<String> purls = new ArrayList<>();

    /** What the component is called in a package manager's own notation. */
    final List<Coordinates> references = new ArrayList<>();

    static String storable(String text) {
        return Excerpt.line(text, PackageId.MAX_LENGTH);
    }

    String fullName() {
        return group.isBlank() ? name : group + "/" + name;
    }

    /** The first one. */
    String purl() {
        return purls.isEmpty() ? "" : purls.get(0);
    }

    void addPurl(String purl) {
        if (!purl.isBlank() && !purls.contains(purl.strip())) {
            requireRoom();
            purls.add(purl.strip());
        }
    }

    void addReference(Coordinates reference) {
        requireRoom();
        references.add(reference);
    }

    void addLicense(String text) {
        String license = Excerpt.line(text, MAX_LICENSE_LENGTH);
        boolean saysNothing = license.isEmpty() || license.equals("NOASSERTION") || license.equals("NONE");
        if (!saysNothing && licenses.size() < MAX_LICENSES && !licenses.contains(license)) {
            licenses.add(license);
        }
    }

    void addProperty(String property, String value) {
        lockFile |= property.equals("aquasecurity:trivy:Class") && value.equals("lang-pkgs");
        // cdxgen's other mark, internal:is_workspace, goes by the name alone, which a published package may share.
        workspace |= property.equals("cdx:npm:isWorkspace") && value.equals("true");
        if (property.equals("aquasecurity:trivy:PkgID")) {
            lockedAs = value;
        }
    }

    boolean isKind(String expected) {
        return kind.replace('_', '-').equalsIgnoreCase(expected);
    }

    private void requireRoom() {
        if (purls.size() + references.size() == MAX_IDENTITIES) {
            throw Refusal.tooLarge("a component has more than the limit of " + MAX_IDENTITIES + " purls");
        }
    }
}
