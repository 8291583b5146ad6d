package dev.reflag.domain.version;

/** Versions whose order is not known. They can only be equal or different. */
final class OpaqueVersions {
    private OpaqueVersions() {}

    static Version read(String text) {
        // The punctuation covers Debian's and RPM's epochs and suffixes, such as 1:2.3~rc1+b1.
        boolean release = Tokens.digitAt(text, 0) && Tokens.madeOf(text, ".-_+:~^");
        return release ? Version.exact(text, new SortKey().rank(1).word(text)) : Version.unordered(text);
    }
}
