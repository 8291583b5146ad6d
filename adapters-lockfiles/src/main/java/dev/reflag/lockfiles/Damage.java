package dev.reflag.lockfiles;

import dev.reflag.domain.Allowance;
import dev.reflag.domain.Refusal;

/** The accidents that befall a file of any format. They explain a failure better than a parser can. */
final class Damage {
    private Damage() {}

    /** @throws Refusal if the file shows one */
    static void check(Content file) {
        Lines lines = new Lines(file);
        boolean blank = true;
        while (next(lines)) {
            String line = lines.text();

            if (line.indexOf(0) >= 0) {
                throw Refusals.at(lines.number(), "the file is binary, or UTF-16 without a byte-order mark");
            }
            if (blank && !line.isBlank()) {
                blank = false;
                checkStart(line.strip(), lines.number());
            }
        }
        if (blank && file.size() < Allowance.MEGABYTE) {
            throw Refusal.invalid("the file is empty");
        }
    }

    /** Every line is checked as it is read: in a format without brackets, a marker can pass for content. */
    static void checkLine(String line, int number) {
        if (line.startsWith("<<<<<<<") || line.startsWith(">>>>>>>")) {
            throw Refusals.at(number, "a merge conflict is unresolved; resolve it and lock again");
        }
    }

    /** Minified JSON is one line, and rightly past the limit on lines. */
    private static boolean next(Lines lines) {
        try {
            return lines.next();
        } catch (Refusal refusal) {
            if (refusal.reason() == Refusal.Reason.TOO_LARGE) {
                return false;
            }
            throw refusal;
        }
    }

    private static void checkStart(String line, int number) {
        if (line.startsWith("version https://git-lfs.")) {
            throw Refusals.at(number, "the file is a Git LFS pointer; fetch its content with `git lfs pull`");
        }
        if (line.startsWith("<")) {
            throw Refusals.at(number, "the file is an HTML or XML page, such as a failed download leaves");
        }
    }
}
