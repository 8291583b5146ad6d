package dev.reflag.elasticsearch;

import dev.reflag.domain.Unavailable;

/** The engine as a whole cannot be used, as opposed to one index or one operation. It counts against the breaker. */
final class Outage extends Unavailable {
    private static final long serialVersionUID = 1L;
    private static final String PREFIX = "Elasticsearch is unavailable: ";

    Outage(String reason) {
        super(PREFIX + reason);
    }

    Outage(String reason, Throwable cause) {
        super(PREFIX + reason, cause);
    }
}
