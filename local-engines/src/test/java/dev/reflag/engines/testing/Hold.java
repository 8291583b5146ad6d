package dev.reflag.engines.testing;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Keeps one request back until the test releases it, to make a late write. */
public final class Hold implements Fault {
    private static final long LIMIT_SECONDS = 120;

    private final CompletableFuture<ProxiedRequest> arrived = new CompletableFuture<>();
    private final CountDownLatch released = new CountDownLatch(1);
    private final CompletableFuture<ProxiedReply> answered = new CompletableFuture<>();

    @Override
    public ProxiedReply apply(ProxiedRequest request, Upstream upstream) throws IOException, InterruptedException {
        arrived.complete(request);
        try {
            released.await();
            ProxiedReply reply = upstream.send(request);
            answered.complete(reply);
            return reply;
        } catch (IOException | InterruptedException e) {
            answered.completeExceptionally(e);
            throw e;
        }
    }

    /** Waits until the request is being held. */
    public ProxiedRequest awaitArrival() {
        return arrived.orTimeout(LIMIT_SECONDS, TimeUnit.SECONDS).join();
    }

    /** Forwards the request, whether or not its client still waits, and returns the server's reply. */
    public ProxiedReply release() {
        released.countDown();
        return answered.orTimeout(LIMIT_SECONDS, TimeUnit.SECONDS).join();
    }
}
