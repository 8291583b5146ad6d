package dev.reflag.domain.webhook;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Pattern;

/** Where a receiver listens. The path and query often are its password, so the text form leaves them out. */
public record WebhookUrl(URI whole) {
    private static final int MAX_LENGTH = 2_000;
    private static final int MAX_PORT = 65_535;
    private static final Pattern SCHEME = Pattern.compile("(?i)https?");
    private static final Pattern ENDS_IN_NUMBER = Pattern.compile("(?i)([^:]*\\.)?([0-9]+|0x[0-9a-f]*)\\.?");
    private static final Pattern DOTTED_QUAD = Pattern.compile("((0|[1-9][0-9]{0,2})\\.){3}(0|[1-9][0-9]{0,2})");

    public WebhookUrl {
        if (whole.getScheme() == null || !SCHEME.matcher(whole.getScheme()).matches()) {
            throw Refusal.invalid("the webhook's URL must start with https:// or http://");
        }
        if (whole.getHost() == null || whole.getPort() == 0 || whole.getPort() > MAX_PORT) {
            throw Refusal.invalid("the webhook's URL has no valid host and port");
        }
        if (whole.getRawUserInfo() != null) {
            throw Refusal.invalid(
                    "the webhook's URL must not hold a user or password; have the receiver check the signature");
        }
        // Resolvers disagree on what octal, hexadecimal and shortened addresses mean.
        if (ENDS_IN_NUMBER.matcher(whole.getHost()).matches()
                && !DOTTED_QUAD.matcher(whole.getHost()).matches()) {
            throw Refusal.invalid(
                    "an IPv4 address in the webhook's URL must be four decimal numbers without leading zeros");
        }
    }

    public static WebhookUrl parse(String text) {
        try {
            return new WebhookUrl(new URI(Text.identifier("the webhook's URL", text.strip(), MAX_LENGTH)));
        } catch (URISyntaxException e) {
            throw Refusal.invalid("the webhook's URL is malformed: " + e.getReason());
        }
    }

    @Override
    public String toString() {
        boolean bare = whole.getRawPath().length() <= 1 && whole.getRawQuery() == null;
        return whole.getScheme() + "://" + whole.getRawAuthority() + (bare ? "/" : "/...");
    }
}
