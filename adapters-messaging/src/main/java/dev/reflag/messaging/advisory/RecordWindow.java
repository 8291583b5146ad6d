package dev.reflag.messaging.advisory;

import java.io.IOException;
import java.io.Reader;

/** A reader that keeps the present record, so that after a broken one it can go back to the line that follows. */
final class RecordWindow extends Reader {
    static final int MAX_RECORD_LENGTH = 8_000_000;

    private final Reader source;
    private char[] window;
    private int recordStart;
    private int position;
    private int end;

    /** Where {@code window[0]} lies, counted from where the present parser began. */
    private long origin;

    private long line = 1;

    /** A record that does not fit. */
    static final class Overflow extends IOException {
        private static final long serialVersionUID = 1L;
    }

    RecordWindow(Reader source, int expectedLength) {
        this.source = source;
        window = new char[expectedLength + 1];
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (position == end && !fill()) {
            return -1;
        }
        int count = Math.min(length, end - position);
        System.arraycopy(window, position, buffer, offset, count);
        position += count;
        return count;
    }

    /** Lets go of all before {@code offset}, which is counted as the parser counts. */
    void startRecordAt(long offset) {
        advanceTo((int) Math.min(offset - origin, position));
    }

    /** The line on which the present record starts. */
    long line() {
        return line;
    }

    /** Passes over white space up to the record's first character, which a parser that failed on it has not told. */
    void skipWhiteSpace() {
        while (recordStart < end && Character.isWhitespace(window[recordStart])) {
            advanceTo(recordStart + 1);
        }
    }

    /** Goes to the next line that starts with a brace, for a new parser; false if there is none. */
    boolean resume() throws IOException {
        while (recordStart + 1 < end || fill()) {
            if (recordStart + 1 < end) {
                boolean found = window[recordStart] == '\n' && window[recordStart + 1] == '{';
                advanceTo(recordStart + 1);
                position = recordStart;
                if (found) {
                    origin = -position;
                    return true;
                }
            }
        }
        return false;
    }

    /** After {@link #resume} has found nothing: whether the text stops in the middle of a line. */
    boolean endsMidLine() {
        return end > 0 && window[end - 1] != '\n';
    }

    @Override
    public void close() throws IOException {
        source.close();
    }

    private void advanceTo(int index) {
        int breaks = 0;
        for (int i = recordStart; i < index; i++) {
            breaks += window[i] == '\n' ? 1 : 0;
        }
        line += breaks;
        recordStart = Math.max(recordStart, index);
    }

    private boolean fill() throws IOException {
        if (end == window.length) {
            int kept = end - recordStart;
            if (kept > MAX_RECORD_LENGTH) {
                throw new Overflow();
            }
            char[] target = kept > window.length / 2
                    ? new char[Math.min(2 * window.length, MAX_RECORD_LENGTH + 0xFFFF)]
                    : window;
            System.arraycopy(window, recordStart, target, 0, kept);
            window = target;
            origin += recordStart;
            position = Math.max(position - recordStart, 0);
            end = kept;
            recordStart = 0;
        }
        int count = source.read(window, end, window.length - end);
        for (int i = end; i < end + count; i++) {
            // Files that were joined keep their byte-order marks.
            if (window[i] == '\uFEFF') {
                window[i] = ' ';
            }
        }
        end += Math.max(count, 0);
        return count > 0;
    }
}
