package dev.reflag.messaging.webhook;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.application.store.Deliveries;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.webhook.Message;
import dev.reflag.messaging.internal.NewsText;
import java.net.URI;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A message as {@code {type, timestamp, data}}. An exposure has the same fields as in the API. */
final class StandardBody {
    private StandardBody() {}

    /** @param site where people reach Reflag, if that is known */
    static ObjectNode of(Deliveries.Delivery delivery, @Nullable URI site) {
        Message message = delivery.message();
        ObjectNode body = JsonNodeFactory.instance
                .objectNode()
                .put("type", message.type().label())
                .put("timestamp", message.at().toString());
        ObjectNode data = body.putObject("data")
                .put("webhook", delivery.webhookId().toString())
                .put("sequence", delivery.sequence())
                .put("group", message.group());
        if (message.project() != null) {
            data.put("project", message.project());
        }
        Message.News news = message.news();
        if (news != null) {
            data.put("advisory", news.advisory())
                    .put("summary", news.summary())
                    .put("link", site == null ? null : message.link(site))
                    .put("advice", message.advice());
            addPart(data, "found", news.found(), StandardBody::exposure);
            addPart(
                    data,
                    "cleared",
                    news.cleared(),
                    cleared -> exposure(cleared.exposure()).put("reason", NewsText.label(cleared.reason())));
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
                .put("match", NewsText.label(exposure.match()))
                .put("state", NewsText.label(exposure.state()))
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
