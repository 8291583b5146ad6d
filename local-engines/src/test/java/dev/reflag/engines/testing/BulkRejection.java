package dev.reflag.engines.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;

/** Imitates a node whose write queue is full for some items of a bulk request. */
record BulkRejection(Predicate<BulkItem> chosen) implements Fault {
    static final String ERROR_TYPE = "es_rejected_execution_exception";
    private static final ObjectMapper JSON = new ObjectMapper();

    @Override
    public ProxiedReply apply(ProxiedRequest request, Upstream upstream) throws IOException, InterruptedException {
        if (!request.isBulk()) {
            return upstream.send(request);
        }
        List<BulkItem> rejected = new ArrayList<>();
        StringBuilder kept = new StringBuilder();
        Iterator<String> lines =
                request.body().lines().filter(line -> !line.isBlank()).iterator();
        for (int position = 0; lines.hasNext(); position++) {
            String action = lines.next();
            var header = JSON.readTree(action).properties().iterator().next();
            String document = header.getKey().equals("delete") ? "" : lines.next();
            JsonNode target = header.getValue();
            BulkItem item = new BulkItem(
                    position,
                    header.getKey(),
                    target.path("_index").asText(),
                    target.path("_id").asText(),
                    document);
            if (chosen.test(item)) {
                rejected.add(item);
            } else {
                kept.append(action).append('\n').append(document.isEmpty() ? "" : document + "\n");
            }
        }
        ProxiedReply reply = kept.isEmpty()
                ? ProxiedReply.json(200, "{\"took\":0}")
                : upstream.send(request.withBody(kept.toString()));
        return reply.status() != 200 || rejected.isEmpty() ? reply : withRejections(reply, rejected);
    }

    private static ProxiedReply withRejections(ProxiedReply reply, List<BulkItem> rejected) throws IOException {
        ObjectNode body = JSON.readValue(reply.body(), ObjectNode.class).put("errors", true);
        ArrayNode items = body.withArrayProperty("items");
        for (BulkItem item : rejected) {
            items.insertObject(item.position())
                    .putObject(item.operation())
                    .put("_index", item.index())
                    .put("_id", item.id())
                    .put("status", 429)
                    .putObject("error")
                    .put("type", ERROR_TYPE)
                    .put("reason", "injected");
        }
        return new ProxiedReply(200, reply.contentType(), body.toString());
    }
}
