package dev.reflag.domain.identity;

import java.util.regex.Pattern;

/** The canonical names that each registry takes, or once took. A rule errs on the side of taking a name. */
final class NameGrammar {
    /** Old npm packages may hold whatever a URL needs no escape for. A lone {@code *} is a wildcard, not a name. */
    private static final String NPM_PART = "(?![.*]++(?:/|$))[\\w.!~*'()-]++";

    private static final String WORDS = "[\\w.-]++";
    private static final String WORDS_IN_ANY_SCRIPT = "[\\p{L}\\p{N}\\p{M}\\p{Pc}.+$-]++";

    static final Pattern NPM = Pattern.compile("(?:@" + NPM_PART + "/)?" + NPM_PART);
    static final Pattern PLAIN = Pattern.compile(WORDS);
    static final Pattern OWNER_AND_NAME = Pattern.compile("(?!\\.)" + WORDS + "/" + WORDS);
    static final Pattern MAVEN = Pattern.compile(WORDS_IN_ANY_SCRIPT + ":" + WORDS_IN_ANY_SCRIPT);
    static final Pattern NUGET = Pattern.compile(WORDS_IN_ANY_SCRIPT);
    static final Pattern GO = Pattern.compile("[\\w.~+/-]++");
    static final Pattern VSCODE = Pattern.compile("[\\w-]++\\." + WORDS);
    /** A private package has its organisation in front. */
    static final Pattern HEX = Pattern.compile("(?:" + WORDS + "/)?\\w++");
    /** The address of a repository. */
    static final Pattern SWIFT = Pattern.compile("[\\w-]++\\." + WORDS + "/[\\w.~+%/-]++");

    static final Pattern ANY = Pattern.compile(".++", Pattern.DOTALL);

    private NameGrammar() {}
}
