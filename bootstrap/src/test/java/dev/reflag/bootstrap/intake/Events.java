package dev.reflag.bootstrap.intake;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.reflag.bootstrap.testing.Samples;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes events, and holds them to the published schema. */
final class Events {
    private static final Instant START = Instant.parse("2025-09-16T12:00:00Z");
    private static final Schema SCHEMA = load(Path.of("..", "docs", "events", "event.v1.schema.json"));

    private Events() {}

    /** @param type as {@code project.deleted} */
    static ObjectNode event(int second, String type, String subject) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("specversion", "1.0")
                .put("id", UUID.randomUUID().toString())
                .put("source", "/forge")
                .put("time", START.plusSeconds(second).toString())
                .put("type", "dev.reflag." + type + ".v1")
                .put("subject", subject);
    }

    /** The second is the version of its one dependency, {@code left}. */
    static ObjectNode upload(int second, String project) {
        return event(second, "sbom.uploaded", project).set("data", Samples.sbom(List.of("pkg:npm/left@1.0." + second)));
    }

    static ObjectNode transfer(int second, String kind, String subject, @Nullable String to) {
        ObjectNode event = event(second, kind + ".transferred", subject);
        event.putObject("data").put("to", to);
        return event;
    }

    static ObjectNode advisory(int second, JsonNode data) {
        return event(second, "advisory.changed", "")
                .<ObjectNode>set("data", data)
                .without("subject");
    }

    /** As messages, having checked that each fits the schema. */
    static List<String> valid(ObjectNode... events) {
        assertThat(events)
                .allSatisfy(event -> assertThat(SCHEMA.validate(event))
                        .as("the errors of %s", event)
                        .isEmpty());
        return Stream.of(events).map(ObjectNode::toString).toList();
    }

    /** As messages, having checked that the schema refuses each. */
    static List<String> invalid(ObjectNode... events) {
        assertThat(events)
                .allSatisfy(event -> assertThat(SCHEMA.validate(event))
                        .as("the errors of %s", event)
                        .isNotEmpty());
        return Stream.of(events).map(ObjectNode::toString).toList();
    }

    private static Schema load(Path file) {
        try {
            return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                    .getSchema(Files.readString(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
