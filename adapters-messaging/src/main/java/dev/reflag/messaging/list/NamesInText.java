package dev.reflag.messaging.list;

import dev.reflag.domain.Refusal;
import dev.reflag.messaging.internal.Excerpt;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The names that a run of versions in running text belongs to. A plain word is taken only where no other word could be
 * meant: in "chalk was hijacked (5.6.1)", storing "hijacked" would pass for having checked chalk.
 *
 * @param prose the text that comes before the names
 */
record NamesInText(Mention mention, String prose) {
    private static final Pattern LEXEME = Pattern.compile(
            "(?:pkg:\\w++/)?@?[\\p{L}\\p{N}_%](?:[\\p{L}\\p{N}_%/~+-]|[.:'](?=[\\w@])|(?<=[/:])@)*+|[^\\s`*\"']");
    private static final Set<String> LEADS_TO_VERSIONS =
            Set.of("@", ":", "(", "[", "-", "–", "—", "version", "versions", "at", "in", "affected");
    private static final Set<String> JOINS_NAMES = Set.of(",", "and", "&", "/");
    private static final Set<String> INTRODUCES_NAMES =
            Set.of("and", "or", "also", "plus", "include", "includes", "including", "namely", "package", "packages");

    /** "Versions 1.0 and 1.1 of name". */
    static NamesInText after(String prose, String word) {
        String name = Prose.withoutFullStop(word);
        if (Prose.isCommon(name) || TypeLabel.of(name).isRecognised()) {
            throw unclear(name);
        }
        return new NamesInText(Mention.named(List.of(name)), prose);
    }

    /** @throws Refusal if the text does not end with names */
    static NamesInText before(String text, boolean pinned) {
        List<MatchResult> lexemes = LEXEME.matcher(text).results().toList();
        int last = lexemes.size() - 1;
        boolean attached = pinned || (text.endsWith("@") && isWord(at(lexemes, last - 1)));
        if (attached) {
            last -= pinned ? 0 : 1;
        }
        while (!attached && LEADS_TO_VERSIONS.contains(Prose.key(at(lexemes, last)))) {
            last--;
        }
        if (!isWord(at(lexemes, last)) || (!attached && !isName(text, lexemes, last))) {
            throw unclear(text);
        }
        boolean colon = text.indexOf(':', lexemes.get(last).end()) >= 0;
        Mention nearest = Mention.of(at(lexemes, last));
        List<String> names = new ArrayList<>(nearest.names());
        int first = last;
        for (int other = earlier(lexemes, first); other >= 0; other = earlier(lexemes, first)) {
            String word = at(lexemes, other);
            if (!isName(text, lexemes, other) || (!colon && isLeadIn(word))) {
                break;
            }
            if (attached || !(colon || Prose.isDistinctive(word) || isMarked(text, lexemes.get(other)))) {
                throw Refusal.invalid("it is unclear which versions of " + Excerpt.quoted(word)
                        + " are meant; write name@version, or a colon between the names and their versions");
            }
            names.add(0, word);
            first = other;
        }
        return new NamesInText(
                new Mention(nearest.type(), "", names, nearest.versions(), pinned),
                text.substring(0, lexemes.get(first).start()));
    }

    /** The word that a comma or an "and" joins to this one, or -1. */
    private static int earlier(List<MatchResult> lexemes, int index) {
        int other = index - 1;
        while (JOINS_NAMES.contains(at(lexemes, other))) {
            other--;
        }
        return other < index - 1 && isWord(at(lexemes, other)) ? other : -1;
    }

    private static boolean isName(String text, List<MatchResult> lexemes, int index) {
        String word = at(lexemes, index);
        if (Prose.isCommon(word) || !VersionTokens.in(word).isEmpty()) {
            return false;
        }
        String previous = at(lexemes, index - 1);
        return Prose.isDistinctive(word)
                || isMarked(text, lexemes.get(index))
                || !isWord(previous)
                || INTRODUCES_NAMES.contains(Prose.key(previous))
                || TypeLabel.of(previous).type() != null;
    }

    /** "Today, a@1.0.0" and "pypi, a@1.0.0". */
    private static boolean isLeadIn(String word) {
        return word.matches("\\p{Lu}\\p{Ll}++|\\d++") || TypeLabel.of(word).type() != null;
    }

    /** In Markdown's backticks or bold. */
    private static boolean isMarked(String text, MatchResult word) {
        return text.startsWith("`", word.start() - 1) || text.startsWith("**", word.start() - 2);
    }

    private static boolean isWord(String lexeme) {
        return lexeme.length() > 1 || (!lexeme.isEmpty() && Character.isLetterOrDigit(lexeme.charAt(0)));
    }

    private static String at(List<MatchResult> lexemes, int index) {
        return index < 0 ? "" : lexemes.get(index).group();
    }

    private static Refusal unclear(String text) {
        return Refusal.invalid("it is unclear which package is meant by "
                + Excerpt.quoted(text.substring(Math.max(0, text.length() - 60))) + "; write name@version");
    }
}
