package dev.reflag.web;

import dev.reflag.application.Reflag;
import dev.reflag.application.memory.TempFolder;
import dev.reflag.web.api.Api;
import dev.reflag.web.api.Waits;
import dev.reflag.web.dependencytrack.DependencyTrack;
import dev.reflag.web.http.Problem;
import dev.reflag.web.http.Route;
import dev.reflag.web.oidc.OidcSettings;
import dev.reflag.web.pages.Pages;
import dev.reflag.web.upload.UploadGate;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Serves the HTTP API and the pages. */
public final class WebServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);
    private static final Duration DRAIN = Duration.ofSeconds(20);

    /** Uploads get threads on top of these, so that slow ones never keep a search or a probe waiting. */
    private static final int REQUEST_THREADS = 200;

    private final GracefulHandler inFlight = new GracefulHandler();
    private final EarlyRefusals refusals = new EarlyRefusals();
    private final Waits waits;
    private final Javalin javalin;

    private WebServer(Reflag reflag, WebSettings settings, @Nullable OidcSettings oidc) {
        QueuedThreadPool threads = new QueuedThreadPool(REQUEST_THREADS + 2 * settings.maxConcurrentUploads());
        threads.setName("reflag-http");
        waits = new Waits(reflag.changes(), threads);
        List<Route> routes = routes(reflag, settings, waits);
        javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.startup.startupWatcherEnabled = false;
            config.jetty.threadPool = threads;
            config.jetty.modifyServer(server -> server.insertHandler(inFlight));
            // Jetty's cache of a connection's headers would otherwise take two tokens that differ in case as one.
            config.jetty.modifyHttpConfiguration(http -> http.setHeaderCacheCaseSensitive(true));
            Errors.install(config);
            routes.forEach(route -> DependencyTrack.atRoot(route).ifPresent(alias -> register(config, alias)));
            routes.forEach(route -> register(config, route));
            if (settings.apiEnabled()) {
                Pages.routes(reflag, oidc).forEach(route -> register(config, route));
            }
        });
    }

    /** Returns once the port is open. */
    public static WebServer start(Reflag reflag, WebSettings settings) {
        return start(reflag, settings, null);
    }

    /** @param oidc none if only tokens sign in */
    public static WebServer start(Reflag reflag, WebSettings settings, @Nullable OidcSettings oidc) {
        TempFolder.sweep();
        WebServer server = new WebServer(reflag, settings, oidc);
        try {
            server.javalin.start(settings.host(), settings.port());
        } catch (RuntimeException e) {
            server.waits.close();
            throw e;
        }
        return server;
    }

    public int port() {
        return javalin.port();
    }

    /** Refuses new requests with 503, answers those that wait for a change with 202, and lets the others finish. */
    @Override
    public void close() {
        CompletableFuture<Void> drained = inFlight.shutdown();
        waits.close();
        try {
            drained.get(DRAIN.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | TimeoutException e) {
            LOG.warn("{} requests are still running, and are cut off", inFlight.getCurrentRequestCount());
        } finally {
            javalin.stop();
        }
    }

    static List<Route> routes(Reflag reflag, WebSettings settings, Waits waits) {
        List<Route> routes =
                new ArrayList<>(new Probes(reflag.operations(), reflag.tokens(), settings.metrics()).routes());
        if (settings.apiEnabled()) {
            UploadGate gate = new UploadGate(
                    settings.maxConcurrentUploads(),
                    reflag.memory(),
                    reflag.readers().sboms());
            routes.addAll(Api.routes(reflag, gate, waits, settings.version()));
            routes.addAll(DependencyTrack.routes(reflag, gate));
            routes.add(OpenApi.route(settings.version()));
        }
        return routes;
    }

    private void register(JavalinConfig config, Route route) {
        config.routes.addHttpHandler(route.method(), route.path(), context -> handle(route, context));
        if (route.method().equals(HandlerType.GET)) {
            // Left to itself, Javalin answers every HEAD with 200, which would make a sick node look healthy.
            config.routes.head(route.path(), context -> handle(route, context));
        }
    }

    private void handle(Route route, Context context) {
        context.header("Cache-Control", "no-store").header("X-Content-Type-Options", "nosniff");
        try {
            route.handler().handle(context);
        } catch (IOException | RuntimeException failure) {
            refusals.answer(context, Problem.of(failure));
        }
    }
}
