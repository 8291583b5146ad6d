package dev.reflag.application.store;

import dev.reflag.domain.webhook.Message;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The messages to subscribers, sent or not. Those of one subscription are in the order in which they were added. */
public interface Deliveries {
    /** How far a message has got. */
    enum State {
        PENDING,
        DELIVERED,
        /** Given up on, until it is replayed. */
        PARKED,
        /** A ping that was not taken. It is not tried again. */
        FAILED
    }

    /** @param outcome the receiver's status code, or why there was none */
    record Attempt(Instant at, String outcome) {}

    /**
     * @param sequence higher for a later message
     * @param changeId the change that sends it; none while it waits for an earlier message
     */
    record Delivery(
            UUID id,
            UUID webhookId,
            long sequence,
            Message message,
            State state,
            int attempts,
            @Nullable Attempt lastAttempt,
            @Nullable UUID changeId) {}

    /** @param items newest first */
    record Page(long total, List<Delivery> items) {}

    /** The caller holds the subscription. */
    void add(UUID id, UUID webhookId, Message message);

    Optional<Delivery> find(UUID id);

    /** @param advisories none means all messages */
    Page list(UUID webhookId, @Nullable List<String> advisories, int offset, int limit);

    /** The oldest message of the topic that is not delivered. */
    Optional<Delivery> next(Webhooks.Topic topic);

    /** The changes that send the subscription's undelivered messages. A pending one's work can be parked too. */
    List<UUID> unfinishedChanges(UUID webhookId);

    /** How many messages are in this state, for each subscription that has any. */
    Map<UUID, Long> count(State state);

    void setChange(UUID id, UUID changeId);

    /** Counts one more attempt. Does nothing if the message is gone. */
    void recordAttempt(UUID id, Attempt attempt, State state);

    /** Forgets at most {@code limit} messages that were delivered, or failed, before the given time, and returns how many. */
    int purge(Instant before, int limit);
}
