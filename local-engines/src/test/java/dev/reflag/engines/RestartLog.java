package dev.reflag.engines;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** What is logged about restarts until it is closed. */
final class RestartLog extends Handler implements AutoCloseable {
    private final Logger logger = Logger.getLogger(Restarter.class.getName());
    private final List<String> lines = new CopyOnWriteArrayList<>();

    RestartLog() {
        logger.addHandler(this);
    }

    boolean saw(String words) {
        return lines.stream().anyMatch(line -> line.contains(words));
    }

    @Override
    public void publish(LogRecord line) {
        lines.add(line.getMessage());
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
        logger.removeHandler(this);
    }
}
