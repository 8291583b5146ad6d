package dev.reflag.elasticsearch;

import java.net.URI;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One node's URL, apart from its credentials. {@link URI} alone will not do: it finds no host in a container's name
 * with an underscore, and its messages would show the password.
 */
record NodeAddress(URI uri, @Nullable String user, @Nullable String password) {
    private static final Pattern COMMA = Pattern.compile("\\s*,\\s*(?=https?://)", Pattern.CASE_INSENSITIVE);
    private static final Pattern URL = Pattern.compile(
            "(?<scheme>https?)://(?:(?<user>[^:/]*)(?::(?<password>.*))?@)?"
                    + "(?<host>[\\w.-]+|\\[[0-9a-f:.]+])(?::(?<port>\\d{1,5}))?(?<path>(?:/[\\w.~-]+)*)/?",
            Pattern.CASE_INSENSITIVE);
    private static final int HIGHEST_PORT = 65_535;

    static List<NodeAddress> parseAll(String urls) {
        return Arrays.stream(COMMA.split(urls.strip(), -1))
                .map(NodeAddress::parse)
                .toList();
    }

    static NodeAddress parse(String url) {
        Matcher parts = URL.matcher(url);
        if (!parts.matches()) {
            throw malformed(url);
        }
        String port = parts.group("port");
        if (port != null && (Integer.parseInt(port) < 1 || Integer.parseInt(port) > HIGHEST_PORT)) {
            throw malformed(url);
        }
        try {
            return new NodeAddress(
                    URI.create(parts.group("scheme").toLowerCase(Locale.ROOT) + "://" + parts.group("host")
                            + (port == null ? "" : ":" + port) + parts.group("path")),
                    decode(parts.group("user")),
                    decode(parts.group("password")));
        } catch (IllegalArgumentException e) {
            // The cause would quote the password.
            throw malformed(url);
        }
    }

    boolean sharesLogin(NodeAddress other) {
        return Objects.equals(user, other.user) && Objects.equals(password, other.password);
    }

    private static @Nullable String decode(@Nullable String text) {
        return text == null ? null : URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
    }

    private static IllegalArgumentException malformed(String url) {
        String shown = url.replaceFirst("(?s)^(\\w+://)?.*@", "$1***@").replaceFirst("(?s)\\?.*", "?***");
        return new IllegalArgumentException("the Elasticsearch URL '" + shown
                + "' is not like http[s]://[user:password@]host[:port][/path], with a '%' in the password written %25");
    }
}
