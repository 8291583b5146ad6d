package dev.reflag.lockfiles;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * A cursor over the plain YAML that pnpm and Yarn write: one key on each line, and no anchors, tags or escapes. The full
 * parser is too slow for a scan of a repository's history. This one refuses all that it is not sure of, and the file
 * then goes to {@link YamlCursor}.
 */
final class PlainYamlCursor extends Cursor {
    private final Lines lines;
    private final PlainYamlLine line = new PlainYamlLine();
    private final Deque<Step> steps = new ArrayDeque<>();
    private final Deque<Block> blocks = new ArrayDeque<>();
    private Step step = Step.END_OF_FILE;

    /** Whether the last key has no value on its own line. */
    private boolean valuePending;

    private boolean lineUnread;

    private record Block(int indent, boolean list) {}

    PlainYamlCursor(Content file) {
        lines = new Lines(file);
    }

    @Override
    Token advance() {
        while (steps.isEmpty()) {
            readLine();
        }
        step = steps.remove();
        return step.token();
    }

    @Override
    String scalar() {
        if (step.token() != Token.TEXT || step.text().equals(PlainYamlLine.BLOCK_SCALAR)) {
            throw PlainYamlLine.unusual();
        }
        return step.text();
    }

    @Override
    int line() {
        return lines.number();
    }

    private void readLine() {
        if (!lineUnread && !lines.next()) {
            closeBlocksBeyond(-1);
            steps.add(Step.END_OF_FILE);
            return;
        }
        lineUnread = false;
        String text = lines.text();
        int indent = lines.indent();
        if (indent == text.length() || text.charAt(indent) == '#') {
            return;
        }
        if (text.equals("---")) {
            closeBlocksBeyond(-1);
            return;
        }
        boolean item = text.startsWith("- ", indent);
        enter(indent, item);
        valuePending = !line.read(text, indent, item, steps);
        if (!valuePending && steps.getLast().text().equals(PlainYamlLine.BLOCK_SCALAR)) {
            skipBlockScalar(indent);
        }
    }

    private void enter(int indent, boolean list) {
        if (blocks.isEmpty()
                ? indent == 0
                : valuePending && indent > blocks.getLast().indent()) {
            blocks.add(new Block(indent, list));
            steps.add(list ? Step.LIST : Step.MAPPING);
            return;
        }
        closeBlocksBeyond(indent);
        if (blocks.isEmpty()
                || blocks.getLast().indent() != indent
                || blocks.getLast().list() != list) {
            throw PlainYamlLine.unusual();
        }
    }

    private void closeBlocksBeyond(int indent) {
        if (valuePending) {
            throw PlainYamlLine.unusual();
        }
        while (!blocks.isEmpty() && blocks.getLast().indent() > indent) {
            blocks.removeLast();
            steps.add(Step.CLOSE);
        }
    }

    /** pnpm writes a notice of deprecation as one, and nothing reads it. */
    private void skipBlockScalar(int indent) {
        while (!lineUnread && lines.next()) {
            lineUnread = !lines.text().isBlank() && lines.indent() <= indent;
        }
    }
}
