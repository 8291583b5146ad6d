package dev.reflag.web.pages.session;

import dev.reflag.application.access.Grant;
import dev.reflag.domain.Refusal;
import dev.reflag.web.http.Parameters;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks the one of a person's roles in which a request acts. A browser stays with it until another is needed or chosen. */
final class RoleChoice {
    /** Names a role in a link, or in the form that was shown under it. */
    static final String PARAMETER = "as";

    private RoleChoice() {}

    /** @param grants at least one, the widest first */
    static Grant among(List<Grant> grants, Context context, Parameters given) {
        Optional<Grant> named = withKey(grants, given.text(PARAMETER));
        if (named.isEmpty() && given.text(PARAMETER) != null && HandlerType.POST.equals(context.method())) {
            throw Refusal.forbidden("you no longer have the role in which this form was opened");
        }
        Grant last = BrowserCookie.ROLE
                .read(context)
                .flatMap(key -> withKey(grants, key))
                .orElse(grants.get(0));
        Grant chosen = named.or(() -> Stream.of("project", "group")
                        .map(given::text)
                        .filter(Objects::nonNull)
                        .flatMap(path ->
                                Stream.concat(Stream.of(last), grants.stream()).filter(grant -> grant.covers(path)))
                        .findFirst())
                .orElse(last);
        if (!chosen.equals(last)) {
            BrowserCookie.ROLE.write(context, chosen.key());
        }
        return chosen;
    }

    private static Optional<Grant> withKey(List<Grant> grants, @Nullable String key) {
        return grants.stream().filter(grant -> grant.key().equals(key)).findAny();
    }
}
