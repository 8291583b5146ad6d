package dev.reflag.bootstrap.settings;

import dev.reflag.messaging.feed.FeedSettings;
import dev.reflag.messaging.kafka.KafkaSettings;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The settings of the feed follower and of the Kafka consumer, whose own records check them. Empty means off. */
public record IntakeSettings(Settings settings) {
    public Optional<FeedSettings> feed() {
        return settings.find(Variables.FEED_URL)
                .map(location -> new FeedSettings(
                        location,
                        Stream.of(settings.get(Variables.FEED_ECOSYSTEMS).split(",", -1))
                                .map(String::strip)
                                .toList(),
                        settings.get(Variables.FEED_INTERVAL),
                        settings.get(Variables.FEED_STALE_AFTER),
                        settings.get(Variables.FEED_STALLED_AFTER),
                        settings.get(Variables.FEED_COMPARE_INTERVAL),
                        settings.get(Variables.FEED_TIMEOUT)));
    }

    public Optional<KafkaSettings> kafka() {
        String topic = settings.get(Variables.KAFKA_TOPIC);
        return settings.find(Variables.KAFKA_SERVERS)
                .map(servers -> new KafkaSettings(
                        servers,
                        topic,
                        settings.find(Variables.KAFKA_DEAD_LETTER_TOPIC).orElse(topic + ".dead"),
                        settings.get(Variables.KAFKA_GROUP),
                        settings.find(Variables.KAFKA_PROPERTIES)
                                .map(IntakeSettings::properties)
                                .orElse(Map.of())));
    }

    List<String> problems() {
        return Stream.concat(Variables.FEED_URL.problemOf(this::feed), Variables.KAFKA_SERVERS.problemOf(this::kafka))
                .toList();
    }

    private static Map<String, String> properties(Path file) {
        Properties properties = new Properties();
        try (Reader text = Files.newBufferedReader(file)) {
            properties.load(text);
        } catch (IOException e) {
            throw new IllegalArgumentException(Variables.KAFKA_PROPERTIES.name() + " cannot be read as UTF-8", e);
        }
        return properties.stringPropertyNames().stream()
                .collect(Collectors.toMap(Function.identity(), properties::getProperty));
    }
}
