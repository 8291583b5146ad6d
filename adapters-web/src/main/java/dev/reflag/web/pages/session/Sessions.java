package dev.reflag.web.pages.session;

import dev.reflag.application.access.SignIns;
import dev.reflag.application.tree.Directory;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.tree.Group;
import dev.reflag.web.http.Parameters;
import dev.reflag.web.pages.site.Frame;
import dev.reflag.web.pages.site.Link;
import dev.reflag.web.pages.site.Templates;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Signs browsers in and out. Sessions are in the store, so any node can check one. */
public final class Sessions {
    /** Only the shape of our own paths: browsers take two slashes, or a slash and a backslash, as another host. */
    private static final Pattern LOCAL_ADDRESS = Pattern.compile("(/|(/[a-z-]+){1,3})(\\?[!-~]*)?");

    private final Directory directory;
    private final SignIns signIns;

    public Sessions(Directory directory, SignIns signIns) {
        this.directory = directory;
        this.signIns = signIns;
    }

    /**
     * Empty if the browser was sent to sign in.
     *
     * @throws Refusal if the request is a forged post
     */
    public Optional<Frame> admit(Context context, Parameters given) {
        boolean post = HandlerType.POST.equals(context.method());
        Link here = post ? Link.to(context.path()) : addressOf(context, given);
        Optional<Frame> frame = BrowserCookie.SESSION
                .read(context)
                .flatMap(secret -> signIns.callerOf(secret)
                        .map(caller -> new Frame(
                                caller,
                                directory.home(caller).map(Group::path).orElse(null),
                                BrowserCookie.proofOf(secret),
                                here)));
        if (frame.isEmpty()) {
            Link next = post || here.toString().equals("/") ? null : here;
            context.redirect(Link.to("/sign-in").with("next", next).toString(), HttpStatus.SEE_OTHER);
        } else if (post) {
            BrowserCookie.SESSION.requireProof(context, given);
        }
        return frame;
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
            showForm(context, given.text("next"), "That token is unknown or was revoked.");
            return;
        }
        BrowserCookie.SESSION.read(context).ifPresent(signIns::end);
        BrowserCookie.SESSION.write(context, secret);
        context.redirect(local(given.text("next")), HttpStatus.SEE_OTHER);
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

    private static void showForm(Context context, @Nullable String next, @Nullable String error) {
        String secret = BrowserCookie.SIGN_IN
                .read(context)
                .orElseGet(() -> UUID.randomUUID().toString());
        BrowserCookie.SIGN_IN.write(context, secret);
        Templates.render(context, null, new SignInPage(BrowserCookie.proofOf(secret), local(next), error));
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
