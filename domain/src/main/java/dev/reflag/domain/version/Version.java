package dev.reflag.domain.version;

/**
 * A version as one {@link VersionScheme} reads it. That scheme also compares it.
 *
 * @param canonical the one spelling that all equal versions share; the text as written if it is unparsable
 * @param sortKey what the scheme compares; of no use elsewhere
 */
public record Version(Kind kind, String canonical, String sortKey) {
    /** How much the text says. */
    public enum Kind {
        /** Names one release. */
        EXACT,
        /** npm's {@code 1.2}: an advisory means 1.2.0 by it, but a manifest means any 1.2.x. */
        ABBREVIATED,
        /** A range, a branch, a hash or a placeholder. Its place in the order says nothing about what is installed. */
        UNPARSABLE
    }

    static Version exact(String canonical, SortKey key) {
        return new Version(Kind.EXACT, canonical, key.toString());
    }

    static Version unparsable(String text, SortKey key) {
        return new Version(Kind.UNPARSABLE, text, key.toString());
    }

    /** Text for which the scheme has no order. It lies below every release. */
    static Version unordered(String text) {
        return unparsable(text, new SortKey().rank(0).word(text));
    }
}
