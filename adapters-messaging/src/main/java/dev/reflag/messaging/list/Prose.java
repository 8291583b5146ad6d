package dev.reflag.messaging.list;

import dev.reflag.domain.Refusal;
import dev.reflag.messaging.internal.Excerpt;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the names of packages from the words around them. */
final class Prose {
    private static final String NAME = "(?<![\\w@/.-])@?\\w[\\w./-]*+";
    private static final Pattern WORD = Pattern.compile(NAME);
    private static final Pattern PIN = Pattern.compile("(" + NAME + ")(?:@|==)v?(\\d++(?:\\.\\d++)*+)");
    private static final Pattern PACKAGE = Pattern.compile("(?<![\\w@/.-])@\\w[\\w.-]*+/[\\w.*-]++" + "|" + NAME
            + "@(?![\\w-]++\\[?\\.]?\\p{Alpha})\\S*+|(?i:\\b(?:all|any|every) versions?\\b)");
    private static final Set<String> COMMON = Set.of(("a an the and or also but not no of in on at to by for from with"
                    + " as is are was were be has have had it its this that these those then than via both only plus"
                    + " before after since until through between above below under over prior except including"
                    + " version versions ver release releases released package packages tag tags latest"
                    + " affected impacted compromised malicious infected vulnerable bad trojanized backdoored"
                    + " hijacked published removed later earlier now new safe clean fix fixed patched use see")
            .split(" ", -1));

    /** {@code name@1.2.3} or {@code name==1.2.3}. */
    record Pin(String written, String name, String token) {}

    private Prose() {}

    static Stream<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group);
    }

    static Stream<Pin> pins(String text) {
        return PIN.matcher(text).results().map(pin -> new Pin(pin.group(), pin.group(1), pin.group(2)));
    }

    /** The same for a name in a row and at the end of a sentence. */
    static String key(String word) {
        return withoutFullStop(word).toLowerCase(Locale.ROOT);
    }

    static String withoutFullStop(String word) {
        return word.endsWith(".") ? word.substring(0, word.length() - 1) : word;
    }

    /** A package can be called "after", but only {@code after@1.0.0} or a table says so. A lone letter is no word. */
    static boolean isCommon(String word) {
        return word.length() > 1 && COMMON.contains(key(word));
    }

    /** Spelt as hardly any word is: {@code @acme/ui}, {@code left-echo}, {@code socket.io}. */
    static boolean isDistinctive(String word) {
        return word.startsWith("@")
                || (Character.isLowerCase(word.charAt(0))
                        && word.length() > 3
                        && key(word).chars().anyMatch(character -> "-_./:".indexOf(character) >= 0));
    }

    static boolean namesAPackage(String text) {
        return PACKAGE.matcher(text).find();
    }

    /** @throws Refusal if text that would be passed over speaks of a further package */
    static void requireNoPackage(String text) {
        Matcher named = PACKAGE.matcher(Remarks.withoutAdvice(text));
        if (named.find()) {
            throw Refusal.invalid("it is unclear what is meant by " + Excerpt.quoted(named.group())
                    + "; write name@version, or name@* for all versions");
        }
    }
}
