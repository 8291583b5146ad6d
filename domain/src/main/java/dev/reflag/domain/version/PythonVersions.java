package dev.reflag.domain.version;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** PEP 440. Older, free-form versions lie below all others, in the order that setuptools gave them. */
final class PythonVersions {
    private static final Pattern SUFFIX =
            Pattern.compile("(?:[-_.]?(?<phase>alpha|a|beta|b|preview|pre|c|rc)[-_.]?(?<pre>[0-9]*+))?"
                    + "(?:-(?<barePost>[0-9]++)|[-_.]?(?:post|rev|r)[-_.]?(?<post>[0-9]*+))?"
                    + "(?:[-_.]?dev[-_.]?(?<dev>[0-9]*+))?"
                    + "(?:\\+(?<local>[a-z0-9][-_.a-z0-9]*+))?");

    private static final int LEGACY = 0;
    private static final int STANDARD = 1;

    private static final int BELOW = 0;
    private static final int PRESENT = 1;
    private static final int ABOVE = 2;

    private PythonVersions() {}

    static Version read(String written) {
        String text = written.toLowerCase(Locale.ROOT);
        int mark = text.indexOf('!');
        String epoch = mark < 0 ? "0" : Tokens.withoutLeadingZeros(text.substring(0, mark));
        Release release = Release.read(text.substring(mark + 1));
        Matcher suffix = SUFFIX.matcher(release.suffix());
        if (!Tokens.isNumber(epoch) || release.numbers().isEmpty() || !suffix.matches()) {
            return legacy(text);
        }
        SortKey key = release.appendTo(new SortKey().rank(STANDARD).number(epoch));
        StringBuilder canonical = new StringBuilder(epoch.equals("0") ? "" : epoch + "!").append(release.canonical());
        String phase = suffix.group("phase");
        String post = suffix.group(suffix.group("barePost") == null ? "post" : "barePost");
        String dev = suffix.group("dev");
        if (phase == null) {
            // 1.0.dev1 comes before 1.0a1, but 1.0.post1.dev1 comes after it.
            key.rank(post == null && dev != null ? BELOW : ABOVE);
        } else {
            String label = phase.startsWith("a") || phase.startsWith("b") ? phase.substring(0, 1) : "rc";
            appendPart(label, suffix.group("pre"), BELOW, key, canonical);
        }
        appendPart(".post", post, BELOW, key, canonical);
        appendPart(".dev", dev, ABOVE, key, canonical);
        String local = suffix.group("local");
        if (local != null) {
            appendLocal(local, key, canonical);
        }
        return Version.exact(canonical.toString(), key);
    }

    private static void appendPart(
            String label, @Nullable String digits, int rankIfAbsent, SortKey key, StringBuilder canonical) {
        if (digits == null) {
            key.rank(rankIfAbsent);
            return;
        }
        String number = digits.isEmpty() ? "0" : Tokens.withoutLeadingZeros(digits);
        key.rank(PRESENT).word(label).number(number);
        canonical.append(label).append(number);
    }

    private static void appendLocal(String local, SortKey key, StringBuilder canonical) {
        char separator = '+';
        for (String segment : local.replace('-', '.').replace('_', '.').split("\\.", -1)) {
            if (Tokens.isNumber(segment)) {
                String number = Tokens.withoutLeadingZeros(segment);
                key.rank(ABOVE).number(number);
                canonical.append(separator).append(number);
            } else {
                key.rank(PRESENT).word(segment);
                canonical.append(separator).append(segment);
            }
            separator = '.';
        }
    }

    private static Version legacy(String text) {
        List<String> tokens = Tokens.split(text, ".");
        tokens.add("final");
        List<String> parts = new ArrayList<>();
        for (String token : tokens) {
            String part = switch (token) {
                case "pre", "preview", "rc" -> "c";
                case "-" -> "final-";
                case "dev" -> "@";
                default -> token;
            };
            if (!Tokens.isNumber(part)) {
                if (part.compareTo("final") < 0) {
                    dropTrailing(parts, "final-");
                }
                dropTrailing(parts, "0");
            }
            parts.add(part);
        }
        SortKey key = new SortKey().rank(LEGACY);
        for (String part : parts) {
            if (Tokens.isNumber(part)) {
                key.rank(ABOVE).number(part);
            } else {
                key.rank(PRESENT).word(part);
            }
        }
        return Version.unparsable(text, key);
    }

    private static void dropTrailing(List<String> parts, String part) {
        while (!parts.isEmpty() && parts.get(parts.size() - 1).equals(part)) {
            parts.remove(parts.size() - 1);
        }
    }
}
