package dev.reflag.web.http;

import dev.reflag.domain.Refusal;
import io.javalin.http.Context;

/** Finds the token in a request. */
public final class Credentials {
    private static final String BEARER = "Bearer ";

    private Credentials() {}

    public static String bearer(Context context) {
        String header = context.header("Authorization");
        if (header == null || !header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            throw new Refusal(
                    Refusal.Reason.UNAUTHENTICATED, "send a token in the header 'Authorization: Bearer TOKEN'");
        }
        return header.substring(BEARER.length()).strip();
    }

    /** Dependency-Track's header, or else a bearer token, which it takes too. */
    public static String apiKey(Context context) {
        String key = context.header("X-Api-Key");
        if (key == null && context.header("Authorization") == null) {
            throw new Refusal(Refusal.Reason.UNAUTHENTICATED, "send a token in the header 'X-Api-Key'");
        }
        return key == null ? bearer(context) : key.strip();
    }
}
