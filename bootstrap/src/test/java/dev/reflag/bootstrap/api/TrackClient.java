package dev.reflag.bootstrap.api;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Reply;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;

/** Speaks Dependency-Track's protocol with a client's token. */
record TrackClient(ApiClient api) {

    Reply get(String route) {
        return api.send(request(route));
    }

    /** The base64 has line breaks, as the {@code base64} command writes it. */
    Reply put(Map<String, String> fields, String sbom) {
        ObjectNode body = JsonNodeFactory.instance
                .objectNode()
                .put("bom", Base64.getMimeEncoder().encodeToString(sbom.getBytes(StandardCharsets.UTF_8)));
        fields.forEach(body::put);
        return put(body.toString());
    }

    Reply put(String body) {
        return api.send(request("bom").PUT(HttpRequest.BodyPublishers.ofString(body)));
    }

    Reply post(Map<String, String> fields, String sbom, boolean asFile) {
        StringBuilder form = new StringBuilder(part("name=\"bom\"" + (asFile ? "; filename=\"bom.json\"" : ""), sbom));
        fields.forEach((name, value) -> form.append(part("name=\"" + name + "\"", value)));
        return post(form + "--edge--\r\n");
    }

    Reply post(String form) {
        return api.send(request("bom")
                .header("Content-Type", "multipart/form-data; boundary=edge")
                .POST(HttpRequest.BodyPublishers.ofString(form)));
    }

    private static String part(String disposition, String content) {
        return "--edge\r\nContent-Disposition: form-data; " + disposition + "\r\n\r\n" + content + "\r\n";
    }

    private HttpRequest.Builder request(String route) {
        return api.as(null).request("/dependency-track/api/v1/" + route).header("X-Api-Key", api.token());
    }
}
