package dev.reflag.client.internal.command;

import dev.reflag.client.internal.Failure;
import dev.reflag.client.internal.http.Reply;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.terminal.Progress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that makes a change and, unless told otherwise, waits until it is searchable. */
public abstract class WriteCommand extends ClientCommand {
    private static final Duration STANDSTILL = Duration.ofMinutes(10);
    private static final int POLL_SECONDS = 1;

    @Option(names = "--no-wait", order = 80, description = "Return once the change is stored, before it is searchable.")
    boolean noWait;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            order = 81,
            converter = TimeSpan.class,
            description = "Stop waiting after this long (90, 90s, 10m, 2h) and exit 2; the change goes on."
                    + " Default: after 10 minutes without progress.")
    @Nullable
    Duration timeout;

    /** For a write whose result has nothing to show. */
    protected final void write(Session session, Request request, String confirmation) {
        write(session, request, Ignored.class, ignored -> session.terminal().line(confirmation));
    }

    /** @param report is given the result as soon as the write is stored */
    protected final <R> void write(Session session, Request request, Class<R> type, Consumer<R> report) {
        Batch<R> batch = new Batch<>(session, type);
        report.accept(batch.store(request));
        batch.finish();
    }

    /** For work whose result is known only at its end. There is none with {@code --no-wait}. */
    protected final <R> Optional<R> complete(Session session, Request request, Class<R> type) {
        Change<R> change = follow(session, session.change(request, type), type);
        return change.isDone() ? Optional.of(change.result()) : Optional.empty();
    }

    private <R> Change<R> follow(Session session, Reply<Change<R>> first, Class<R> type) {
        Reply<Change<R>> last = noWait ? first : await(session, first, type);
        Change<R> change = last.value();
        session.terminal().json(last.text());
        change.requireNotFailed();
        if (change.isPending()) {
            String remark = change.summary() + "; follow it with 'reflag change " + change.id() + "'";
            if (!noWait) {
                throw new Failure("timed out: " + remark);
            }
            session.terminal().note(remark);
        }
        return change;
    }

    private <R> Reply<Change<R>> await(Session session, Reply<Change<R>> first, Class<R> type) {
        Reply<Change<R>> reply = first;
        long deadline = System.nanoTime() + (timeout == null ? STANDSTILL : timeout).toNanos();
        try (Progress progress = session.terminal().progress(first.value().summary())) {
            while (reply.value().isPending() && System.nanoTime() - deadline < 0) {
                Change<R> before = reply.value();
                reply = session.change(Request.get("changes", before.id()).with("wait", POLL_SECONDS), type);
                progress.update(reply.value().summary());
                if (timeout == null
                        && !Objects.equals(before.progress(), reply.value().progress())) {
                    deadline = System.nanoTime() + STANDSTILL.toNanos();
                }
            }
            return reply;
        } catch (Failure lost) {
            throw new Failure(
                    "change " + first.value().id() + " is stored, but its end is unknown: " + lost.getMessage());
        }
    }

    /** Several writes, all stored before any is waited for. */
    protected final class Batch<R> {
        private final Session session;
        private final Class<R> type;
        private final List<Reply<Change<R>>> stored = new ArrayList<>();

        public Batch(Session session, Class<R> type) {
            this.session = session;
            this.type = type;
        }

        public R store(Request request) {
            Reply<Change<R>> reply = session.change(request, type);
            stored.add(reply);
            return reply.value().result();
        }

        /** Tells whether they are done, which with {@code --no-wait} they may not be. */
        public boolean finish() {
            return stored.stream().map(reply -> follow(session, reply, type)).toList().stream()
                    .allMatch(Change::isDone);
        }
    }

    private record Ignored() {}
}
