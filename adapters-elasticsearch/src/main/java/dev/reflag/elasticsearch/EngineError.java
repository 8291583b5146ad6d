package dev.reflag.elasticsearch;

import co.elastic.clients.elasticsearch._types.ErrorCause;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.reflag.application.index.IndexMissing;
import dev.reflag.domain.Text;
import dev.reflag.domain.Unavailable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.Set;
import org.elasticsearch.client.Response;

/** An error that Elasticsearch gave for a request or a bulk item, and the one place that decides what it means. */
record EngineError(int status, String type, String reason) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int LONGEST_REASON = 500;
    private static final Set<String> BAD_DOCUMENT = Set.of(
            "document_parsing_exception",
            "mapper_parsing_exception",
            "strict_dynamic_mapping_exception",
            "illegal_argument_exception");
    /** These end when an operator acts, and meanwhile leave other operations and indexes usable. */
    private static final Set<String> BLOCKS =
            Set.of("cluster_block_exception", "index_closed_exception", "validation_exception");

    EngineError {
        reason = Text.storable(reason, LONGEST_REASON);
    }

    static EngineError of(int status, ErrorCause error) {
        String reason = error.rootCause().isEmpty()
                ? error.reason()
                : error.rootCause().get(0).reason();
        return new EngineError(
                status, Objects.requireNonNullElse(error.type(), ""), Objects.requireNonNullElse(reason, ""));
    }

    static EngineError of(int status, JsonNode error) {
        return new EngineError(
                status, error.path("type").asText(), error.path("reason").asText());
    }

    static EngineError of(Response response) {
        int status = response.getStatusLine().getStatusCode();
        try (InputStream body = response.getEntity() == null
                ? InputStream.nullInputStream()
                : response.getEntity().getContent()) {
            return of(status, JSON.readTree(body).path("error"));
        } catch (IOException e) {
            // A proxy in between answers in its own way.
            return new EngineError(status, "", "");
        }
    }

    /** Whether the same write may well succeed in a moment. A full disk is a 429 too, but does not pass so soon. */
    boolean isPassing() {
        return (status == 429 || status == 503) && !BLOCKS.contains(type);
    }

    boolean isBadDocument() {
        return status == 400 && BAD_DOCUMENT.contains(type);
    }

    RuntimeException toException(String generation) {
        if (type.equals("index_not_found_exception")) {
            return new IndexMissing(generation);
        }
        if (BLOCKS.contains(type)) {
            return new Unavailable("Elasticsearch blocks the operation: " + this);
        }
        if (type.equals("search_phase_execution_exception") && status != 400) {
            return new Unavailable("search is incomplete: " + this);
        }
        return switch (status) {
            case 400, 413 -> new IllegalStateException("Elasticsearch refused a request: " + this);
            case 401 -> new Outage("it refused the user and password, or the API key (401)");
            case 403 -> new Unavailable("the Elasticsearch user lacks a privilege: " + this);
            case 429, 502, 503, 504 -> new Outage("it answered " + this);
            default -> new Unavailable("Elasticsearch answered " + this);
        };
    }

    @Override
    public String toString() {
        return (status + " " + type).strip() + (reason.isEmpty() ? "" : ": " + reason);
    }
}
