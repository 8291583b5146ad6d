package dev.reflag.messaging.sbom;

import dev.reflag.domain.Refusal;
import dev.reflag.messaging.internal.Coordinates;
import dev.reflag.messaging.internal.JsonCursor;
import java.io.IOException;
import java.util.Locale;

/** The fields of an SPDX 2 JSON document that bear on the inventory. */
final class SpdxJson {
    private static final String DOCUMENT = "SPDXRef-DOCUMENT";
    private static final String FILE_PREFIX = "SPDXRef-File-";
    private static final String SYFT_ROOT_PREFIX = "SPDXRef-DocumentRoot-";
    private static final String TRIVY_PACKAGE_ID = "PkgID: ";
    private static final String TRIVY_LOCK_FILE_PREFIX = "SPDXRef-Application-";

    private final JsonCursor json;
    private final SbomDraft draft;
    private boolean declared;

    SpdxJson(JsonCursor json, SbomDraft draft) {
        this.json = json;
        this.draft = draft;
    }

    boolean isDeclared() {
        return declared;
    }

    /** Reads a top-level field, or leaves it and answers false. A repeated field adds to the earlier one. */
    boolean read(String field) throws IOException {
        switch (field) {
            case "spdxVersion" -> declared |= !json.text().isBlank();
            case "name" -> draft.setDocumentName(json.text());
            case "documentDescribes" -> json.elements(() -> draft.describes(json.text()));
            case "packages" -> json.elements(this::readPackage);
            case "relationships" -> json.elements(this::readRelationship);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void readPackage() throws IOException {
        if (!json.isObject()) {
            throw Refusal.invalid("this is not an SBOM: the package at line " + json.line() + " is no object");
        }
        Component component = new Component();
        String concluded = "";
        String declaredLicense = "";
        while (json.nextField()) {
            switch (json.field()) {
                case "SPDXID" -> component.ref = json.text();
                case "name" -> component.name = json.text();
                case "versionInfo" -> component.version = json.text();
                case "primaryPackagePurpose" -> component.kind = json.text();
                case "licenseConcluded" -> concluded = json.text();
                case "licenseDeclared" -> declaredLicense = json.text();
                case "externalRefs" -> json.elements(() -> readExternalRef(component));
                case "annotations" -> json.textsOf("comment", note -> readTrivyNote(note, component));
                case "attributionTexts" -> json.elements(() -> readTrivyNote(json.text(), component));
                default -> json.skip();
            }
        }
        component.addLicense(concluded);
        if (component.licenses.isEmpty()) {
            component.addLicense(declaredLicense);
        }
        component.lockFile = component.ref.startsWith(TRIVY_LOCK_FILE_PREFIX);
        if (component.ref.startsWith(SYFT_ROOT_PREFIX) && component.isKind("file")) {
            draft.setRoot(component);
        } else {
            draft.add(component);
        }
    }

    private static void readTrivyNote(String note, Component component) {
        if (note.startsWith(TRIVY_PACKAGE_ID)) {
            component.lockedAs = note.substring(TRIVY_PACKAGE_ID.length());
        }
    }

    /** Generators spell the category in several ways, so only the type and the locator count. */
    private void readExternalRef(Component component) throws IOException {
        json.pair("referenceType", "referenceLocator", (type, locator) -> {
            if (type.equalsIgnoreCase("purl") || Coordinates.isPurl(locator)) {
                component.addPurl(locator);
            } else {
                SpdxReferences.read(type, locator.strip()).ifPresent(component::addReference);
            }
        });
    }

    private void readRelationship() throws IOException {
        if (!json.isObject()) {
            json.skip();
            return;
        }
        String element = "";
        String type = "";
        String related = "";
        while (json.nextField()) {
            switch (json.field()) {
                case "spdxElementId" -> element = json.text();
                case "relationshipType" -> type = json.text().toUpperCase(Locale.ROOT);
                case "relatedSpdxElement" -> related = json.text();
                default -> json.skip();
            }
        }
        if (type.equals("DESCRIBES") && element.equals(DOCUMENT)) {
            draft.describes(related);
        } else if (type.equals("DESCRIBED_BY") && related.equals(DOCUMENT)) {
            draft.describes(element);
        } else if (type.equals("DEPENDS_ON") || type.equals("CONTAINS")) {
            link(element, related);
        } else if (type.endsWith("DEPENDENCY_OF") || type.equals("CONTAINED_BY")) {
            link(related, element);
        }
    }

    /** An image's SBOM relates every file to its package, and no path leads through a file. */
    private void link(String parent, String child) {
        if (!child.startsWith(FILE_PREFIX)) {
            draft.graph().addEdge(draft.graph().node(parent), draft.graph().target(child));
        }
    }
}
