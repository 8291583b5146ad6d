package dev.reflag.bootstrap.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.cloudevents.CloudEvent;
import io.cloudevents.kafka.CloudEventSerializer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** A topic of one partition, whose consumer group has its name. */
record Topic(String servers, String name) {
    Topic create(Map<String, String> config) throws ExecutionException, InterruptedException {
        try (Admin admin = Admin.create(client())) {
            admin.createTopics(List.of(new NewTopic(name, 1, (short) 1).configs(config)))
                    .all()
                    .get();
        }
        return this;
    }

    Topic deadLetters() {
        return new Topic(servers, name + ".dead");
    }

    /** Returns the offset after the last one. */
    long send(List<String> messages) throws ExecutionException, InterruptedException {
        try (KafkaProducer<String, String> producer =
                new KafkaProducer<>(client(), new StringSerializer(), new StringSerializer())) {
            long end = 0;
            for (var sent : messages.stream()
                    .map(message -> producer.send(new ProducerRecord<>(name, "key", message)))
                    .toList()) {
                end = sent.get().offset() + 1;
            }
            return end;
        }
    }

    /** As the CloudEvents SDK does by default, which is binary mode. Returns the offset after it. */
    long send(CloudEvent event) throws ExecutionException, InterruptedException {
        try (KafkaProducer<String, CloudEvent> producer =
                new KafkaProducer<>(client(), new StringSerializer(), new CloudEventSerializer())) {
            return producer.send(new ProducerRecord<>(name, "key", event)).get().offset() + 1;
        }
    }

    long committed() throws ExecutionException, InterruptedException {
        try (Admin admin = Admin.create(client())) {
            OffsetAndMetadata offset = admin.listConsumerGroupOffsets(name)
                    .partitionsToOffsetAndMetadata()
                    .get()
                    .get(new TopicPartition(name, 0));
            return offset == null ? 0 : offset.offset();
        }
    }

    void awaitCommitted(long offset) {
        await().pollInterval(Duration.ofMillis(250))
                .atMost(Duration.ofMinutes(2))
                .untilAsserted(() -> assertThat(committed()).isEqualTo(offset));
    }

    List<ConsumerRecord<String, String>> read() {
        List<TopicPartition> partitions = List.of(new TopicPartition(name, 0));
        List<ConsumerRecord<String, String>> messages = new ArrayList<>();
        try (KafkaConsumer<String, String> consumer =
                new KafkaConsumer<>(client(), new StringDeserializer(), new StringDeserializer())) {
            consumer.assign(partitions);
            consumer.seekToBeginning(partitions);
            long end = consumer.endOffsets(partitions).get(partitions.get(0));
            await().pollInSameThread().atMost(Duration.ofMinutes(1)).until(() -> {
                consumer.poll(Duration.ofMillis(100)).forEach(messages::add);
                return messages.size() >= end;
            });
        }
        return messages;
    }

    private Map<String, Object> client() {
        return Map.of("bootstrap.servers", servers);
    }
}
