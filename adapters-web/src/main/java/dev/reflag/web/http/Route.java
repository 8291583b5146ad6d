package dev.reflag.web.http;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.util.List;

/**
 * One operation of the HTTP interface.
 *
 * @param parameters the query parameters that it reads
 */
public record Route(HandlerType method, String path, List<String> parameters, Handler handler) {
    /** Answers a request. What it throws becomes a {@link Problem}. */
    @FunctionalInterface
    public interface Handler {
        void handle(Context context) throws IOException;
    }

    public Route {
        parameters = List.copyOf(parameters);
    }
}
