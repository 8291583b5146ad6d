package dev.reflag.web.pages.session;

import dev.reflag.application.access.Grant;
import dev.reflag.application.access.SignIns;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Unavailable;
import dev.reflag.domain.access.Person;
import dev.reflag.web.http.Parameters;
import dev.reflag.web.http.Problem;
import dev.reflag.web.oidc.IdentityProvider;
import dev.reflag.web.pages.site.Frame;
import dev.reflag.web.pages.site.Link;
import dev.reflag.web.pages.site.Templates;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Signs browsers in and out. Sessions are in the store, so any node can check one. */
public final class Sessions {
    /** Only the shape of our own paths: browsers take two slashes, or a slash and a backslash, as another host. */
    private static final Pattern LOCAL_ADDRESS = Pattern.compile("(/|(/[a-z-]+){1,3})(\\?[!-~]*)?");

    private final SignIns signIns;
    private final @Nullable IdentityProvider provider;

    public Sessions(SignIns signIns, @Nullable IdentityProvider provider) {
        this.signIns = signIns;
        this.provider = provider;
    }

    /**
     * Empty if the browser was sent to sign in.
     *
     * @throws Refusal if the request is a forged post
     */
    public Optional<Frame> admit(Context context, Parameters given) {
        boolean post = HandlerType.POST.equals(context.method());
        Link here = post ? Link.to(context.path()) : addressOf(context, given);
        String secret = BrowserCookie.SESSION.read(context).orElse(null);
        List<Grant> grants = secret == null ? List.of() : signIns.grantsOf(secret);
        if (secret == null || grants.isEmpty()) {
            Link next = post || here.toString().equals("/") ? null : here;
            context.redirect(Link.to("/sign-in").with("next", next).toString(), HttpStatus.SEE_OTHER);
            return Optional.empty();
        }
        if (post) {
            BrowserCookie.SESSION.requireProof(context, given);
        }
        return Optional.of(new Frame(
                RoleChoice.among(grants, context, given),
                grants,
                BrowserCookie.proofOf(secret),
                here.without(RoleChoice.PARAMETER)));
    }

    public void form(Context context, Parameters given) {
        showForm(context, given.text("next"), null);
    }

    public void signIn(Context context, Parameters given) {
        BrowserCookie.SIGN_IN.requireProof(context, given);
        String token = Objects.requireNonNullElse(given.text("token"), "").strip();
        String secret;
        try {
            secret = signIns.start(token);
        } catch (Refusal unknown) {
            context.status(HttpStatus.UNAUTHORIZED);
            showForm(context, given.text("next"), "That token is unknown or was revoked, or has expired.");
            return;
        }
        enter(context, secret, given.text("next"));
    }

    public void goToProvider(Context context, Parameters given) {
        String secret = UUID.randomUUID() + "-" + UUID.randomUUID();
        throughProvider(context, given.text("next"), found -> {
            URI loginPage = found.loginPage(secret);
            BrowserCookie.ATTEMPT.write(context, secret + local(given.text("next")));
            context.redirect(loginPage.toString(), HttpStatus.SEE_OTHER);
        });
    }

    public void returnFromProvider(Context context, Parameters given) {
        // The address starts with a slash, which the secret has none of.
        List<String> attempt =
                List.of(BrowserCookie.ATTEMPT.read(context).orElse("").split("(?=/)", 2));
        String next = attempt.size() == 2 ? attempt.get(1) : null;
        throughProvider(context, next, found -> {
            if (next == null) {
                throw new Refusal(
                        Refusal.Reason.UNAUTHENTICATED,
                        "this browser has not begun a sign-in, or has finished it already");
            }
            Person person = found.finish(attempt.get(0), given);
            BrowserCookie.ATTEMPT.clear(context);
            enter(context, signIns.start(person), next);
        });
    }

    /** A failure brings the form back, with its cause. */
    private void throughProvider(Context context, @Nullable String next, Consumer<IdentityProvider> step) {
        if (provider == null) {
            throw Refusal.notFound("no identity provider is set up");
        }
        try {
            step.accept(provider);
        } catch (Refusal | Unavailable failure) {
            Problem problem = Problem.of(failure);
            showForm(context.status(problem.status()), next, "You are not signed in: " + problem.detail() + ".");
        }
    }

    private void enter(Context context, String secret, @Nullable String next) {
        BrowserCookie.SESSION.read(context).ifPresent(signIns::end);
        BrowserCookie.SESSION.write(context, secret);
        BrowserCookie.ROLE.read(context).ifPresent(earlier -> BrowserCookie.ROLE.clear(context));
        context.redirect(local(next), HttpStatus.SEE_OTHER);
    }

    /** During an outage of the store the browser still forgets the session, which then lasts until it expires. */
    public void signOut(Context context, Parameters given) {
        BrowserCookie.SESSION.read(context).ifPresent(secret -> {
            BrowserCookie.SESSION.requireProof(context, given);
            BrowserCookie.SESSION.clear(context);
            signIns.end(secret);
        });
        context.redirect("/sign-in", HttpStatus.SEE_OTHER);
    }

    private void showForm(Context context, @Nullable String next, @Nullable String error) {
        String secret = BrowserCookie.SIGN_IN
                .read(context)
                .orElseGet(() -> UUID.randomUUID().toString());
        BrowserCookie.SIGN_IN.write(context, secret);
        String start = provider == null
                ? null
                : Link.to(provider.start().toString()).with("next", local(next)).toString();
        Templates.render(context, null, new SignInPage(BrowserCookie.proofOf(secret), local(next), start, error));
    }

    private static String local(@Nullable String address) {
        return address != null && LOCAL_ADDRESS.matcher(address).matches() ? address : "/";
    }

    private static Link addressOf(Context context, Parameters given) {
        Link address = Link.to(context.path());
        for (String name : given.names()) {
            address = address.with(name, given.text(name));
        }
        return address;
    }
}
