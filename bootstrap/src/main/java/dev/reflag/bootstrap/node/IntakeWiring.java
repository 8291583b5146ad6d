package dev.reflag.bootstrap.node;

import dev.reflag.application.Reflag;
import dev.reflag.bootstrap.settings.IntakeSettings;
import dev.reflag.bootstrap.settings.Settings;
import dev.reflag.messaging.feed.FeedFollower;
import dev.reflag.messaging.kafka.KafkaIntake;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The feed follower and the Kafka consumer. Neither is there unless the settings turn it on. */
@Configuration(proxyBeanMethods = false)
class IntakeWiring {
    @Bean
    @Nullable
    FeedFollower feedFollower(Settings settings, Reflag reflag) {
        return new IntakeSettings(settings)
                .feed()
                .map(feed -> FeedFollower.start(reflag, feed))
                .orElse(null);
    }

    @Bean
    @Nullable
    KafkaIntake kafkaIntake(Settings settings, Reflag reflag) {
        return new IntakeSettings(settings)
                .kafka()
                .map(kafka -> KafkaIntake.start(reflag, kafka))
                .orElse(null);
    }
}
