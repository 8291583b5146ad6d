package dev.reflag.bootstrap.logging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.logging.Level;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

class LogSetupTest {
    @Test
    void theFrameworkFreeModulesLogWithTheChangeId() {
        String log = captured(() -> {
            try (MDC.MDCCloseable unused = MDC.putCloseable("change", "42")) {
                System.getLogger("dev.reflag.application.Sample").log(System.Logger.Level.INFO, "hello");
            }
        });

        assertThat(log).containsPattern("\\dZ INFO  Sample change=42: hello\n");
    }

    @Test
    void usersTextCannotStartALineOrDriveTheTerminal() {
        String log = captured(() -> LoggerFactory.getLogger("dev.reflag.Sample")
                .warn(
                        "{}",
                        "a\r\nforged\u001b[2J$1",
                        new IllegalStateException("b\nforged", new IOException("c\nforged"))));

        assertThat(log)
                .contains("a\\r\\nforged\\u001b[2J$1", "b\\nforged", "c\\nforged")
                .doesNotContain("\nforged");
    }

    @Test
    void librariesAreHeardFromWarningsUp() {
        String log = captured(() -> {
            LoggerFactory.getLogger("org.library.Sample").info("chatter");
            java.util.logging.Logger.getLogger("org.driver.Sample").log(Level.WARNING, "trouble");
        });

        assertThat(log).contains("WARN  Sample: trouble").doesNotContain("chatter");
    }

    @Test
    void aLibraryThatRepeatsItselfIsHeardOnce() {
        String log = captured(() -> {
            for (int attempt = 0; attempt < 3; attempt++) {
                LoggerFactory.getLogger("org.library.Poller").error("poll {} failed", attempt);
                LoggerFactory.getLogger("dev.reflag.Sample").warn("change {} failed", attempt);
            }
        });

        assertThat(log).contains("poll 0 failed", "change 2 failed").doesNotContain("poll 1", "poll 2");
    }

    private static String captured(Runnable logging) {
        LogSetup.setLevel(org.slf4j.event.Level.INFO);
        PrintStream original = System.err;
        ByteArrayOutputStream written = new ByteArrayOutputStream();
        System.setErr(new PrintStream(written, true, StandardCharsets.UTF_8));
        try {
            logging.run();
        } finally {
            System.setErr(original);
        }
        return written.toString(StandardCharsets.UTF_8);
    }
}
