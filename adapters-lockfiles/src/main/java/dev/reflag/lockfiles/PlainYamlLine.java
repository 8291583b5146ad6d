package dev.reflag.lockfiles;

import dev.reflag.domain.Refusal;
import java.util.Deque;
import java.util.Set;

/** Splits one line for {@link PlainYamlCursor}. */
final class PlainYamlLine {
    /** Stands for a scalar on the lines below. No line holds this text. */
    static final String BLOCK_SCALAR = "\n";

    private static final String INDICATORS = "-?:,[]{}#&*!|>%@` ";
    private static final Set<String> BLOCK_HEADERS = Set.of("|", "|-", "|+", ">", ">-", ">+");

    private String text = "";
    private int at;

    static Refusal unusual() {
        return Refusal.invalid("the YAML is not plain");
    }

    /** @return whether the line holds a value */
    boolean read(String line, int indent, boolean item, Deque<Cursor.Step> steps) {
        text = line;
        at = indent;
        if (item) {
            expect('-');
        } else {
            steps.add(scalar(false));
            expect(':');
            if (at == text.length()) {
                return false;
            }
        }
        expect(' ');
        if ((next() == '|' || next() == '>') && BLOCK_HEADERS.contains(text.substring(at))) {
            steps.add(new Cursor.Step(Cursor.Token.TEXT, BLOCK_SCALAR));
            return true;
        }
        value(0, steps);
        if (at < text.length()) {
            throw unusual();
        }
        return true;
    }

    private void value(int depth, Deque<Cursor.Step> steps) {
        boolean mapping = next() == '{';
        if (!mapping && next() != '[') {
            steps.add(scalar(depth > 0));
            return;
        }
        if (depth > Cursor.MAX_DEPTH) {
            throw unusual();
        }
        at++;
        steps.add(mapping ? Cursor.Step.MAPPING : Cursor.Step.LIST);
        for (boolean first = true; next() != (mapping ? '}' : ']'); first = false) {
            if (!first) {
                expect(',');
                expect(' ');
            }
            if (mapping) {
                steps.add(scalar(true));
                expect(':');
                expect(' ');
            }
            value(depth + 1, steps);
        }
        at++;
        steps.add(Cursor.Step.CLOSE);
    }

    private Cursor.Step scalar(boolean inBrackets) {
        char first = next();
        return new Cursor.Step(Cursor.Token.TEXT, first == '\'' || first == '"' ? quoted(first) : plain(inBrackets));
    }

    private String quoted(char quote) {
        int end = text.indexOf(quote, at + 1);
        while (quote == '\'' && end > 0 && text.startsWith("''", end)) {
            end = text.indexOf(quote, end + 2);
        }
        if (end < 0) {
            throw unusual();
        }
        String value = text.substring(at + 1, end);
        if (quote == '"' && value.indexOf('\\') >= 0) {
            throw unusual();
        }
        at = end + 1;
        return quote == '"' ? value : value.replace("''", "'");
    }

    private String plain(boolean inBrackets) {
        int start = at;
        int end = start;
        for (; end < text.length(); end++) {
            char mark = text.charAt(end);
            if (mark == ':' && (end + 1 == text.length() || text.charAt(end + 1) == ' ')) {
                break;
            }
            if (inBrackets && (mark == ',' || mark == '}' || mark == ']' || mark == '{' || mark == '[')) {
                break;
            }
            if (mark < ' ' || (mark == '#' && end > start && text.charAt(end - 1) == ' ')) {
                throw unusual();
            }
        }
        if (end == start || INDICATORS.indexOf(text.charAt(start)) >= 0 || text.charAt(end - 1) == ' ') {
            throw unusual();
        }
        at = end;
        return text.substring(start, end);
    }

    private char next() {
        return at < text.length() ? text.charAt(at) : '\n';
    }

    private void expect(char mark) {
        if (next() != mark) {
            throw unusual();
        }
        at++;
    }
}
