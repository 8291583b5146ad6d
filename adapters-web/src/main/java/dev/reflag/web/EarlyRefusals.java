package dev.reflag.web;

import dev.reflag.web.http.Problem;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.eclipse.jetty.ee10.servlet.HttpInput;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Delivers a refusal that was decided before the body had arrived. Many clients read nothing until they have sent
 * everything, and would see a broken pipe in place of the cause. So the answer goes out at once, and the rest of the
 * body is then thrown away, for a limited time and by a limited number of threads.
 */
final class EarlyRefusals {
    private static final Logger LOG = LoggerFactory.getLogger(EarlyRefusals.class);
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final int AT_ONCE = 64;

    private final Semaphore lingering = new Semaphore(AT_ONCE);

    void answer(Context context, Problem problem) {
        boolean hasBody = context.req().getContentLengthLong() > 0 || context.header("Transfer-Encoding") != null;
        // The servlet's own stream would first invite the body with a 100 Continue.
        HttpInput body =
                ServletContextRequest.getServletContextRequest(context.req()).getHttpInput();
        if (!hasBody || body.isFinished() || !lingering.tryAcquire()) {
            problem.answer(context);
            return;
        }
        try {
            context.header("Connection", "close");
            problem.write(context.res());
            discard(body);
        } catch (IOException clientGone) {
            LOG.trace("the client left after its refusal", clientGone);
        } finally {
            lingering.release();
        }
    }

    private static void discard(InputStream body) throws IOException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        byte[] buffer = new byte[1 << 16];
        int count = 0;
        while (count >= 0 && deadline - System.nanoTime() > 0) {
            count = body.read(buffer);
        }
    }
}
