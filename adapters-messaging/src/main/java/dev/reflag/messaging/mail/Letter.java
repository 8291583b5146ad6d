package dev.reflag.messaging.mail;

import dev.reflag.domain.webhook.Message;
import dev.reflag.messaging.internal.NewsText;
import java.net.URI;
import java.util.function.UnaryOperator;

/** The subject and the plain text of one mail. */
record Letter(String subject, String text) {
    private static final NewsText TEXT = new NewsText(UnaryOperator.identity(), title -> "\n" + title, 100);

    static Letter of(Message message, URI site) {
        Message.News news = message.news();
        if (news == null) {
            return new Letter(
                    "[Reflag] Test message",
                    "Reflag will write to this address about malware in the projects that it owns.\n\n" + site + "\n");
        }
        // A mail program would decode "=?" in a header as the start of an encoded word.
        String advisory = TEXT.quoted(news.advisory()).replace("=?", "= ?");
        String subject = message.type() == Message.Type.FOUND
                ? "Malware " + advisory + " has reached "
                        + NewsText.count(news.found().projects(), "project") + " of yours"
                : advisory
                        + (message.leavesNothing()
                                ? " no longer concerns your projects"
                                : " has fewer matches, but still concerns your projects");
        return new Letter(
                "[Reflag] " + subject,
                String.join("\n", TEXT.lines(message, news, "your projects")).strip() + "\n\nThe incident: "
                        + message.link(site) + "\n\nReflag has this address as the contact of these projects.\n");
    }
}
