package dev.reflag.lockfiles;

import dev.reflag.domain.Allowance;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;

/** A file line by line, whatever its line ends. */
final class Lines {
    private final Allowance oneLine = new Allowance(Allowance.MEGABYTE, "a line of the lock file");
    private final BufferedReader reader;
    private String text = "";
    private int number;

    Lines(Content file) {
        reader = new BufferedReader(file.reader(oneLine));
    }

    boolean next() {
        oneLine.renew();
        try {
            String line = reader.readLine();
            if (line == null) {
                return false;
            }
            text = line;
            number++;
            Damage.checkLine(line, number);
            return true;
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Passes over blank lines and those that begin with {@code #}. */
    boolean nextWithContent() {
        while (next()) {
            if (!text.isBlank() && !text.startsWith("#", indent())) {
                return true;
            }
        }
        return false;
    }

    String text() {
        return text;
    }

    int number() {
        return number;
    }

    int indent() {
        int spaces = 0;
        while (spaces < text.length() && text.charAt(spaces) == ' ') {
            spaces++;
        }
        return spaces;
    }
}
