package dev.reflag.web;

import dev.reflag.web.http.Json;
import dev.reflag.web.http.Problem;
import dev.reflag.web.pages.Pages;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes a problem document of the errors that arise outside a route: in Javalin's router, and in Jetty before it. */
final class Errors extends ErrorHandler {
    private static final Logger LOG = LoggerFactory.getLogger(Errors.class);

    static void install(JavalinConfig config) {
        config.http.prefer405over404 = true;
        config.routes.exception(HttpResponseException.class, Errors::unrouted);
        config.routes.exception(
                Exception.class, (failure, context) -> Problem.of(failure).answer(context));
        config.router.javaLangErrorHandler((response, error) -> {
            try {
                Problem.of(error).write(response);
            } catch (IOException clientGone) {
                LOG.debug("could not report an error to the client", clientGone);
            }
        });
        config.jetty.modifyServer(server -> server.setErrorHandler(new Errors()));
        config.jetty.modifyServletContextHandler(servlets -> servlets.setErrorHandler(new Errors()));
    }

    private static void unrouted(HttpResponseException failure, Context context) {
        String request = context.method().name() + " " + context.path();
        String detail = Objects.requireNonNullElse(failure.getMessage(), request);
        if (failure.getStatus() == HttpStatus.METHOD_NOT_ALLOWED.getCode()) {
            String allowed = String.join(", ", failure.getDetails().values());
            context.header("Allow", allowed);
            detail = "there is no route " + request + "; this path takes " + allowed;
        } else if (failure.getStatus() == HttpStatus.NOT_FOUND.getCode()) {
            detail = "there is no route " + request;
        }
        Problem problem = Problem.of(failure.getStatus(), detail);
        if (!Pages.showToBrowser(context, problem)) {
            problem.answer(context);
        }
    }

    @Override
    public boolean errorPageForMethod(String method) {
        return true;
    }

    @Override
    protected void generateResponse(
            Request request,
            Response response,
            int status,
            @Nullable String message,
            @Nullable Throwable cause,
            Callback callback) {
        String detail = status >= 500 || message == null
                ? HttpStatus.forStatus(status).getMessage()
                : "the request is malformed: " + message;
        Problem problem = Problem.of(status, status == 503 ? "the service is stopping" : detail);
        problem.headers().forEach(response.getHeaders()::put);
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, Problem.CONTENT_TYPE);
        response.write(true, ByteBuffer.wrap(Json.bytes(problem)), callback);
    }
}
