package dev.reflag.web.http;

import dev.reflag.application.work.Change;
import dev.reflag.domain.access.Caller;
import io.javalin.http.Context;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/** Logs each write under its change id, which the work that it causes is logged under too. */
public final class WriteLog {
    private static final Logger LOG = LoggerFactory.getLogger(WriteLog.class);
    private static final String KEY = "change";

    private WriteLog() {}

    /** The path is still percent-encoded and a token's name holds no control character, so neither can forge a line. */
    public static void record(Context context, Caller caller, Change change) {
        MDC.put(KEY, change.id().toString());
        try {
            LOG.info("{} {} by '{}' is change {}", context.method().name(), context.path(), caller.name(), change.id());
        } finally {
            MDC.remove(KEY);
        }
    }
}
