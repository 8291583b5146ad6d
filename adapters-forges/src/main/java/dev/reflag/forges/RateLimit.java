package dev.reflag.forges;

import dev.reflag.application.forges.ForgeFailure;
import dev.reflag.domain.Unavailable;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.hc.client5.http.utils.DateUtils;

/** What a forge has said of when it may be asked again. All threads that use one token share it. */
final class RateLimit {
    /** A longer wait is not spent on a worker's thread. */
    private static final Duration LONGEST_SLEEP = Duration.ofSeconds(65);

    private static final Duration USUAL = Duration.ofMinutes(1);
    private static final Duration LONGEST = Duration.ofDays(1);

    private volatile Instant notBefore = Instant.EPOCH;

    /** @throws ForgeFailure with the time to wait, if that is long */
    void await() {
        Duration left = Duration.between(Instant.now(), notBefore);
        if (left.compareTo(LONGEST_SLEEP) > 0) {
            throw failure();
        }
        try {
            TimeUnit.MILLISECONDS.sleep(left.isNegative() ? 0 : left.toMillis() + 1);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Unavailable("the node is stopping", e);
        }
    }

    /** Tells whether the answer turns the request down for now. */
    boolean note(Transport.Answer answer) {
        Instant now = Instant.now();
        Optional<Instant> retry = answer.header("Retry-After")
                .flatMap(value -> value.matches("\\d{1,9}")
                        ? Optional.of(now.plusSeconds(Long.parseLong(value)))
                        : Optional.ofNullable(DateUtils.parseStandardDate(value)));
        Optional<Instant> reset = Stream.of("X-RateLimit-", "RateLimit-")
                .filter(prefix -> answer.header(prefix + "Remaining").equals(Optional.of("0")))
                .flatMap(prefix -> answer.header(prefix + "Reset").stream())
                .filter(value -> value.matches("\\d{1,12}"))
                .map(value -> Instant.ofEpochSecond(Long.parseLong(value)))
                .findFirst();
        // GitHub's secondary limit may show in nothing but the words of a 403.
        boolean refused = answer.status() == 429
                || (answer.status() == 503 && retry.isPresent())
                || (answer.status() == 403
                        && (retry.isPresent()
                                || reset.isPresent()
                                || answer.body().contains("rate limit")));
        if (refused) {
            until(Collections.max(List.of(retry.or(() -> reset).orElse(now.plus(USUAL)), now.plusSeconds(1))), now);
        } else {
            reset.ifPresent(time -> until(time, now));
        }
        return refused;
    }

    ForgeFailure failure() {
        return new ForgeFailure(
                "its rate limit is used up",
                Collections.max(List.of(Duration.between(Instant.now(), notBefore), Duration.ofSeconds(1))));
    }

    private synchronized void until(Instant time, Instant now) {
        notBefore = Collections.max(List.of(notBefore, Collections.min(List.of(time, now.plus(LONGEST)))));
    }
}
