package dev.reflag.messaging.webhook;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.domain.webhook.Message;
import dev.reflag.messaging.internal.NewsText;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/**
 * A message for Slack's incoming webhooks, as {@code text} alone, which the chat servers that copy them read too.
 * Users' text stands in code spans that it cannot end, where neither markup, links nor mentions count.
 */
final class SlackBody {
    private static final NewsText TEXT = new NewsText(SlackBody::codeSpan, title -> "*" + title + "*", 10);

    private SlackBody() {}

    /** @param site where people reach Reflag, if that is known */
    static ObjectNode of(Message message, @Nullable URI site) {
        String path = message.project() != null ? message.project() : message.group();
        String place = path == null ? "this instance" : TEXT.quoted(path);
        Message.News news = message.news();
        String text = news == null
                ? "Reflag will post here about malware in " + place + "."
                : String.join("\n", TEXT.lines(message, news, place))
                        + (site == null ? "" : "\n<" + message.link(site) + "|Open the incident>");
        return JsonNodeFactory.instance
                .objectNode()
                .put("text", text)
                .put("unfurl_links", false)
                .put("unfurl_media", false);
    }

    private static String codeSpan(String text) {
        return "`"
                + (text.isEmpty() ? "?" : text)
                        .replace('`', '\'')
                        .replace("&", "&amp;")
                        .replace("<", "&lt;")
                        .replace(">", "&gt;")
                + "`";
    }
}
