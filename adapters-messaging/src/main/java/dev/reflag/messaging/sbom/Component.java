package dev.reflag.messaging.sbom;

import dev.reflag.messaging.internal.Excerpt;
import java.util.ArrayList;
import java.util.List;

/** One entry of an SBOM while its fields are being read. Absent fields are empty. */
final class Component {
    private static final int MAX_LICENSES = 20;
    private static final int MAX_LICENSE_LENGTH = 255;

    String ref = "";
    String kind = "";
    String group = "";
    String name = "";
    String version = "";
    String purl = "";

    /** Trivy lists each lock file as a component, between the root and the packages. */
    boolean lockFile;

    final List<String> licenses = new ArrayList<>();

    void addLicense(String text) {
        String license = Excerpt.line(text, MAX_LICENSE_LENGTH);
        boolean saysNothing = license.isEmpty() || license.equals("NOASSERTION") || license.equals("NONE");
        if (!saysNothing && licenses.size() < MAX_LICENSES && !licenses.contains(license)) {
            licenses.add(license);
        }
    }

    void addProperty(String property, String value) {
        lockFile |= property.equals("aquasecurity:trivy:Class") && value.equals("lang-pkgs");
    }

    boolean isKind(String expected) {
        return kind.replace('_', '-').equalsIgnoreCase(expected);
    }
}
