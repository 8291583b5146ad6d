package dev.reflag.messaging.kafka;

import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.intake.Event;
import dev.reflag.application.intake.EventIntake;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Unavailable;
import io.github.resilience4j.core.IntervalFunction;
import java.time.Duration;
import java.util.Optional;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Applies one message, and decides between waiting and giving it up. */
record MessageHandler(CloudEventReader reader, EventIntake events, MemoryBudget memory) {
    static final IntervalFunction BACK_OFF =
            IntervalFunction.ofExponentialBackoff(Duration.ofMillis(200), 2, Duration.ofSeconds(15));

    private static final Logger LOG = LoggerFactory.getLogger(MessageHandler.class);
    private static final int ATTEMPTS = 4;

    /**
     * Waits out an outage, however long it lasts.
     *
     * @param place names the message in the log
     * @return why it is a dead letter; empty once it has committed
     */
    Optional<String> handle(String place, Headers headers, byte @Nullable [] message) throws InterruptedException {
        int waits = 0;
        int failures = 0;
        while (true) {
            try {
                Envelope event = Envelope.of(headers, message);
                return memory.forFile(
                        EventIntake.EVENTS,
                        CloudEventReader.contentOf(event),
                        reader.unpackedSize(event, memory.largestSmallFile()),
                        () -> apply(place, event));
            } catch (Refusal refusal) {
                return Optional.of(refusal.getMessage());
            } catch (Unavailable unavailable) {
                LOG.info("the event at {} waits: {}", place, unavailable.getMessage());
            } catch (RuntimeException | StackOverflowError fault) {
                LOG.warn("the event at {} failed, at attempt {} of {}", place, ++failures, ATTEMPTS, fault);
                if (failures == ATTEMPTS) {
                    return Optional.of("it failed " + ATTEMPTS + " times, with "
                            + fault.getClass().getSimpleName() + "; the service's log has the details");
                }
            }
            Thread.sleep(BACK_OFF.apply(++waits));
        }
    }

    private Optional<String> apply(String place, Envelope message) {
        Event event = reader.read(message);
        EventIntake.Outcome outcome = events.apply(event);
        LOG.debug("the event {} at {}: {}", event.id(), place, outcome);
        if (event.fact() instanceof Event.AdvisoriesChanged changed
                && !changed.rejected().isEmpty()) {
            AdvisorySource.Rejected first = changed.rejected().get(0);
            return Optional.of("advisories taken: " + changed.advisories().size() + ", rejected: "
                    + changed.rejected().size() + ", such as " + first.id() + ": " + first.reason());
        }
        return Optional.empty();
    }
}
