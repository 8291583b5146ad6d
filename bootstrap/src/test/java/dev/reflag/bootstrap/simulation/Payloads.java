package dev.reflag.bootstrap.simulation;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.bootstrap.testing.Samples;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;

/** The model's values as the files that a user would send. */
final class Payloads {
    private static final Instant FIRST_EDITION = Instant.parse("2024-01-01T00:00:00Z");

    private Payloads() {}

    static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    static ObjectNode sbom(String root, List<Model.Use> uses) {
        ObjectNode sbom = Samples.sbom(uses.stream()
                .map(use -> "pkg:npm/" + use.name() + "@" + Model.version(use.major()))
                .toList());
        sbom.putObject("metadata")
                .putObject("component")
                .put("type", "application")
                .put("name", root);
        for (int i = 0; i < uses.size(); i++) {
            sbom.withObject("/components/" + i)
                    .putArray("licenses")
                    .addObject()
                    .putObject("license")
                    .put("id", uses.get(i).license());
        }
        return sbom;
    }

    static ObjectNode advisory(Model.Notice notice) {
        String modified = FIRST_EDITION.plusSeconds(notice.edition()).toString();
        ObjectNode record = object().put("id", notice.id()).put("modified", modified);
        if (notice.withdrawn()) {
            record.put("withdrawn", modified);
        }
        ArrayNode affected = record.putArray("affected");
        notice.spans().forEach(span -> describe(affected.addObject(), span));
        return record;
    }

    private static void describe(ObjectNode affected, Model.Span span) {
        affected.putObject("package").put("ecosystem", "npm").put("name", span.name());
        if (span.listed()) {
            IntStream.rangeClosed(span.first(), span.last())
                    .mapToObj(Model::version)
                    .forEach(affected.putArray("versions")::add);
        } else {
            ArrayNode events = affected.putArray("ranges")
                    .addObject()
                    .put("type", "SEMVER")
                    .putArray("events");
            events.addObject().put("introduced", Model.version(span.first()));
            events.addObject().put("fixed", Model.version(span.last() + 1));
        }
    }
}
