package dev.reflag.messaging.sbom;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.sbom.DependencyGraph;
import dev.reflag.messaging.internal.JsonCursor;
import java.io.IOException;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** The fields of a CycloneDX JSON document that bear on the inventory. */
final class CycloneDxJson {
    private final JsonCursor json;
    private final SbomDraft draft;
    private boolean declared;
    private boolean hasSpecVersion;
    private boolean hasComponents;

    CycloneDxJson(JsonCursor json, SbomDraft draft) {
        this.json = json;
        this.draft = draft;
    }

    boolean isDeclared() {
        return declared || (hasSpecVersion && hasComponents);
    }

    /** Reads a top-level field, or leaves it and answers false. A repeated field adds to the earlier one. */
    boolean read(String field) throws IOException {
        switch (field) {
            case "bomFormat" -> declared |= json.text().strip().equalsIgnoreCase("CycloneDX");
            case "metadata" -> json.fields(this::readMetadata);
            case "specVersion" -> hasSpecVersion = !json.text().isBlank();
            case "components" -> {
                hasComponents = json.isArray();
                readComponents();
            }
            case "dependencies" -> json.elements(this::readDependency);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void readMetadata(String field) throws IOException {
        switch (field) {
            case "component" -> draft.setRoot(readComponent());
            case "properties" -> readProperties(draft::addProperty);
            default -> json.skip();
        }
    }

    private void readComponents() throws IOException {
        json.elements(() -> {
            if (!json.isObject()) {
                throw Refusal.invalid("this is not an SBOM: the component at line " + json.line() + " is no object");
            }
            draft.add(readComponent());
        });
    }

    private Component readComponent() throws IOException {
        Component component = new Component();
        json.fields(field -> {
            switch (field) {
                case "bom-ref" -> component.ref = json.text();
                case "type" -> component.kind = json.text();
                case "group" -> component.group = json.text();
                case "name" -> component.name = json.text();
                case "version" -> component.version = json.text();
                case "purl" -> component.addPurl(json.text());
                case "licenses" -> json.elements(() -> readLicense(component));
                case "properties" -> readProperties(component::addProperty);
                case "components" -> readComponents();
                default -> json.skip();
            }
        });
        return component;
    }

    private void readLicense(Component component) throws IOException {
        if (!json.isObject()) {
            component.addLicense(json.text());
            return;
        }
        String id = "";
        String name = "";
        while (json.nextField()) {
            switch (json.field()) {
                case "license" -> readLicense(component);
                case "id", "expression" -> id = json.text();
                case "name" -> name = json.text();
                default -> json.skip();
            }
        }
        component.addLicense(id.isBlank() ? name : id);
    }

    private void readProperties(BiConsumer<String, String> properties) throws IOException {
        json.elements(() -> json.pair("name", "value", properties));
    }

    private void readDependency() throws IOException {
        if (!json.isObject()) {
            json.skip();
            return;
        }
        int parent = DependencyGraph.NO_NODE;
        IntStream.Builder children = IntStream.builder();
        while (json.nextField()) {
            switch (json.field()) {
                case "ref" -> parent = draft.graph().node(json.text());
                case "dependsOn" ->
                    json.elements(() -> children.add(draft.graph().target(json.text())));
                default -> json.skip();
            }
        }
        for (int child : children.build().toArray()) {
            draft.graph().addEdge(parent, child);
        }
    }
}
