package dev.reflag.bootstrap.simulation;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Reply;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Spreads requests over the nodes, and repeats a write until one acknowledges it. It outwaits a frozen node, so a try
 * that got no answer can never take effect after its repeat.
 */
final class Gateway {
    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final Duration PAUSE = Duration.ofMillis(100);

    private final List<Member> members;
    private final AtomicInteger turn = new AtomicInteger();
    private final AtomicInteger repeats = new AtomicInteger();
    private final AtomicReference<@Nullable Runnable> onLostAnswer = new AtomicReference<>();
    private final List<String> serverErrors = new CopyOnWriteArrayList<>();

    Gateway(List<Member> members) {
        this.members = members;
    }

    JsonNode read(String route) {
        return write(api -> api.get(route), HttpURLConnection.HTTP_OK).json();
    }

    void write(Function<ApiClient, Reply> request) {
        write(request, HttpURLConnection.HTTP_OK);
    }

    /** @param statusIfRepeated what a repeat is answered with if an earlier try went through */
    Reply write(Function<ApiClient, Reply> request, int statusIfRepeated) {
        Instant deadline = Instant.now().plus(PATIENCE);
        for (boolean repeated = false; ; repeated = true) {
            Optional<Reply> answer = attempt(request);
            if (answer.isPresent()) {
                Reply reply = answer.get();
                if (reply.status() < HttpURLConnection.HTTP_MULT_CHOICE
                        || (repeated && reply.status() == statusIfRepeated)) {
                    return reply;
                }
                throw new IllegalStateException("a valid write was refused: " + reply.text());
            }
            if (Instant.now().isAfter(deadline) || Thread.currentThread().isInterrupted()) {
                throw new IllegalStateException("no node acknowledged a write within " + PATIENCE);
            }
            repeats.incrementAndGet();
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    /** The next write takes effect, and its client does not hear of it. */
    void loseNextAnswer(Runnable whenLost) {
        onLostAnswer.set(whenLost);
    }

    int repeats() {
        return repeats.get();
    }

    /** An outage has to be a 503: any other 5xx is a fault of the product. */
    List<String> serverErrors() {
        return List.copyOf(serverErrors);
    }

    private Optional<Reply> attempt(Function<ApiClient, Reply> request) {
        List<ApiClient> open =
                members.stream().flatMap(member -> member.inRotation().stream()).toList();
        if (open.isEmpty()) {
            return Optional.empty();
        }
        Reply reply;
        try {
            reply = request.apply(open.get(turn.incrementAndGet() % open.size()));
        } catch (UncheckedIOException unanswered) {
            return Optional.empty();
        }
        if (reply.status() >= HttpURLConnection.HTTP_INTERNAL_ERROR) {
            if (reply.status() != HttpURLConnection.HTTP_UNAVAILABLE) {
                serverErrors.add(reply.text());
            }
            return Optional.empty();
        }
        Runnable whenLost = onLostAnswer.getAndSet(null);
        if (whenLost != null) {
            whenLost.run();
            return Optional.empty();
        }
        return Optional.of(reply);
    }
}
