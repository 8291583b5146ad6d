package dev.reflag.bootstrap.logging;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.filter.Filter;
import ch.qos.logback.core.spi.FilterReply;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;

/** Lets a library say the same thing once a minute. In an outage, its polling loop would say it on every turn. */
final class Repeats extends Filter<ILoggingEvent> {
    private static final Duration QUIET = Duration.ofMinutes(1);

    private final String ownLoggers;
    private final Set<String> said = new HashSet<>();
    private Instant since = Instant.EPOCH;

    Repeats(String ownLoggers) {
        this.ownLoggers = ownLoggers;
    }

    @Override
    public FilterReply decide(ILoggingEvent event) {
        return event.getLoggerName().startsWith(ownLoggers) || isNew(event) ? FilterReply.NEUTRAL : FilterReply.DENY;
    }

    private synchronized boolean isNew(ILoggingEvent event) {
        if (Duration.between(since, event.getInstant()).abs().compareTo(QUIET) > 0) {
            since = event.getInstant();
            said.clear();
        }
        return said.add(event.getLoggerName() + " " + event.getMessage());
    }
}
