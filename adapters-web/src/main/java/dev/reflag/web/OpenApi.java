package dev.reflag.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.reflag.web.http.Json;
import dev.reflag.web.http.Route;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;

/** The OpenAPI document: kept as YAML for those who edit it, and served as JSON. */
final class OpenApi {
    private OpenApi() {}

    static Route route(String version) {
        return new Route(
                HandlerType.GET,
                "/openapi.json",
                List.of(),
                context -> context.contentType("application/json").result(Json.bytes(document(version))));
    }

    static JsonNode document(String version) throws IOException {
        try (InputStream yaml = Objects.requireNonNull(OpenApi.class.getResourceAsStream("openapi.yaml"))) {
            JsonNode document = new YAMLMapper().readTree(yaml);
            document.withObjectProperty("info").put("version", version);
            return document;
        }
    }
}
