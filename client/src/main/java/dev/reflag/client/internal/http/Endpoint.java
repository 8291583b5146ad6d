package dev.reflag.client.internal.http;

import dev.reflag.client.internal.Failure;
import java.net.URI;
import java.net.URISyntaxException;

/** A service, and the token that it is to be sent. */
public record Endpoint(URI url, String token) {
    public Endpoint {
        if (!token.chars().allMatch(character -> character >= ' ' && character <= '~')) {
            throw new Failure("the token holds a line break or another character that no token has");
        }
    }

    /** @param origin where the text came from, for the message */
    static URI parseUrl(String text, String origin) {
        try {
            URI url = new URI(text.strip().replaceFirst("/+$", "").replaceFirst("/api/v1$", ""));
            boolean web = "http".equalsIgnoreCase(url.getScheme()) || "https".equalsIgnoreCase(url.getScheme());
            if (web
                    && url.getRawAuthority() != null
                    && !url.getRawAuthority().contains("@")
                    && url.getPort() <= 0xFFFF
                    && url.getRawQuery() == null
                    && url.getRawFragment() == null) {
                return url;
            }
        } catch (URISyntaxException e) {
            throw new Failure(origin + " is no valid address: " + e.getReason());
        }
        // The text is not repeated, since it may hold a password.
        throw new Failure(origin + " must be an address like https://reflag.example.com, with no user or query");
    }

    @Override
    public String toString() {
        return url.toString();
    }
}
