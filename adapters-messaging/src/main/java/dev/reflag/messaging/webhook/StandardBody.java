package dev.reflag.messaging.webhook;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.application.store.Deliveries;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.webhook.Message;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;

/** A message as {@code {type, timestamp, data}}. An exposure has the same fields as in the API. */
final class StandardBody {
    private StandardBody() {}

    static ObjectNode of(Deliveries.Delivery delivery) {
        Message message = delivery.message();
        ObjectNode body = JsonNodeFactory.instance
                .objectNode()
                .put("type", message.type().label())
                .put("timestamp", message.at().toString());
        ObjectNode data = body.putObject("data")
                .put("webhook", delivery.webhookId().toString())
                .put("sequence", delivery.sequence())
                .put("group", message.group());
        Message.News news = message.news();
        if (news != null) {
            data.put("advisory", news.advisory()).put("summary", news.summary());
            addPart(data, "found", news.found(), StandardBody::exposure);
            addPart(
                    data,
                    "cleared",
                    news.cleared(),
                    cleared -> exposure(cleared.exposure()).put("reason", label(cleared.reason())));
            addPart(
                    data,
                    "left",
                    news.left(),
                    project -> JsonNodeFactory.instance.objectNode().put("project", project));
            data.putObject("standing")
                    .put("current", news.standing().current())
                    .put("past", news.standing().past());
        }
        return body;
    }

    static String label(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static <T> void addPart(ObjectNode data, String name, Message.Part<T> part, Function<T, ObjectNode> item) {
        if (part.total() > 0) {
            ArrayNode items = data.putObject(name)
                    .put("total", part.total())
                    .put("projects", part.projects())
                    .putArray("items");
            part.items().stream().map(item).forEach(items::add);
        }
    }

    private static ObjectNode exposure(Exposure exposure) {
        ObjectNode item = JsonNodeFactory.instance
                .objectNode()
                .put("advisory", exposure.advisory())
                .put("project", exposure.project())
                .put("ref", exposure.ref())
                .put("source", exposure.source())
                .put("ecosystem", exposure.ecosystem())
                .put("name", exposure.name())
                .put("version", exposure.version())
                .put("match", label(exposure.match()))
                .put("state", label(exposure.state()))
                .put("first_seen", exposure.firstSeen().toString())
                .put("last_seen", exposure.lastSeen().toString())
                .put("first_commit", exposure.firstCommit())
                .put("last_commit", exposure.lastCommit())
                .put("removed_at", Objects.toString(exposure.removedAt(), null))
                .put("removed_commit", exposure.removedCommit())
                .put("deleted", exposure.deleted())
                .put("default_ref", exposure.defaultRef())
                .put("archived", exposure.archived())
                .put("dev", exposure.dev());
        exposure.path().forEach(item.putArray("path")::add);
        return item;
    }
}
