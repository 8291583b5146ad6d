package dev.reflag.engines.testing;

import java.io.IOException;
import java.time.Duration;
import java.util.function.Predicate;

/** What a {@link FaultProxy} does with a request instead of simply forwarding it. See also {@link Hold}. */
@FunctionalInterface
public interface Fault {

    /** The real server. */
    interface Upstream {
        ProxiedReply send(ProxiedRequest request) throws IOException, InterruptedException;
    }

    /** Gives the reply; an exception closes the connection without one. */
    ProxiedReply apply(ProxiedRequest request, Upstream upstream) throws IOException, InterruptedException;

    /** Answers 429 and forwards nothing. */
    static Fault tooManyRequests() {
        return status(429);
    }

    /** Answers with an error in Elasticsearch's form and forwards nothing. */
    static Fault status(int status) {
        String type = status == 429 ? BulkRejection.ERROR_TYPE : "exception";
        return (request, upstream) -> ProxiedReply.json(
                status, "{\"error\":{\"type\":\"" + type + "\",\"reason\":\"injected\"},\"status\":" + status + "}");
    }

    /** Withholds the chosen items of a bulk request, and reports a 429 for each inside the 200. Needs Jackson 2. */
    static Fault rejectItems(Predicate<BulkItem> chosen) {
        return new BulkRejection(chosen);
    }

    /** Forwards late, even if the client has given up by then. */
    static Fault delay(Duration delay) {
        return (request, upstream) -> {
            Thread.sleep(delay.toMillis());
            return upstream.send(request);
        };
    }

    /** Forwards, then closes the connection: the write happens, and the client cannot know. */
    static Fault dropReply() {
        return (request, upstream) -> {
            upstream.send(request);
            throw new IOException("reply dropped");
        };
    }
}
