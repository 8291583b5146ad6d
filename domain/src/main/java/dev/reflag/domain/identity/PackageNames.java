package dev.reflag.domain.identity;

/** The steps that make a package name canonical. */
final class PackageNames {
    private PackageNames() {}

    /** Trims, lowers ASCII letters, and decodes the separators that generators encode once too often. */
    static String fold(String name) {
        char[] characters = name.strip().toCharArray();
        for (int index = 0; index < characters.length; index++) {
            if (characters[index] >= 'A' && characters[index] <= 'Z') {
                characters[index] = Character.toLowerCase(characters[index]);
            }
        }
        String lower = new String(characters);
        return lower.indexOf('%') < 0
                ? lower
                : lower.replace("%40", "@")
                        .replace("%2f", "/")
                        .replace("%2b", "+")
                        .replace("%3a", ":");
    }

    /** Only a scoped package has a slash, so what stands before one is a scope, with or without its {@code @}. */
    static String npm(String name) {
        return name.indexOf('/') > 0 && !name.startsWith("@") ? "@" + name : name;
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

    /** An action in a folder, {@code owner/repository/folder}, has its repository's tags and advisories. */
    static String repository(String name) {
        int folder = name.indexOf('/', name.indexOf('/') + 1);
        return folder < 0 ? name : name.substring(0, folder).strip();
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
