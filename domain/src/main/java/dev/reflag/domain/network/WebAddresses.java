package dev.reflag.domain.network;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Pattern;

/** Checks the URLs that users give Reflag to call. A subject is whose URL it is, such as "the webhook". */
public final class WebAddresses {
    private static final int MAX_LENGTH = 2_000;
    private static final int MAX_PORT = 65_535;
    private static final Pattern SCHEME = Pattern.compile("(?i)https?");
    private static final Pattern ENDS_IN_NUMBER = Pattern.compile("(?i)([^:]*\\.)?([0-9]+|0x[0-9a-f]*)\\.?");
    private static final Pattern DOTTED_QUAD = Pattern.compile("((0|[1-9][0-9]{0,2})\\.){3}(0|[1-9][0-9]{0,2})");

    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.[0-9]{1,3}){3}|\\[::1]");

    private WebAddresses() {}

    public static URI parse(String subject, String text) {
        try {
            return new URI(Text.identifier(subject + "'s URL", text.strip(), MAX_LENGTH));
        } catch (URISyntaxException e) {
            throw Refusal.invalid(subject + "'s URL is malformed: " + e.getReason());
        }
    }

    /** @param insteadOfPassword what to do in place of a password in the URL */
    public static void check(String subject, URI url, String insteadOfPassword) {
        if (url.getScheme() == null || !SCHEME.matcher(url.getScheme()).matches()) {
            throw Refusal.invalid(subject + "'s URL must start with https:// or http://");
        }
        if (url.getHost() == null || url.getPort() == 0 || url.getPort() > MAX_PORT) {
            throw Refusal.invalid(subject + "'s URL has no valid host and port");
        }
        if (url.getRawUserInfo() != null) {
            throw Refusal.invalid(subject + "'s URL must not hold a user or password; " + insteadOfPassword);
        }
        // Resolvers disagree on what octal, hexadecimal and shortened addresses mean.
        if (ENDS_IN_NUMBER.matcher(url.getHost()).matches()
                && !DOTTED_QUAD.matcher(url.getHost()).matches()) {
            throw Refusal.invalid(
                    "an IPv4 address in " + subject + "'s URL must be four decimal numbers without leading zeros");
        }
    }

    /** By how its host is written, with no look-up: what is sent there crosses no network. */
    public static boolean isOnThisMachine(URI url) {
        return url.getHost() != null && LOOPBACK.matcher(url.getHost()).matches();
    }
}
