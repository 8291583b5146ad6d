package dev.reflag.client.internal.command;

import dev.reflag.client.internal.Variables;
import dev.reflag.client.internal.http.Api;
import dev.reflag.client.internal.http.Json;
import dev.reflag.client.internal.http.Reply;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.revision.Revisions;
import dev.reflag.client.internal.terminal.Table;
import dev.reflag.client.internal.terminal.Terminal;
import java.io.InputStream;
import java.nio.file.Path;

/** What a running command works with. */
public record Session(Api api, Terminal terminal, Surroundings surroundings) {
    public InputStream standardInput() {
        return surroundings.standardInput();
    }

    public Path workingFolder() {
        return surroundings.workingFolder();
    }

    public Revisions revisions() {
        return new Revisions(new Variables(surroundings.environment()), workingFolder(), terminal);
    }

    /** Asks, and prints the reply if JSON was asked for. */
    public <T> T read(Request request, Class<T> type) {
        Reply<T> reply = api.call(request, Json.type(type));
        terminal.json(reply.text());
        return reply.value();
    }

    /** Prints a list that comes whole. */
    public <T> void list(Request request, Class<T> type, Table<T> table) {
        Reply<Page<T>> reply = page(request, type);
        terminal.json(reply.text());
        table.print(terminal, reply.value().items());
        if (reply.value().items().isEmpty()) {
            terminal.line("None.");
        }
    }

    /** Asks for some or all of a list, and prints nothing. */
    public <T> Reply<Page<T>> page(Request request, Class<T> type) {
        return api.call(request, Json.type(Page.class, type));
    }

    /** Makes a write, or looks at a change, and prints nothing. */
    public <R> Reply<Change<R>> change(Request request, Class<R> type) {
        return api.call(request, Json.type(Change.class, type));
    }

    /** Makes a write whose reply holds a secret. No later look at the change shows that again. */
    public <R> R issue(Request request, Class<R> type) {
        Reply<Change<R>> reply = change(request, type);
        terminal.json(reply.text());
        reply.value().requireNotFailed();
        return reply.value().result();
    }
}
