package dev.reflag.web.pages.session;

import dev.reflag.web.pages.site.Page;
import org.jspecify.annotations.Nullable;

/**
 * @param next where to go afterwards
 * @param provider starts a sign-in through the identity provider, if there is one
 */
public record SignInPage(
        String csrf,
        String next,
        @Nullable String provider,
        @Nullable String error) implements Page {
    @Override
    public String template() {
        return "session/signIn.jte";
    }
}
