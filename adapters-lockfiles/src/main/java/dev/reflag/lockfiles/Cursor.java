package dev.reflag.lockfiles;

import dev.reflag.domain.Refusal;
import java.util.function.Consumer;

/**
 * Walks JSON, YAML or TOML without building a tree. Each method takes the value that the cursor stands on. A value
 * that a visitor leaves alone is passed over; one of another shape than it asks for is refused.
 */
abstract class Cursor {
    static final int MAX_DEPTH = 200;

    enum Token {
        MAPPING,
        LIST,
        /** A key, or a scalar as it is written. */
        TEXT,
        NULL,
        CLOSE,
        END_OF_FILE
    }

    record Step(Token token, String text) {
        static final Step MAPPING = new Step(Token.MAPPING, "");
        static final Step LIST = new Step(Token.LIST, "");
        static final Step CLOSE = new Step(Token.CLOSE, "");
        static final Step END_OF_FILE = new Step(Token.END_OF_FILE, "");
    }

    private Token token = Token.NULL;
    private int depth;

    abstract Token advance();

    abstract String scalar();

    abstract int line();

    /** Moves to the next top-level value; false after the last. */
    final boolean nextDocument() {
        leave(0);
        return step() != Token.END_OF_FILE;
    }

    final boolean isMapping() {
        return token == Token.MAPPING;
    }

    final boolean isList() {
        return token == Token.LIST;
    }

    /** Empty for null. */
    final String text() {
        if (token == Token.NULL) {
            return "";
        }
        require(Token.TEXT, "a single value");
        return scalar();
    }

    final boolean isTrue() {
        return text().equals("true");
    }

    /** Gives {@code visitor} each key, with the cursor on its value. */
    final void fields(Consumer<String> visitor) {
        // PHP writes an empty mapping as an empty list.
        if (token == Token.NULL || (token == Token.LIST && step() == Token.CLOSE)) {
            return;
        }
        require(Token.MAPPING, "a mapping");
        int inside = depth;
        while (step() != Token.CLOSE) {
            String key = text();
            if (key.equals("<<")) {
                throw Refusals.at(line(), "a YAML merge key is not supported");
            }
            step();
            visitor.accept(key);
            leave(inside);
        }
    }

    /** Runs {@code visitor} on one field of a mapping, if it is there. */
    final void field(String name, Runnable visitor) {
        fields(key -> {
            if (key.equals(name)) {
                visitor.run();
            }
        });
    }

    final void elements(Runnable visitor) {
        if (token == Token.NULL) {
            return;
        }
        require(Token.LIST, "a list");
        int inside = depth;
        while (step() != Token.CLOSE) {
            visitor.run();
            leave(inside);
        }
    }

    final void requireVersion(int... knownMajors) {
        Refusals.requireVersion(line(), text(), knownMajors);
    }

    private void require(Token expected, String description) {
        if (token != expected) {
            throw Refusals.at(line(), description + " is expected here, so the file is cut off or damaged");
        }
    }

    private void leave(int level) {
        while (depth > level) {
            step();
        }
    }

    private Token step() {
        token = advance();
        if (token == Token.CLOSE) {
            depth--;
        } else if ((token == Token.MAPPING || token == Token.LIST) && ++depth > MAX_DEPTH) {
            throw tooDeep(line());
        } else if (token == Token.END_OF_FILE && depth > 0) {
            throw Refusals.cutOff(line(), "the end");
        }
        return token;
    }

    static Refusal tooDeep(int line) {
        return Refusal.tooLarge("line " + line + ": the nesting is deeper than the limit of " + MAX_DEPTH);
    }
}
