package dev.reflag.domain.webhook;

import dev.reflag.domain.network.WebAddresses;
import java.net.URI;

/** Where a receiver listens. The path and query often are its password, so the text form leaves them out. */
public record WebhookUrl(URI whole) {
    public static final String SUBJECT = "the webhook";

    public WebhookUrl {
        WebAddresses.check(SUBJECT, whole, "have the receiver check the signature");
    }

    public static WebhookUrl parse(String text) {
        return new WebhookUrl(WebAddresses.parse(SUBJECT, text));
    }

    @Override
    public String toString() {
        boolean bare = whole.getRawPath().length() <= 1 && whole.getRawQuery() == null;
        return whole.getScheme() + "://" + whole.getRawAuthority() + (bare ? "/" : "/...");
    }
}
