package dev.reflag.bootstrap.logging;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.IThrowableProxy;
import ch.qos.logback.core.LayoutBase;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One event, one line, and under it an indented stack trace. Messages quote users' text, so control characters are
 * escaped: a package name cannot forge a line or drive the terminal.
 */
final class LogLine extends LayoutBase<ILoggingEvent> {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH:mm:ss.SSS'Z'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");
    private static final int FRAMES_SHOWN = 20;

    @Override
    public String doLayout(ILoggingEvent event) {
        String logger = event.getLoggerName();
        String change = event.getMDCPropertyMap().get("change");
        StringBuilder line = new StringBuilder(String.format(
                "%s %-5s %s%s: %s\n",
                TIME.format(event.getInstant()),
                event.getLevel(),
                logger.substring(logger.lastIndexOf('.') + 1),
                change == null ? "" : " change=" + escaped(change),
                escaped(event.getFormattedMessage())));
        for (IThrowableProxy cause = event.getThrowableProxy(); cause != null; cause = cause.getCause()) {
            line.append("  caused by " + cause.getClassName() + ": " + escaped(cause.getMessage()) + "\n");
            Arrays.stream(cause.getStackTraceElementProxyArray())
                    .limit(FRAMES_SHOWN)
                    .forEach(frame -> line.append("    ").append(frame).append('\n'));
        }
        return line.toString();
    }

    private static String escaped(@Nullable String text) {
        return CONTROL.matcher(String.valueOf(text)).replaceAll(control -> switch (control.group()) {
            case "\n" -> "\\\\n";
            case "\r" -> "\\\\r";
            default -> "\\\\u" + HexFormat.of().toHexDigits(control.group().charAt(0));
        });
    }
}
