package dev.reflag.messaging.kafka;

import dev.reflag.messaging.internal.Excerpt;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One membership of the consumer group. After any failure it has to be closed: its position may be past a message that
 * was not handled, while a new one starts at the committed offsets.
 */
final class Session implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Session.class);
    private static final Duration POLL = Duration.ofSeconds(5);
    private static final Duration LEAVE = Duration.ofSeconds(2);

    private final KafkaSettings settings;
    private final MessageHandler handler;
    private final KafkaConsumer<byte[], byte[]> consumer;
    private @Nullable DeadLetters deadLetters;

    Session(KafkaSettings settings, MessageHandler handler) {
        this.settings = settings;
        this.handler = handler;
        this.consumer = new KafkaConsumer<>(settings.consumer());
        consumer.subscribe(List.of(settings.topic()));
    }

    /** An offset moves only after the database has committed the event, or the broker has the dead letter. */
    void consumeBatch() throws InterruptedException {
        for (ConsumerRecord<byte[], byte[]> message : consumer.poll(POLL)) {
            TopicPartition partition = new TopicPartition(message.topic(), message.partition());
            String place = partition + "@" + message.offset();
            Optional<String> reason = handler.handle(place, message.headers(), message.value());
            if (reason.isPresent()) {
                deadLetters = Objects.requireNonNullElseGet(deadLetters, () -> new DeadLetters(settings));
                deadLetters.send(message, reason.get());
                LOG.warn(
                        "the message at {} went to {}: {}",
                        place,
                        settings.deadLetterTopic(),
                        Excerpt.line(reason.get(), 500));
            }
            consumer.commitSync(
                    Map.of(partition, new OffsetAndMetadata(message.offset() + 1, message.leaderEpoch(), "")));
        }
    }

    @Override
    public void close() {
        try {
            consumer.close(CloseOptions.timeout(LEAVE));
        } finally {
            if (deadLetters != null) {
                deadLetters.close();
            }
        }
    }
}
