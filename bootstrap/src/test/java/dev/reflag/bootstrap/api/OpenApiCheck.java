package dev.reflag.bootstrap.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.reflag.bootstrap.testing.Reply;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongSupplier;

/** Holds real answers against the served OpenAPI document, where a field that it does not name counts as wrong. Every write but a routine one has to lengthen the audit trail. */
final class OpenApiCheck {
    private static final Set<String> ROUTINE =
            Set.of("uploadSbom", "storeHistory", "trackPutBom", "trackPostBom", "forgeHook");

    private final SchemaRegistry registry = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private final JsonNode document;
    private final Set<String> unseen = new TreeSet<>();

    private final LongSupplier auditRows;
    private long rowsSeen;

    OpenApiCheck(JsonNode served, LongSupplier auditRows) {
        this.auditRows = auditRows;
        document = served.deepCopy();
        document.at("/components/schemas")
                .findParents("properties")
                .forEach(schema -> ((ObjectNode) schema).put("additionalProperties", false));
        unseen.addAll(document.findValuesAsText("operationId"));
    }

    Reply check(String operationId, int status, Reply reply) {
        assertThat(reply.status()).as("%s: %s", operationId, reply.text()).isEqualTo(status);
        assertThat(violations(operationId, reply))
                .as("%s: %s", operationId, reply.text())
                .isEmpty();
        unseen.remove(operationId);
        long rows = auditRows.getAsLong();
        if (!document.get("paths").findValues("get").stream()
                        .anyMatch(read -> read.path("operationId").asText().equals(operationId))
                && !ROUTINE.contains(operationId)) {
            assertThat(rows).as("the audit trail's rows after %s", operationId).isGreaterThan(rowsSeen);
        }
        rowsSeen = rows;
        return reply;
    }

    Reply check(String operationId, Reply reply) {
        return check(operationId, 200, reply);
    }

    List<String> violations(String operationId, Reply reply) {
        JsonNode responses = document.findParents("operationId").stream()
                .filter(operation -> operation.get("operationId").asText().equals(operationId))
                .findAny()
                .orElseThrow()
                .get("responses");
        JsonNode response = responses.required(reply.status() < 400 ? String.valueOf(reply.status()) : "default");
        if (response.has("$ref")) {
            response = document.at(response.get("$ref").asText().substring(1));
        }
        if (!response.has("content")) {
            return reply.text().isEmpty() ? List.of() : List.of("it has a body");
        }
        String type = reply.headers().firstValue("Content-Type").orElseThrow().replaceAll(";.*", "");
        ObjectNode schema = response.get("content").required(type).get("schema").deepCopy();
        schema.set("components", document.get("components"));
        JsonNode body =
                type.endsWith("json") && !type.endsWith("ndjson") ? reply.json() : schema.textNode(reply.text());
        return registry.getSchema(schema).validate(body).stream()
                .map(Object::toString)
                .toList();
    }

    Set<String> unseen() {
        return unseen;
    }
}
