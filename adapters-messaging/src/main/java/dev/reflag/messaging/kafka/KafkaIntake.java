package dev.reflag.messaging.kafka;

import dev.reflag.application.Reflag;
import dev.reflag.messaging.internal.BackgroundLoop;
import java.time.Duration;
import java.util.Objects;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Consumes events in the background. It needs no broker to start, and connects anew after any failure. */
public final class KafkaIntake implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(KafkaIntake.class);

    private final KafkaSettings settings;
    private final MessageHandler handler;
    private final BackgroundLoop loop;
    private @Nullable Session session;
    private int failures;

    private KafkaIntake(Reflag reflag, KafkaSettings settings) {
        this.settings = settings;
        this.handler = new MessageHandler(
                new CloudEventReader(
                        reflag.readers().dependencyFiles(), reflag.readers().advisories()),
                reflag.events(),
                reflag.memory());
        this.loop = BackgroundLoop.start("kafka-intake", this::consume, this::disconnect);
    }

    public static KafkaIntake start(Reflag reflag, KafkaSettings settings) {
        LOG.info("taking events from {}", settings);
        return new KafkaIntake(reflag, settings);
    }

    @Override
    public void close() {
        loop.close();
    }

    private Duration consume() throws InterruptedException {
        boolean sound = false;
        try {
            session = Objects.requireNonNullElseGet(session, () -> new Session(settings, handler));
            session.consumeBatch();
            sound = true;
            failures = 0;
            return Duration.ZERO;
        } catch (InterruptException stopping) {
            return Duration.ZERO;
        } catch (KafkaException failure) {
            long delay = MessageHandler.BACK_OFF.apply(++failures);
            LOG.warn(
                    "Kafka failed: {}{}; connecting again in {} ms",
                    failure.getMessage(),
                    failure.getCause() == null ? "" : ": " + failure.getCause().getMessage(),
                    delay);
            return Duration.ofMillis(delay);
        } finally {
            if (!sound) {
                disconnect();
            }
        }
    }

    private void disconnect() {
        Session ending = session;
        session = null;
        if (ending != null) {
            // With an interrupt pending it could not leave the group, and its partitions would wait for the time-out.
            Thread.interrupted();
            ending.close();
        }
    }
}
