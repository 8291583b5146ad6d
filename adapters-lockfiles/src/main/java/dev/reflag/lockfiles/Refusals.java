package dev.reflag.lockfiles;

import dev.reflag.domain.Refusal;
import java.util.regex.Pattern;

/** No message quotes the file, or a parser's words about it: any line can hold a credential. */
final class Refusals {
    private static final Pattern VERSION = Pattern.compile("[\\d.-]{1,12}");

    private Refusals() {}

    static Refusal at(int line, String cause) {
        return Refusal.invalid("line " + line + ": " + cause);
    }

    static Refusal cutOff(int line, String missing) {
        return at(line, missing + " is missing, so the file is cut off or of another format");
    }

    /** Each of these formats promises that a new minor version only adds to it. */
    static void requireVersion(int line, String version, int... knownMajors) {
        for (int major : knownMajors) {
            if (version.equals(Integer.toString(major)) || version.startsWith(major + ".")) {
                return;
            }
        }
        String shown = VERSION.matcher(version).matches() ? " " + version : "";
        throw at(line, "unknown lock file version" + shown + "; a newer Reflag may read it");
    }
}
