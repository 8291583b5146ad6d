package dev.reflag.messaging.internal;

import dev.reflag.domain.Text;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.webhook.Message;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A message as lines for people to read.
 *
 * @param quoting keeps a piece of users' text, which is on one line already, from acting as markup
 * @param emphasis marks a heading
 */
public record NewsText(UnaryOperator<String> quoting, UnaryOperator<String> emphasis, int linesPerPart) {
    private static final int LONGEST_TEXT = 200;

    /** @param place whose news it is, such as "your projects" */
    public List<String> lines(Message message, Message.News news, String place) {
        List<String> lines = new ArrayList<>();
        lines.add(emphasis.apply("Malware advisory") + " " + quoted(news.advisory())
                + (news.summary().isBlank() ? "" : ": " + quoted(news.summary())));
        addPart(lines, "Exposure found", news.found(), news.found().total(), this::line);
        addPart(
                lines,
                "Cleared",
                news.cleared(),
                news.cleared().total(),
                cleared -> line(cleared.exposure()) + ": " + label(cleared.reason()));
        addPart(
                lines,
                "Moved away or deleted, and possibly still exposed",
                news.left(),
                news.left().projects(),
                this::quoted);
        lines.add("Exposures to this advisory in " + place + ": "
                + news.standing().current() + " current, " + news.standing().past() + " past.");
        lines.add(emphasis.apply("What to do:") + " " + message.advice());
        return lines;
    }

    public String quoted(String text) {
        return quoting.apply(Text.oneLine(text, LONGEST_TEXT) + (text.length() > LONGEST_TEXT ? "…" : ""));
    }

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    public static String label(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private <T> void addPart(
            List<String> lines, String title, Message.Part<T> part, long all, Function<T, String> line) {
        if (all == 0) {
            return;
        }
        lines.add(emphasis.apply(title) + " (" + count(part.total(), "exposure") + " in "
                + count(part.projects(), "project") + ")");
        List<T> shown = part.items().stream().limit(linesPerPart).toList();
        shown.forEach(item -> lines.add("• " + line.apply(item)));
        if (all > shown.size()) {
            lines.add("• and " + (all - shown.size()) + " more");
        }
    }

    private String line(Exposure exposure) {
        Instant removed = exposure.removedAt();
        String release = exposure.version() == null ? exposure.name() : exposure.name() + "@" + exposure.version();
        return quoted(exposure.project()) + " " + quoted(exposure.ref()) + " " + quoted(exposure.source()) + ": "
                + quoted(release)
                + " (" + label(exposure.state()) + ", " + label(exposure.match()) + ") seen from "
                + moment(exposure.firstSeen(), exposure.firstCommit()) + " to "
                + moment(exposure.lastSeen(), exposure.lastCommit())
                + (removed == null ? "" : ", removed " + moment(removed, exposure.removedCommit()));
    }

    private String moment(Instant time, @Nullable String commit) {
        return time.truncatedTo(ChronoUnit.SECONDS) + (commit == null ? "" : " " + quoted(commit));
    }
}
