package dev.reflag.web.export;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.reflag.application.inventory.Holdings;
import dev.reflag.application.store.Inventory;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.web.http.Json;
import dev.reflag.web.http.Spool;
import io.javalin.http.Context;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Writes a ref as CycloneDX 1.6, in such a way that uploading it again stores the same dependencies. */
public final class CycloneDxExport {
    private static final String ROOT = "root";

    /** The property by which an SBOM names its lock file, and so its source. */
    private static final String SOURCE_PROPERTY = "gitlab:dependency_scanning:input_file:path";

    /** What the uploaded SBOM described, so that the export replaces it. Empty if it did not say. */
    private static final String ROOT_PROPERTY = "reflag:root";

    /** For the whole JVM, since it guards the heap: a graph takes some memory for each component. */
    private static final Semaphore WRITERS = new Semaphore(2, true);

    private final JsonGenerator json;
    private final ExportGraph graph = new ExportGraph();

    private CycloneDxExport(JsonGenerator json) {
        this.json = json;
    }

    /** Without a source, all are merged. It goes to disk first, so a slow client holds no transaction and no memory. */
    public static void answer(
            Context context, Holdings holdings, Caller caller, TreePath project, String ref, @Nullable String source) {
        try (Spool spool = new Spool()) {
            WRITERS.acquireUninterruptibly();
            try {
                holdings.read(caller, project, ref, source, contents -> save(spool.body(), project, ref, contents));
            } finally {
                WRITERS.release();
            }
            context.contentType("application/vnd.cyclonedx+json")
                    .header("Content-Disposition", "attachment; filename=\"bom.cdx.json\"");
            spool.answer(context);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path save(Path file, TreePath project, String ref, Holdings.Contents contents) {
        try {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file));
                    JsonGenerator json =
                            Json.MAPPER.createGenerator(out).disable(JsonGenerator.Feature.FLUSH_PASSED_TO_STREAM)) {
                new CycloneDxExport(json).write(project, ref, contents);
            }
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void write(TreePath project, String ref, Holdings.Contents contents) throws IOException {
        List<Property> origin = List.of();
        if (contents.snapshots().size() == 1) {
            Inventory.Snapshot only = contents.snapshots().get(0);
            origin = List.of(
                    new Property(SOURCE_PROPERTY, only.source()),
                    new Property(
                            ROOT_PROPERTY,
                            Objects.requireNonNullElse(only.subject().root(), "")));
        }
        json.writeStartObject();
        json.writeStringField("bomFormat", "CycloneDX");
        json.writeStringField("specVersion", "1.6");
        json.writeNumberField("version", 1);
        json.writeObjectField(
                "metadata",
                new Metadata(new Component("application", ROOT, project.toString(), ref, null, List.of()), origin));
        json.writeArrayFieldStart("components");
        contents.dependencies().forEach(this::writeComponent);
        json.writeEndArray();
        json.writeArrayFieldStart("dependencies");
        for (Map.Entry<Integer, List<Integer>> edges : graph.children().entrySet()) {
            json.writeObject(new Edges(
                    reference(edges.getKey()),
                    edges.getValue().stream().map(CycloneDxExport::reference).toList()));
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void writeComponent(Dependency each) {
        List<LicenseChoice> licenses = each.licenses().stream()
                .map(name -> new LicenseChoice(new License(name)))
                .toList();
        try {
            json.writeObject(new Component(
                    "library", reference(graph.add(each)), nameOf(each), each.version(), each.purl(), licenses));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A package that came without a purl is given none. It keeps its identity as in GitHub's export: by a prefix. */
    private static String nameOf(Dependency dependency) {
        boolean prefixed = dependency.purl() == null && dependency.id().matchable();
        return prefixed ? dependency.id().type() + ":" + dependency.name() : dependency.name();
    }

    private static String reference(int index) {
        return index == ExportGraph.ROOT ? ROOT : "component-" + index;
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
