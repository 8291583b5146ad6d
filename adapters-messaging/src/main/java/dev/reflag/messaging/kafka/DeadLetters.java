package dev.reflag.messaging.kafka;

import dev.reflag.messaging.internal.Excerpt;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;

/** Keeps the messages that cannot be applied, as they came, with the reason and their origin in headers. */
final class DeadLetters implements AutoCloseable {
    private static final int MAX_REASON_LENGTH = 1_000;

    private final Producer<byte[], byte[]> producer;
    private final String topic;

    DeadLetters(KafkaSettings settings) {
        this.producer = new KafkaProducer<>(settings.producer());
        this.topic = settings.deadLetterTopic();
    }

    /** Returns once the broker has acknowledged it. */
    void send(ConsumerRecord<byte[], byte[]> message, String reason) throws InterruptedException {
        Headers whole = explain(new RecordHeaders(message.headers().toArray()), message, reason);
        if (!deliver(new ProducerRecord<>(topic, null, message.key(), message.value(), whole))) {
            // It would block its partition for good. The headers still say where the message is.
            Headers bare = explain(new RecordHeaders(), message, reason);
            set(bare, "reflag-value-omitted", "true");
            if (!deliver(new ProducerRecord<>(topic, null, new byte[0], new byte[0], bare))) {
                throw new KafkaException(
                        "the topic " + topic + " takes no message of even " + MAX_REASON_LENGTH + " characters");
            }
        }
    }

    @Override
    public void close() {
        producer.close(Duration.ZERO);
    }

    /** False if it is too large for the topic. */
    private boolean deliver(ProducerRecord<byte[], byte[]> letter) throws InterruptedException {
        try {
            producer.send(letter).get();
            return true;
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof RecordTooLargeException) {
                return false;
            }
            throw new KafkaException("a dead letter did not reach the topic " + topic, failure.getCause());
        }
    }

    private static Headers explain(Headers headers, ConsumerRecord<byte[], byte[]> message, String reason) {
        set(headers, "reflag-reason", Excerpt.line(reason, MAX_REASON_LENGTH));
        set(headers, "reflag-topic", message.topic());
        set(headers, "reflag-partition", String.valueOf(message.partition()));
        set(headers, "reflag-offset", String.valueOf(message.offset()));
        return headers;
    }

    private static void set(Headers headers, String name, String value) {
        headers.remove(name).add(name, value.getBytes(StandardCharsets.UTF_8));
    }
}
