package dev.reflag.web.http;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import io.javalin.http.Context;
import java.util.UUID;
import java.util.regex.Pattern;

/** A request whose token and query string have been checked, and whose body is still unread. */
public record Call(Context context, Caller caller, Parameters parameters) {
    private static final Pattern UUID_FORM = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    /** An id that is malformed is answered like any other that names nothing. */
    public static UUID id(String what, String text) {
        if (!UUID_FORM.matcher(text).matches()) {
            throw Refusal.notFound(what + " " + text + " does not exist");
        }
        return UUID.fromString(text);
    }

    /** The id in the route's path. */
    public UUID id(String what) {
        return id(what, context.pathParam("id"));
    }
}
