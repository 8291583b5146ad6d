package dev.reflag.messaging.list;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Tells the text around a list from a row that lacks its version. In doubt it is a row, and so gets rejected. */
final class Titles {
    private static final int WORDS_IN_SENTENCE = 4;

    private static final Pattern COMMENT = Pattern.compile("\"?#|//|<!--|```|~~~");
    private static final Pattern LIST_OF_NAMES = Pattern.compile("`|, \\p{Lu}|^\\S*[,;|\\t]");

    private Titles() {}

    static boolean isComment(String line) {
        return COMMENT.matcher(line.strip()).lookingAt();
    }

    static boolean namesNoRelease(String line) {
        return !line.contains("pkg:")
                && !Prose.namesAPackage(Remarks.withoutAdvice(line))
                && VersionAudit.faultOfSkipped(line, Map.of()).isEmpty()
                && Cells.splitOrWhole(line).stream().skip(1).noneMatch(VersionText::continues);
    }

    /** Before the first row: words, or column names that are not understood. */
    static boolean isTitle(String line) {
        List<String> cells = Cells.splitOrWhole(line).stream()
                .filter(cell -> !cell.isEmpty())
                .toList();
        if (cells.isEmpty() || !namesNoRelease(line)) {
            return false;
        }
        String first = cells.get(0);
        boolean labelled = cells.size() > 1 && TypeLabel.of(first).isRecognised();
        boolean words = first.contains(" ") && !couldBeName(first.substring(0, first.indexOf(' ')));
        return !labelled
                && !first.matches("(?i)(package|name): \\S++")
                && (words || cells.stream().map(Column::of).anyMatch(column -> !column.isContext()));
    }

    private static boolean couldBeName(String word) {
        return Character.isLowerCase(word.charAt(0))
                && !Prose.isCommon(word)
                && !TypeLabel.of(word).isRecognised();
    }

    /** Among the rows: a sentence or a heading, in which nothing is spelt like a package. */
    static boolean isSentence(String line) {
        String text = Remarks.withoutAdvice(line).replace("**", "").strip();
        return !text.isEmpty()
                && Character.isUpperCase(text.charAt(0))
                && Prose.words(text).count() >= (text.endsWith(":") ? 2 : WORDS_IN_SENTENCE)
                && !LIST_OF_NAMES.matcher(text).find()
                && Prose.words(text).noneMatch(Prose::isDistinctive)
                && namesNoRelease(line);
    }
}
