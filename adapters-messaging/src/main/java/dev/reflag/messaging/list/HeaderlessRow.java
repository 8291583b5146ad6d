package dev.reflag.messaging.list;

import dev.reflag.domain.Refusal;
import dev.reflag.messaging.internal.Excerpt;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells from their content what the cells of a row are: {@code [type,] [namespace,] name, versions…}. */
final class HeaderlessRow {
    private static final Pattern ROW_NUMBER = Pattern.compile("\\d{1,6}");
    private static final Pattern LABEL_AND_VALUE = Pattern.compile("([\\w -]{2,30}+): ++(\\S++).*+");
    private static final Pattern LOCATION = Pattern.compile(".*[./\\\\:].*|\\p{XDigit}{6,}+");
    private static final Pattern ENDS_WITH_VERSION = Pattern.compile("[-_]v?\\d++\\.\\d++\\.\\d++$");

    private final Deque<String> cells;

    private HeaderlessRow(List<String> cells) {
        this.cells = cells.stream().filter(cell -> !cell.isEmpty()).collect(Collectors.toCollection(ArrayDeque::new));
    }

    /** @throws Refusal with the reason, if it is unclear what the row names */
    static Reading read(String line) {
        return new HeaderlessRow(Cells.split(line, Cells.delimiterOf(line))).reading();
    }

    private Reading reading() {
        if (cells.size() > 1 && ROW_NUMBER.matcher(peek(0)).matches()) {
            cells.remove();
        }
        if (isOtherIndicator()) {
            return new Reading.NoPackage();
        }
        // There are packages called npm and pip: a version follows those.
        boolean labelled = cells.size() > 1
                && TypeLabel.of(peek(0)).kind() == TypeLabel.Kind.PACKAGE
                && !VersionText.startsWithVersion(peek(1));
        String type = labelled ? TypeLabel.of(cells.remove()).type() : null;
        // "PyPI: a@1.0, b@2.0" labels the line, and "pypi:a@1.0" one package.
        String typeOfLine =
                type == null && peek(0).contains(" ") ? Mention.of(peek(0)).type() : type;
        List<Mention> mentions = new ArrayList<>(List.of(next(type)));
        // The rest is context, unless it goes on as in "a@1.0.0, b@2.0.0".
        while (!peek(0).contains(" ")
                && VersionText.continues(Mention.of(peek(0)).versions())) {
            mentions.add(next(peek(0).startsWith("@") ? type : typeOfLine));
        }
        cells.forEach(Prose::requireNoPackage);
        return new Reading.Packages(mentions);
    }

    private boolean isOtherIndicator() {
        Matcher labelled = LABEL_AND_VALUE.matcher(peek(0));
        if (labelled.matches()
                && (isLabelOf(labelled.group(1), labelled.group(2))
                        || (labelled.group(1).matches("(?i)source|reference|link")
                                && OtherIndicators.is(labelled.group(2))))) {
            return true;
        }
        String firstWord = peek(0).split("\\s", 2)[0];
        return isLabelOf(peek(0), peek(1))
                || (OtherIndicators.is(firstWord)
                        && !Mention.of(peek(0)).versions().matches("[vV]?\\d++\\.\\d.*+")
                        && !VersionText.continues(peek(1)))
                || (OtherIndicators.is(peek(0)) && peek(0).contains(".io/"));
    }

    /** There are packages called {@code url} and {@code ip} too: a version follows those. */
    private static boolean isLabelOf(String label, String value) {
        if (!TypeLabel.isOnlyOtherIndicator(label) || value.isEmpty()) {
            return false;
        }
        return OtherIndicators.isAddress(value)
                || OtherIndicators.is(value)
                || (!VersionText.startsWithVersion(value)
                        && !TypeLabel.of(value).isRecognised()
                        && (label.contains(" ") || LOCATION.matcher(value).matches()));
    }

    private Mention next(@Nullable String type) {
        String first = Objects.requireNonNullElse(cells.poll(), "");
        Mention mention = Mention.of(first).orType(type);
        String name = mention.firstName();
        boolean spaced = first.startsWith(name + " ") || first.startsWith(name + ": ");
        if (spaced
                ? Prose.isCommon(name)
                : !mention.hasVersions() && ENDS_WITH_VERSION.matcher(name).find()) {
            throw Refusal.invalid(
                    "it is unclear which package " + Excerpt.quoted(first) + " means; write name@version");
        }
        if (!mention.hasVersions()
                && !VersionText.startsWithVersion(peek(0))
                && VersionText.startsWithVersion(peek(1))) {
            mention = withCellBetween(mention, cells.remove(), type);
        }
        List<String> versions = new ArrayList<>();
        if (!mention.hasVersions() && !cells.isEmpty()) {
            versions.add(cells.remove());
        }
        while (VersionText.continues(peek(0))) {
            versions.add(cells.remove());
        }
        return mention.withVersions(VersionText.join(versions))
                .orType(TypeLabel.of(peek(0)).type());
    }

    private static Mention withCellBetween(Mention first, String between, @Nullable String type) {
        String name = first.firstName();
        if (!Mention.of(between).hasVersions()) {
            if (name.startsWith("@") ? !name.contains("/") : type != null) {
                return Mention.of(between).inNamespace(name).orType(type);
            }
            if (TypeLabel.of(between).type() != null) {
                return first.orType(TypeLabel.of(between).type());
            }
        }
        throw Refusal.invalid("it is unclear whether " + Excerpt.quoted(name) + " or " + Excerpt.quoted(between)
                + " is the package; add a header line");
    }

    private String peek(int index) {
        return cells.stream().skip(index).findFirst().orElse("");
    }
}
