package dev.reflag.messaging.list;

import dev.reflag.domain.identity.Ecosystem;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A registry that a sentence names. Aliases that are also words, such as "go" and "actions", count only as a label.
 *
 * @param length of the text that names it
 */
record EcosystemInText(@Nullable String type, int length) {
    private static final String REGISTRY =
            "(npm|pypi|pip|nuget|maven|rubygems|cargo|crates\\.io|packagist|composer|golang)(?![\\w/@=-]|[.:][\\w@]| v?\\d)";
    private static final Pattern ANYWHERE = Pattern.compile("(?i)(?<![\\w@/.-])(?:" + REGISTRY
            + "|(python|ruby|rust|go|php|java)(?=: | (?:package|module|librar|gem|crate)))");
    private static final Pattern FOLLOWING =
            Pattern.compile("(?i)[`*)]*+(?: ?[(\\[]|,? (?:on|in|from) )" + REGISTRY + "[)\\]]?");

    /** As in "1.0 (PyPI)" and "1.0 on PyPI". */
    static EcosystemInText following(String text) {
        Matcher named = FOLLOWING.matcher(text);
        return named.lookingAt()
                ? new EcosystemInText(Ecosystem.purlTypeOf(named.group(1)), named.end())
                : new EcosystemInText(null, 0);
    }

    static Optional<String> lastIn(String text) {
        return allIn(text).stream().reduce((first, second) -> second);
    }

    static Optional<String> onlyIn(String text) {
        List<String> types = allIn(text).stream().distinct().toList();
        return types.size() == 1 ? Optional.of(types.get(0)) : Optional.empty();
    }

    private static List<String> allIn(String text) {
        return ANYWHERE.matcher(text)
                .results()
                .map(found -> Ecosystem.purlTypeOf(found.group()))
                .toList();
    }
}
