package dev.reflag.bootstrap.logging;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.jul.LevelChangePropagator;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import ch.qos.logback.core.spi.ContextAwareBase;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.bridge.SLF4JBridgeHandler;

/** Logs to standard error. Logback finds this class as a service, which starts faster than reading XML. */
public final class LogSetup extends ContextAwareBase implements Configurator {
    private static final String OWN_LOGGERS = "dev.reflag";
    // Their warnings repeat what Reflag says once: an outage, or a start that failed.
    private static final List<String> REPETITIVE =
            List.of("com.zaxxer.hikari", "org.elasticsearch.client", "org.springframework.context");

    /** Libraries say more than warnings only at {@code TRACE}. */
    public static void setLevel(org.slf4j.event.Level chosen) {
        if (LoggerFactory.getILoggerFactory() instanceof LoggerContext logs) {
            apply(logs, Level.convertAnSLF4JLevel(chosen));
        }
    }

    @Override
    public ExecutionStatus configure(LoggerContext logs) {
        if (System.getProperty("logback.configurationFile") != null) {
            return ExecutionStatus.INVOKE_NEXT_IF_ANY;
        }
        LogLine layout = new LogLine();
        layout.setContext(logs);
        layout.start();
        LayoutWrappingEncoder<ILoggingEvent> encoder = new LayoutWrappingEncoder<>();
        encoder.setContext(logs);
        encoder.setCharset(StandardCharsets.UTF_8);
        encoder.setLayout(layout);
        encoder.start();
        ConsoleAppender<ILoggingEvent> console = new ConsoleAppender<>();
        console.setContext(logs);
        console.setTarget("System.err");
        console.setEncoder(encoder);
        console.addFilter(new Repeats(OWN_LOGGERS));
        console.start();
        logs.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(console);
        takeOverJavaLogging(logs);
        apply(logs, Level.INFO);
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }

    /** The JDBC driver logs there. */
    private static void takeOverJavaLogging(LoggerContext logs) {
        LevelChangePropagator levels = new LevelChangePropagator();
        levels.setContext(logs);
        logs.addListener(levels);
        SLF4JBridgeHandler.removeHandlersForRootLogger();
        SLF4JBridgeHandler.install();
    }

    private static void apply(LoggerContext logs, Level level) {
        Level libraries = level.equals(Level.TRACE) ? Level.INFO : level.equals(Level.ERROR) ? level : Level.WARN;
        logs.getLogger(Logger.ROOT_LOGGER_NAME).setLevel(libraries);
        logs.getLogger(OWN_LOGGERS).setLevel(level);
        REPETITIVE.forEach(name -> logs.getLogger(name).setLevel(level.equals(Level.TRACE) ? libraries : Level.ERROR));
    }
}
