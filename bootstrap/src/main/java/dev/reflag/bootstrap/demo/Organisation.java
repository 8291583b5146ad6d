package dev.reflag.bootstrap.demo;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The invented organisation, and the SBOMs that its pipelines would upload. */
record Organisation(Map<String, Stack> stacks, List<Repository> projects) {
    private static final String ROOT = "root";

    /** What one lock file usually holds. */
    record Stack(String source, List<Library> libraries) {}

    /**
     * @param purl without a version
     * @param versions those in use; an empty one stands for a version that the SBOM does not give
     * @param via the library that pulls it in; none for a direct dependency
     */
    record Library(
            String purl,
            List<String> versions,
            String license,
            @Nullable String via) {}

    record Repository(
            String path,
            List<String> stacks,
            List<String> refs,
            @Nullable List<Extra> extras) {}

    /**
     * A library that only this project has, in its first stack. Its versions follow each other, one a commit.
     *
     * @param ref none means every ref
     */
    record Extra(@Nullable String ref, Library library) {}

    record Upload(String project, String ref, String source, String commit, JsonNode sbom) {
        String route() {
            return "sboms?project=" + project + "&ref=" + ref + "&source=" + source + "&commit=" + commit;
        }
    }

    /** Oldest commit first. */
    List<Upload> uploads() {
        List<Upload> uploads = new ArrayList<>();
        for (Repository project : projects) {
            for (String ref : project.refs()) {
                List<Library> extras = Objects.requireNonNullElse(project.extras(), List.<Extra>of()).stream()
                        .filter(extra -> extra.ref() == null || extra.ref().equals(ref))
                        .map(Extra::library)
                        .toList();
                int commits = extras.stream()
                        .mapToInt(library -> library.versions().size())
                        .max()
                        .orElse(1);
                for (int commit = 0; commit < commits; commit++) {
                    uploads.addAll(pipeline(project, ref, commit, extras));
                }
            }
        }
        return uploads;
    }

    private List<Upload> pipeline(Repository project, String ref, int commit, List<Library> extras) {
        List<Upload> uploads = new ArrayList<>();
        String checkout = project.path() + "@" + ref;
        for (String name : project.stacks()) {
            Stack stack = Objects.requireNonNull(stacks.get(name), name);
            Random random = new Random(checkout.hashCode());
            Map<Library, String> versions = new LinkedHashMap<>();
            for (Library library : stack.libraries()) {
                versions.put(
                        library,
                        library.versions().get(random.nextInt(library.versions().size())));
            }
            for (Library extra : uploads.isEmpty() ? extras : List.<Library>of()) {
                versions.put(
                        extra,
                        extra.versions().get(Math.min(commit, extra.versions().size() - 1)));
            }
            uploads.add(new Upload(
                    project.path(), ref, stack.source(), commitId(checkout + commit), cycloneDx(project, versions)));
        }
        return uploads;
    }

    private static JsonNode cycloneDx(Repository project, Map<Library, String> versions) {
        ObjectNode sbom = JsonNodeFactory.instance
                .objectNode()
                .put("bomFormat", "CycloneDX")
                .put("specVersion", "1.6");
        sbom.putObject("metadata")
                .putObject("component")
                .put("type", "application")
                .put("bom-ref", ROOT)
                .put("name", project.path());
        ArrayNode components = sbom.putArray("components");
        ArrayNode graph = sbom.putArray("dependencies");
        Map<String, ArrayNode> needs = new HashMap<>();
        versions.forEach((library, version) -> {
            ObjectNode component = components
                    .addObject()
                    .put("type", "library")
                    .put("bom-ref", library.purl())
                    .put("name", library.purl().substring(library.purl().indexOf('/') + 1))
                    .put("purl", version.isEmpty() ? library.purl() : library.purl() + "@" + version);
            component.putArray("licenses").addObject().putObject("license").put("id", library.license());
            needs.computeIfAbsent(
                            Objects.requireNonNullElse(library.via(), ROOT),
                            parent -> graph.addObject().put("ref", parent).putArray("dependsOn"))
                    .add(library.purl());
        });
        return sbom;
    }

    private static String commitId(String seed) {
        byte[] id = new byte[20];
        new Random(UUID.nameUUIDFromBytes(seed.getBytes(StandardCharsets.UTF_8)).getLeastSignificantBits())
                .nextBytes(id);
        return HexFormat.of().formatHex(id);
    }
}
