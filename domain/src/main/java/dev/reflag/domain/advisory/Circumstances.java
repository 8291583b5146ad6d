package dev.reflag.domain.advisory;

import dev.reflag.domain.Refusal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Which exposures are asked about, beyond their place. A part that is null asks nothing.
 *
 * @param from with {@code to}, a time that an exposure has to overlap
 * @param dev false keeps those too whose file does not say, since they may have been shipped
 */
public record Circumstances(
        @Nullable Instant from,
        @Nullable Instant to,
        @Nullable Boolean defaultRef,
        @Nullable Boolean archived,
        @Nullable Boolean dev) {
    public static final Circumstances ANY = new Circumstances(null, null, null, null, null);

    public Circumstances {
        if (from != null && to != null && from.isAfter(to)) {
            throw Refusal.invalid("'from' lies after 'to'");
        }
    }

    public boolean hasTime() {
        return from != null || to != null;
    }
}
