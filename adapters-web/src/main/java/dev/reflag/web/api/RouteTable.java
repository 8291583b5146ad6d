package dev.reflag.web.api;

import dev.reflag.application.access.TokenOffice;
import dev.reflag.application.operations.ChangeTracker;
import dev.reflag.application.work.Change;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.web.export.ExportFormat;
import dev.reflag.web.http.Call;
import dev.reflag.web.http.Credentials;
import dev.reflag.web.http.Json;
import dev.reflag.web.http.Parameters;
import dev.reflag.web.http.Route;
import dev.reflag.web.http.WriteLog;
import dev.reflag.web.search.Queries;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects routes, and gives each what all have in common: the token, known parameters only, and {@code wait}. */
final class RouteTable {
    private static final String BASE = "/api/v1/";
    private static final String WAIT = "wait";
    private static final Pattern SECONDS = Pattern.compile("[0-9]{1,9}(\\.[0-9]{1,9})?");

    private final List<Route> routes = new ArrayList<>();
    private final TokenOffice tokens;
    private final Waits waits;

    RouteTable(TokenOffice tokens, Waits waits) {
        this.tokens = tokens;
        this.waits = waits;
    }

    @FunctionalInterface
    interface Action<T> {
        T run(Call call) throws IOException;
    }

    @FunctionalInterface
    interface Pager<Q> {
        Record page(Caller caller, Q query, @Nullable String cursor, int limit);
    }

    @FunctionalInterface
    interface Exporter<Q> {
        void export(Context context, Caller caller, Q query, ExportFormat format);
    }

    List<Route> routes() {
        return List.copyOf(routes);
    }

    void read(String path, List<String> parameters, Function<Call, Record> view) {
        download(path, parameters, call -> Json.answer(call.context(), view.apply(call)));
    }

    /** A read that writes its own response. */
    void download(String path, List<String> parameters, Consumer<Call> answer) {
        routes.add(new Route(
                HandlerType.GET, BASE + path, parameters, context -> answer.accept(call(context, parameters))));
    }

    /** A read that answers with one page, or with an export of every row. */
    <Q> void list(
            String path, List<String> filters, Function<Parameters, Q> reader, Pager<Q> pager, Exporter<Q> exporter) {
        download(
                path,
                Stream.concat(filters.stream(), Stream.of("limit", "cursor", "format"))
                        .toList(),
                call -> {
                    Q query = reader.apply(call.parameters());
                    int limit = Queries.limit(call.parameters());
                    String cursor = call.parameters().text("cursor");
                    Optional<ExportFormat> format = ExportFormat.requested(call.parameters());
                    if (format.isEmpty()) {
                        Json.answer(call.context(), pager.page(call.caller(), query, cursor, limit));
                    } else if (cursor == null) {
                        exporter.export(call.context(), call.caller(), query, format.get());
                    } else {
                        throw Refusal.invalid("an export has every row, so it takes no 'cursor'");
                    }
                });
    }

    /** For a sender that proves itself in another way. */
    void withoutToken(HandlerType method, String path, Route.Handler handler) {
        routes.add(new Route(method, BASE + path, List.of(), handler));
    }

    void post(String path, List<String> parameters, Action<Change> write) {
        change(HandlerType.POST, path, parameters, write);
    }

    void delete(String path, List<String> parameters, Action<Change> write) {
        change(HandlerType.DELETE, path, parameters, write);
    }

    /** A route that answers with a change, and takes {@code wait}. */
    void change(HandlerType method, String path, List<String> parameters, Action<Change> action) {
        change(method, path, parameters, action, Function.identity(), (first, latest) -> ChangeView.of(latest));
    }

    /** The same, for an answer that shows more than the stored change has. */
    <T> void change(
            HandlerType method,
            String path,
            List<String> parameters,
            Action<T> action,
            Function<T, Change> changeOf,
            BiFunction<T, Change, ChangeView<?>> view) {
        List<String> known = Stream.concat(parameters.stream(), Stream.of(WAIT)).toList();
        routes.add(new Route(method, BASE + path, known, context -> {
            Call call = call(context, known);
            Duration wait = waitOf(call.parameters());
            T outcome = action.run(call);
            Change change = changeOf.apply(outcome);
            if (!method.equals(HandlerType.GET)) {
                WriteLog.record(context, call.caller(), change);
            }
            Consumer<Change> answer = latest -> answer(context, view.apply(outcome, latest));
            if (wait.isZero() || change.state() != Change.State.PENDING) {
                answer.accept(change);
            } else {
                context.future(() -> waits.settled(change, wait).thenAccept(answer));
            }
        }));
    }

    private Call call(Context context, List<String> known) {
        Caller caller = tokens.authenticate(Credentials.bearer(context));
        return new Call(context, caller, Parameters.parse(context.queryString()).only(known));
    }

    private static Duration waitOf(Parameters parameters) {
        String seconds = parameters.text(WAIT);
        if (seconds == null) {
            return Duration.ZERO;
        }
        if (SECONDS.matcher(seconds).matches()) {
            Duration wait = Duration.parse("PT" + seconds + "S");
            if (wait.compareTo(ChangeTracker.MAX_WAIT) <= 0) {
                return wait;
            }
        }
        throw Refusal.invalid(
                "'wait' must be 0 to " + ChangeTracker.MAX_WAIT.toSeconds() + " seconds, not '" + seconds + "'");
    }

    private static void answer(Context context, ChangeView<?> change) {
        if (change.state() == Change.State.PENDING) {
            context.status(HttpStatus.ACCEPTED).header("Location", BASE + "changes/" + change.id());
        }
        Json.answer(context, change);
    }
}
