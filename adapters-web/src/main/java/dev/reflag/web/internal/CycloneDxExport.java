package dev.reflag.web.internal;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.reflag.application.inventory.Holdings;
import dev.reflag.application.store.Inventory;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.tree.TreePath;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Writes a ref as CycloneDX 1.6, in such a way that uploading it again stores the same dependencies. */
public final class CycloneDxExport {
    private static final String ROOT = "root";

    /** The property by which an SBOM names its lock file, and so its source. */
    private static final String SOURCE_PROPERTY = "gitlab:dependency_scanning:input_file:path";

    private static final int LARGE_COMPONENTS = 20_000;

    /** A ref is in memory while it is written. This is static because the heap is shared too. */
    private static final Semaphore LARGE_EXPORT = new Semaphore(1);

    private final JsonGenerator json;
    private final List<Dependency> dependencies;

    private CycloneDxExport(JsonGenerator json, List<Dependency> dependencies) {
        this.json = json;
        this.dependencies = dependencies;
    }

    /** Without a source, those of the ref are merged, and a package version that they share is listed once. */
    public static void answer(
            Context context, Holdings holdings, Caller caller, TreePath project, String ref, @Nullable String source) {
        boolean large = holdings.snapshots(caller, project).stream()
                        .filter(snapshot -> snapshot.ref().equals(ref))
                        .mapToLong(Inventory.Snapshot::components)
                        .sum()
                > LARGE_COMPONENTS;
        if (large && !LARGE_EXPORT.tryAcquire()) {
            throw new Refusal(
                    Refusal.Reason.BUSY,
                    "the limit is one export of over " + LARGE_COMPONENTS + " components at a time; try again shortly");
        }
        try {
            List<Holdings.Contents> contents = holdings.contents(caller, project, ref).stream()
                    .filter(each -> source == null || each.snapshot().source().equals(source))
                    .toList();
            if (contents.isEmpty()) {
                throw Refusal.notFound("project " + project + " has no source " + source + " on ref " + ref);
            }
            send(context, project, ref, contents);
        } finally {
            if (large) {
                LARGE_EXPORT.release();
            }
        }
    }

    private static void send(Context context, TreePath project, String ref, List<Holdings.Contents> contents) {
        Sbom merged = new Sbom(
                contents.size() == 1 ? contents.get(0).snapshot().source() : null,
                contents.stream().flatMap(each -> each.dependencies().stream()).toList(),
                List.of());
        context.contentType("application/vnd.cyclonedx+json")
                .header("Content-Disposition", "attachment; filename=\"bom.cdx.json\"");
        // Closing the generator would close open brackets, and make a document of what was cut off.
        try (JsonGenerator json = Json.MAPPER
                .createGenerator(context.outputStream())
                .disable(JsonGenerator.Feature.AUTO_CLOSE_JSON_CONTENT)) {
            new CycloneDxExport(json, merged.dependencies()).write(project, ref, merged.source());
        } catch (IOException clientGone) {
            Exports.abort(context, clientGone);
        }
    }

    private void write(TreePath project, String ref, @Nullable String source) throws IOException {
        json.writeStartObject();
        json.writeStringField("bomFormat", "CycloneDX");
        json.writeStringField("specVersion", "1.6");
        json.writeNumberField("version", 1);
        json.writeObjectField(
                "metadata",
                new Metadata(
                        new Component("application", ROOT, project.toString(), ref, null, List.of()),
                        source == null ? List.of() : List.of(new Property(SOURCE_PROPERTY, source))));
        json.writeArrayFieldStart("components");
        for (int i = 0; i < dependencies.size(); i++) {
            Dependency each = dependencies.get(i);
            List<LicenseChoice> licenses = each.licenses().stream()
                    .map(name -> new LicenseChoice(new License(name)))
                    .toList();
            json.writeObject(
                    new Component("library", reference(i), nameOf(each), each.version(), each.purl(), licenses));
        }
        json.writeEndArray();
        json.writeObjectField("dependencies", graph());
        json.writeEndObject();
    }

    /** Only the shortest path to each package is stored, so this is a spanning tree of the uploaded graph. */
    private List<Edges> graph() {
        if (dependencies.stream().allMatch(each -> each.path().isEmpty())) {
            return List.of();
        }
        Map<String, Integer> steps = new HashMap<>();
        for (int i = 0; i < dependencies.size(); i++) {
            Dependency each = dependencies.get(i);
            steps.putIfAbsent(each.version().isEmpty() ? each.name() : each.name() + "@" + each.version(), i);
        }
        Map<String, List<String>> children = new LinkedHashMap<>();
        for (int i = 0; i < dependencies.size(); i++) {
            List<String> path = dependencies.get(i).path();
            Integer parent = path.isEmpty() ? null : steps.get(path.get(path.size() - 1));
            children.computeIfAbsent(parent == null ? ROOT : reference(parent), key -> new ArrayList<>())
                    .add(reference(i));
        }
        return children.entrySet().stream()
                .map(entry -> new Edges(entry.getKey(), entry.getValue()))
                .toList();
    }

    /** A package that came without a purl is given none. It keeps its identity as in GitHub's export: by a prefix. */
    private static String nameOf(Dependency dependency) {
        boolean prefixed = dependency.purl() == null && dependency.id().matchable();
        return prefixed ? dependency.id().type() + ":" + dependency.name() : dependency.name();
    }

    private static String reference(int index) {
        return "component-" + index;
    }

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record Metadata(Component component, List<Property> properties) {}

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record Component(
            String type,
            @JsonProperty("bom-ref") String reference,
            String name,
            String version,
            @Nullable String purl,
            List<LicenseChoice> licenses) {}

    record LicenseChoice(License license) {}

    /** By name, since CycloneDX takes as an id only what is on the SPDX list. */
    record License(String name) {}

    record Property(String name, String value) {}

    record Edges(String ref, @JsonProperty("dependsOn") List<String> dependsOn) {}
}
