package dev.reflag.web;

import dev.reflag.application.Reflag;
import io.javalin.Javalin;

/** Serves the HTTP API and the pages. */
public final class WebServer implements AutoCloseable {
    private final Javalin javalin;

    private WebServer(Javalin javalin) {
        this.javalin = javalin;
    }

    /** Returns once the port is open. */
    public static WebServer start(Reflag reflag, WebSettings settings) {
        Javalin javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
        });
        return new WebServer(javalin.start(settings.host(), settings.port()));
    }

    public int port() {
        return javalin.port();
    }

    @Override
    public void close() {
        javalin.stop();
    }
}
