package dev.reflag.bootstrap.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import dev.reflag.application.operations.Chore;
import dev.reflag.domain.Unavailable;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

class ChoreTest {
    @Test
    void outlivesEveryFailureAndReportsEachKindOnce() {
        ch.qos.logback.classic.Logger logger = (ch.qos.logback.classic.Logger) LoggerFactory.getLogger(Chore.class);
        ListAppender<ILoggingEvent> log = new ListAppender<>();
        log.start();
        logger.addAppender(log);
        logger.setAdditive(false);
        AtomicInteger runs = new AtomicInteger();

        try (Chore unused = Chore.every(Duration.ofMillis(1), "sweeping", () -> {
            int run = runs.incrementAndGet();
            if (run <= 5) {
                throw new Unavailable("down, attempt " + run);
            }
            if (run <= 10) {
                throw new StackOverflowError();
            }
        })) {
            await().until(() -> runs.get() > 15);
        } finally {
            logger.detachAppender(log);
            logger.setAdditive(true);
        }

        assertThat(log.list)
                .extracting(ILoggingEvent::getFormattedMessage)
                .containsExactly(
                        "sweeping waits: down, attempt 1; it keeps trying",
                        "sweeping failed; it keeps trying",
                        "sweeping works again");
    }
}
