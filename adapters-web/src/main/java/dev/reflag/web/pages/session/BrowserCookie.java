package dev.reflag.web.pages.session;

import dev.reflag.application.access.Hmac;
import dev.reflag.domain.Refusal;
import dev.reflag.web.http.Parameters;
import io.javalin.http.Context;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** A secret that a browser keeps until it closes, and that scripts cannot read. */
enum BrowserCookie {
    /** Holds the session's secret. */
    SESSION("reflag_session"),
    /** Holds a random value, which guards the sign-in form while there is no session. */
    SIGN_IN("reflag_sign_in"),
    /** Holds the secret of a sign-in that is under way at the provider, and where to go afterwards. */
    ATTEMPT("reflag_attempt"),
    /** Says in which of their roles a person acts. It can only choose among those that they have. */
    ROLE("reflag_role");

    private final String plainName;

    BrowserCookie(String plainName) {
        this.plainName = plainName;
    }

    Optional<String> read(Context context) {
        try {
            return Optional.ofNullable(context.cookie(nameFor(context)))
                    .map(value -> new String(Base64.getUrlDecoder().decode(value), StandardCharsets.UTF_8))
                    .filter(secret -> !secret.isEmpty());
        } catch (IllegalArgumentException notOurs) {
            return Optional.empty();
        }
    }

    void write(Context context, String secret) {
        set(context, encode(secret.getBytes(StandardCharsets.UTF_8)), "");
    }

    void clear(Context context) {
        set(context, "", "; Max-Age=0");
    }

    /** What a form carries to show that it was served to the holder of the secret. It does not reveal the secret. */
    static String proofOf(String secret) {
        return encode(
                Hmac.sha256(secret.getBytes(StandardCharsets.UTF_8), "reflag form".getBytes(StandardCharsets.UTF_8)));
    }

    /** Refuses a post that did not come from one of our forms in the browser that holds this cookie. */
    void requireProof(Context context, Parameters form) {
        // Another port or a sibling host can plant a cookie, but cannot make the browser lie in this header.
        String site = context.header("Sec-Fetch-Site");
        boolean ownPage = site == null || site.equals("same-origin") || site.equals("none");
        byte[] given = Objects.requireNonNullElse(form.text("csrf"), "").getBytes(StandardCharsets.UTF_8);
        boolean proven = read(context)
                .filter(secret -> MessageDigest.isEqual(proofOf(secret).getBytes(StandardCharsets.UTF_8), given))
                .isPresent();
        if (!ownPage || !proven) {
            throw Refusal.forbidden("the form has expired, or was sent from another site");
        }
    }

    /** Lax rather than Strict, so that a link in a chat message opens signed in. No GET changes anything. */
    private void set(Context context, String value, String lifetime) {
        String attributes = "; Path=/; HttpOnly; SameSite=Lax" + (isHttps(context) ? "; Secure" : "") + lifetime;
        context.res().addHeader("Set-Cookie", nameFor(context) + "=" + value + attributes);
    }

    /** Browsers let only this very host, over https, set a cookie with the prefix. */
    private String nameFor(Context context) {
        return isHttps(context) ? "__Host-" + plainName : plainName;
    }

    /** The proxy's word needs no trust: a false one only makes the cookie stricter. */
    private static boolean isHttps(Context context) {
        return context.req().isSecure()
                || header(context, "X-Forwarded-Proto").startsWith("https")
                || header(context, "Forwarded").replace("\"", "").contains("proto=https");
    }

    private static String header(Context context, String name) {
        return Objects.requireNonNullElse(context.header(name), "").toLowerCase(Locale.ROOT);
    }

    private static String encode(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}
