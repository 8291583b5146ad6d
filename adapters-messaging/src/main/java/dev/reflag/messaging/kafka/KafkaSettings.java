package dev.reflag.messaging.kafka;

import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.config.ConfigException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/**
 * Where events come from, and where those go that cannot be applied.
 *
 * @param servers {@code host:port}, separated by commas
 * @param properties for both Kafka clients, such as those of SASL and TLS. They cannot turn off the delivery guarantees
 */
public record KafkaSettings(
        String servers, String topic, String deadLetterTopic, String groupId, Map<String, String> properties) {
    private static final Pattern TOPIC = Pattern.compile("[A-Za-z0-9._-]{1,249}");
    private static final Pattern SERVER = Pattern.compile("\\s*\\S+:\\d{1,5}\\s*");

    public KafkaSettings {
        properties = Map.copyOf(properties);
        if (!Stream.of(servers.split(",", -1)).allMatch(SERVER.asMatchPredicate())) {
            throw new IllegalArgumentException("Kafka's servers are written host:port, separated by commas");
        }
        if (!Stream.of(topic, deadLetterTopic).allMatch(TOPIC.asMatchPredicate())) {
            throw new IllegalArgumentException("a Kafka topic's name has 1 to 249 letters, digits, '.', '_' and '-'");
        }
        if (topic.equals(deadLetterTopic)) {
            throw new IllegalArgumentException("the dead-letter topic must differ from the topic of the events");
        }
        if (groupId.isBlank()) {
            throw new IllegalArgumentException("the Kafka consumer group needs a name");
        }
        properties.forEach(KafkaSettings::check);
    }

    public static KafkaSettings of(String servers) {
        return new KafkaSettings(servers, "reflag.events", "reflag.events.dead", "reflag", Map.of());
    }

    /** The properties' values may be passwords. */
    @Override
    public String toString() {
        return "topic " + topic + " at " + servers + ", as group " + groupId;
    }

    Properties consumer() {
        Properties config = new Properties();
        config.setProperty(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
        config.setProperty(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        config.setProperty(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, "50");
        if (!properties.containsKey(ConsumerConfig.GROUP_PROTOCOL_CONFIG)) {
            // A dead node's partitions wait this long. The newer protocol leaves it to the broker, and refuses it here.
            config.setProperty(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG, "20000");
        }
        addOwn(config);
        config.setProperty(ConsumerConfig.GROUP_ID_CONFIG, groupId);
        config.setProperty(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, "false");
        config.setProperty(ConsumerConfig.KEY_DESERIALIZER_CLASS_CONFIG, ByteArrayDeserializer.class.getName());
        config.setProperty(ConsumerConfig.VALUE_DESERIALIZER_CLASS_CONFIG, ByteArrayDeserializer.class.getName());
        return config;
    }

    Properties producer() {
        Properties config = new Properties();
        config.setProperty(ProducerConfig.MAX_REQUEST_SIZE_CONFIG, String.valueOf(32 << 20));
        config.setProperty(ProducerConfig.MAX_BLOCK_MS_CONFIG, "10000");
        config.setProperty(ProducerConfig.COMPRESSION_TYPE_CONFIG, "gzip");
        addOwn(config);
        config.setProperty(ProducerConfig.ACKS_CONFIG, "all");
        config.setProperty(ProducerConfig.KEY_SERIALIZER_CLASS_CONFIG, ByteArraySerializer.class.getName());
        config.setProperty(ProducerConfig.VALUE_SERIALIZER_CLASS_CONFIG, ByteArraySerializer.class.getName());
        return config;
    }

    private static void check(String name, String value) {
        for (ConfigDef client : List.of(ConsumerConfig.configDef(), ProducerConfig.configDef())) {
            ConfigDef.ConfigKey key = client.configKeys().get(name);
            try {
                if (key != null) {
                    Object parsed = ConfigDef.parseType(name, value, key.type);
                    if (key.validator != null) {
                        key.validator.ensureValid(name, parsed);
                    }
                }
            } catch (ConfigException wrong) {
                throw new IllegalArgumentException(wrong.getMessage(), wrong);
            }
        }
    }

    private void addOwn(Properties config) {
        // The clients would otherwise offer their metrics to the broker.
        config.setProperty(ConsumerConfig.ENABLE_METRICS_PUSH_CONFIG, "false");
        // They log each attempt to reach a broker that is down.
        config.setProperty(ConsumerConfig.RECONNECT_BACKOFF_MAX_MS_CONFIG, "5000");
        properties.forEach(config::setProperty);
        config.setProperty(ConsumerConfig.BOOTSTRAP_SERVERS_CONFIG, servers);
    }
}
