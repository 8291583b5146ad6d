package dev.reflag.messaging.list;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns {@code [label](address)} into its label. An address may hold brackets that pair up, to any depth. */
final class MarkdownLinks {
    private static final Pattern LABEL = Pattern.compile("!?\\[([^\\[\\]]++)]\\((?![vV]?\\d++\\.\\d)");

    private MarkdownLinks() {}

    static String labelsOnly(String line) {
        if (!line.contains("](")) {
            return line;
        }
        StringBuilder text = new StringBuilder();
        Matcher label = LABEL.matcher(line);
        int copied = 0;
        while (label.find(copied)) {
            int end = endOfAddress(line, label.end());
            if (end < 0) {
                break;
            }
            text.append(line, copied, label.start()).append(label.group(1));
            copied = end;
        }
        return text.append(line, copied, line.length()).toString();
    }

    /** An address has no spaces, though a title in quotes may follow it. */
    private static int endOfAddress(String line, int start) {
        int depth = 1;
        boolean inTitle = false;
        for (int i = start; i < line.length(); i++) {
            char character = line.charAt(i);
            inTitle |= line.startsWith(" \"", i);
            depth += character == '(' ? 1 : character == ')' ? -1 : 0;
            if (depth == 0) {
                return i + 1;
            }
            if (character == ' ' && !inTitle) {
                return -1;
            }
        }
        return -1;
    }
}
