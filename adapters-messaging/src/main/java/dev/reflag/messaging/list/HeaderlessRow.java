package dev.reflag.messaging.list;

import dev.reflag.domain.Refusal;
import dev.reflag.messaging.internal.Excerpt;
import dev.reflag.messaging.internal.VersionExpression;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells from their content what the cells of a row are: {@code [type,] [namespace,] name, versions…}. */
final class HeaderlessRow {
    private static final Pattern ROW_NUMBER = Pattern.compile("\\d{1,6}");
    private static final Pattern THREE_NUMBERS = Pattern.compile("\\W*v?\\d+\\.\\d+\\.\\d+(?![.\\d])");

    private final Deque<String> cells;

    private HeaderlessRow(List<String> cells) {
        this.cells = cells.stream().filter(cell -> !cell.isEmpty()).collect(Collectors.toCollection(ArrayDeque::new));
    }

    /** @throws Refusal with the reason, if the row names no package */
    static List<Mention> read(String line) {
        return new HeaderlessRow(Cells.split(line, Cells.delimiterOf(line))).mentions();
    }

    private List<Mention> mentions() {
        if (cells.size() > 1 && ROW_NUMBER.matcher(peek(0)).matches()) {
            cells.remove();
        }
        String type = startsWithLabel() ? TypeLabel.packageType(cells.remove()) : null;
        List<Mention> mentions = new ArrayList<>(List.of(next(type)));
        // The rest is context, unless it goes on as in "a@1.0.0, b@2.0.0".
        while (!peek(0).contains(" ")
                && Mention.continuesVersions(Mention.of(peek(0)).versions())) {
            mentions.add(next(type));
        }
        return mentions;
    }

    /** There are packages called {@code npm}, {@code pip}, {@code url} and {@code ip}: a version follows those. */
    private boolean startsWithLabel() {
        if (cells.size() < 2) {
            return false;
        }
        return switch (TypeLabel.of(peek(0)).kind()) {
            case PACKAGE -> !Mention.startsWithVersion(peek(1));
            case OTHER_INDICATOR ->
                !Mention.of(peek(0)).hasVersions()
                        && (peek(0).contains("-")
                                ? !Mention.startsWithVersion(peek(1))
                                : !isVersionNotAddress(peek(1)));
            case UNKNOWN -> false;
        };
    }

    private static boolean isVersionNotAddress(String cell) {
        return THREE_NUMBERS.matcher(cell).lookingAt() || VersionExpression.meansEveryVersion(cell);
    }

    private Mention next(@Nullable String type) {
        Mention mention =
                Mention.of(Objects.requireNonNullElse(cells.poll(), "")).orType(type);
        if (!mention.hasVersions() && !Mention.startsWithVersion(peek(0)) && Mention.startsWithVersion(peek(1))) {
            String between = cells.remove();
            if (type != null
                    || (mention.name().startsWith("@") && !mention.name().contains("/"))) {
                mention = Mention.of(between).inNamespace(mention.name()).orType(type);
            } else if (TypeLabel.of(between).type() != null) {
                mention = mention.orType(TypeLabel.of(between).type());
            } else {
                throw Refusal.invalid("it is unclear whether " + Excerpt.quoted(mention.name()) + " or "
                        + Excerpt.quoted(between) + " is the package; add a header line");
            }
        }
        List<String> versions = new ArrayList<>();
        if (!mention.hasVersions() && !cells.isEmpty()) {
            versions.add(cells.remove());
        }
        while (Mention.continuesVersions(peek(0))) {
            versions.add(cells.remove());
        }
        return mention.withVersions(Mention.joinVersions(versions))
                .orType(TypeLabel.of(peek(0)).type());
    }

    private String peek(int index) {
        return cells.stream().skip(index).findFirst().orElse("");
    }
}
