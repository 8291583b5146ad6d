package dev.reflag.benchmark;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.domain.sbom.Dependency;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes the SBOMs that are uploaded. */
final class CycloneDx {
    private CycloneDx() {}

    static String of(List<Dependency> dependencies) {
        ObjectNode sbom =
                Http.JSON.createObjectNode().put("bomFormat", "CycloneDX").put("specVersion", "1.6");
        sbom.putObject("metadata")
                .putObject("component")
                .put("bom-ref", "root")
                .put("type", "application")
                .put("name", "service");
        ArrayNode components = sbom.putArray("components");
        Map<String, List<String>> children = new LinkedHashMap<>();
        for (Dependency dependency : dependencies) {
            String reference = dependency.name() + "@" + dependency.version();
            components
                    .addObject()
                    .put("bom-ref", reference)
                    .put("type", "library")
                    .put("name", dependency.name())
                    .put("version", dependency.version())
                    .put("purl", dependency.purl())
                    .putArray("licenses")
                    .addObject()
                    .putObject("license")
                    .put("id", dependency.licenses().get(0));
            children.computeIfAbsent(
                            dependency.path().isEmpty()
                                    ? "root"
                                    : dependency.path().get(0),
                            parent -> new ArrayList<>())
                    .add(reference);
        }
        ArrayNode graph = sbom.putArray("dependencies");
        children.forEach((parent, references) ->
                references.forEach(graph.addObject().put("ref", parent).putArray("dependsOn")::add));
        return sbom.toString();
    }
}
