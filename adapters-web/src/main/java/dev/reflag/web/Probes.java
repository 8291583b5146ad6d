package dev.reflag.web;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.reflag.application.access.TokenOffice;
import dev.reflag.application.operations.Operations;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Unavailable;
import dev.reflag.web.http.Credentials;
import dev.reflag.web.http.Json;
import dev.reflag.web.http.Route;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Health and metrics, which every node serves. */
final class Probes {
    private final Operations operations;
    private final TokenOffice tokens;
    private final Supplier<String> metrics;

    Probes(Operations operations, TokenOffice tokens, Supplier<String> metrics) {
        this.operations = operations;
        this.tokens = tokens;
        this.metrics = metrics;
    }

    record Health(
            String status,
            @JsonInclude(JsonInclude.Include.NON_NULL) Operations.@Nullable IndexHealth search) {}

    List<Route> routes() {
        return List.of(
                get("/health", this::health),
                // Writes are accepted without Elasticsearch, so its outage must not take a node out of the pool.
                get("/health/ready", context -> Json.answer(context, new Health("ready", indexHealth()))),
                get("/health/live", context -> Json.answer(context, new Health("live", null))),
                get("/metrics", this::metrics));
    }

    private void health(Context context) {
        Operations.IndexHealth index = indexHealth();
        boolean searchable = switch (index) {
            case READY, REBUILDING -> true;
            case INCOMPLETE, UNAVAILABLE -> false;
        };
        if (!searchable) {
            throw new Unavailable(
                    "search is " + Json.label(index) + "; writes are accepted, and become searchable later");
        }
        Json.answer(context, new Health("ready", index));
    }

    /** These routes are open, so the store's own words, which can name a host, stay out of the answer. */
    private Operations.IndexHealth indexHealth() {
        try {
            return operations.indexHealth();
        } catch (Unavailable e) {
            throw new Unavailable("the database is unavailable", e);
        }
    }

    private void metrics(Context context) {
        if (tokens.authenticate(Credentials.bearer(context)).groupId() != null) {
            throw Refusal.forbidden("reading the metrics needs a token that is not confined to a group");
        }
        context.contentType("text/plain; version=0.0.4; charset=utf-8")
                .result(metrics.get().getBytes(StandardCharsets.UTF_8));
    }

    private static Route get(String path, Route.Handler handler) {
        return new Route(HandlerType.GET, path, List.of(), handler);
    }
}
