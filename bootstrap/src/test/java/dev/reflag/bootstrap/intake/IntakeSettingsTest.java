package dev.reflag.bootstrap.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.bootstrap.settings.IntakeSettings;
import dev.reflag.bootstrap.settings.Settings;
import dev.reflag.domain.Refusal;
import dev.reflag.messaging.feed.FeedSettings;
import dev.reflag.messaging.kafka.KafkaSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IntakeSettingsTest {
    @Test
    void bothAreOffUnlessNamedAndThenHaveTheAdaptersDefaults() {
        assertThat(of(Map.of()).feed()).isEmpty();
        assertThat(of(Map.of()).kafka()).isEmpty();
        assertThat(of(Map.of("REFLAG_FEED_URL", "mirror")).feed()).contains(FeedSettings.of("mirror"));
        assertThat(of(Map.of("REFLAG_KAFKA_SERVERS", "127.0.0.1:9092")).kafka())
                .contains(KafkaSettings.of("127.0.0.1:9092"));
    }

    @Test
    void aWrongOneStopsTheStartAndShowsNoPassword(@TempDir Path folder) throws IOException {
        Path properties = Files.writeString(
                folder.resolve("kafka.properties"), "security.protocol=TLS\nssl.key.password=s3cret\n");

        assertThatThrownBy(() -> of(Map.of(
                        "REFLAG_FEED_URL",
                        "ftp://ada:s3cret@mirror.example",
                        "REFLAG_KAFKA_SERVERS",
                        "127.0.0.1:9092",
                        "REFLAG_KAFKA_PROPERTIES",
                        properties.toString())))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("REFLAG_FEED_URL", "security.protocol")
                .hasMessageNotContaining("s3cret");
    }

    private static IntakeSettings of(Map<String, String> environment) {
        return new IntakeSettings(Settings.of(environment));
    }
}
