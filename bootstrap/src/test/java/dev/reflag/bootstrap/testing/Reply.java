package dev.reflag.bootstrap.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.http.HttpHeaders;
import java.util.List;

/** An HTTP answer. */
public record Reply(int status, HttpHeaders headers, String text) {
    private static final ObjectMapper JSON = new ObjectMapper();

    public JsonNode json() {
        try {
            return JSON.readTree(text);
        } catch (JsonProcessingException e) {
            throw new AssertionError("the answer, with status " + status + ", is no JSON: " + text, e);
        }
    }

    /** The body, having checked that the status is 200. */
    public JsonNode ok() {
        assertThat(status).as("the status of %s", text).isEqualTo(200);
        return json();
    }

    /** The change, having checked that it is done. */
    public JsonNode done() {
        JsonNode change = ok();
        assertThat(change.path("state").asText()).as("the state of %s", text).isEqualTo("done");
        return change;
    }

    /** A problem's cause. */
    public String detail() {
        return json().path("detail").asText();
    }

    /** One field of each of a page's items. */
    public List<String> column(String field) {
        return ok().required("items")
                .valueStream()
                .map(item -> item.path(field).asText())
                .toList();
    }

    public long total() {
        return ok().required("total").asLong();
    }
}
