package dev.reflag.bootstrap.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.engines.testing.Fault;
import dev.reflag.engines.testing.ProxiedReply;
import dev.reflag.engines.testing.ProxiedRequest;
import java.io.IOException;
import java.util.List;

/** Takes the versions out of bulk requests, so that the last write to arrive wins: the negative control. */
public final class VersionStripper implements Fault {
    private static final ObjectMapper JSON = new ObjectMapper();

    @Override
    public ProxiedReply apply(ProxiedRequest request, Upstream upstream) throws IOException, InterruptedException {
        StringBuilder body = new StringBuilder();
        for (String line : request.body().lines().toList()) {
            JsonNode parsed = JSON.readTree(line);
            if (parsed.get("index") instanceof ObjectNode action) {
                action.remove(List.of("version", "version_type"));
            }
            body.append(parsed).append('\n');
        }
        return upstream.send(
                new ProxiedRequest(request.method(), request.target(), request.headers(), body.toString()));
    }
}
