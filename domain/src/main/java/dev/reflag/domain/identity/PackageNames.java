package dev.reflag.domain.identity;

import java.util.regex.Pattern;

/** The steps that make a package name canonical. */
final class PackageNames {
    private static final Pattern ESCAPED_SEPARATOR = Pattern.compile("%(?:25){0,3}(40|2[FfBb]|3[Aa])");
    private static final Pattern REPEATED_SCOPE_MARK = Pattern.compile("^@@++");

    private PackageNames() {}

    /** Unescapes, and lowers ASCII letters. */
    static String fold(String name) {
        char[] characters = unescape(name).toCharArray();
        for (int index = 0; index < characters.length; index++) {
            if (characters[index] >= 'A' && characters[index] <= 'Z') {
                characters[index] = Character.toLowerCase(characters[index]);
            }
        }
        return new String(characters);
    }

    /** Only a scoped package has a slash, so what stands before one is a scope, with or without its {@code @}. */
    static String npm(String written) {
        String name = REPEATED_SCOPE_MARK.matcher(unescape(written)).replaceFirst("@");
        return name.indexOf('/') > 0 && !name.startsWith("@") ? "@" + name : name;
    }

    /** Trims, and decodes the separators that generators encode too often. */
    private static String unescape(String name) {
        return name.indexOf('%') < 0
                ? name.strip()
                : ESCAPED_SEPARATOR
                        .matcher(name.strip())
                        .replaceAll(escape -> Character.toString(Integer.parseInt(escape.group(1), 16)));
    }

    /** The module cache writes a capital as {@code !a}, and some generators put {@code ./} for no namespace. */
    static String go(String name) {
        String path = name.indexOf('!') < 0 ? name : fold(name.replace("!", ""));
        int start = 0;
        int end = path.length();
        while (start < end && (isPadding(path.charAt(start)) || path.startsWith("./", start))) {
            start++;
        }
        while (start < end && isPadding(path.charAt(end - 1))) {
            end--;
        }
        return path.substring(start, end);
    }

    /** PEP 503: any run of dots, hyphens and underscores is one hyphen. */
    static String python(String name) {
        StringBuilder canonical = new StringBuilder(name.length());
        boolean afterSeparator = false;
        for (int index = 0; index < name.length(); index++) {
            char character = name.charAt(index);
            boolean separator = character == '.' || character == '-' || character == '_';
            if (!separator || !afterSeparator) {
                canonical.append(separator ? '-' : character);
            }
            afterSeparator = separator;
        }
        return canonical.toString();
    }

    private static boolean isPadding(char character) {
        return character == '/' || Character.isWhitespace(character);
    }
}
