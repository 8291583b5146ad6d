package dev.reflag.messaging.list;

import dev.reflag.application.formats.IndicatorList.Row;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.VersionRange;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.messaging.internal.Excerpt;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Holds the rule that no version is lost: each version-like token of a line is stored with a package, or is one of the
 * {@link Remarks}, or gets the line rejected. It starts from the line's text, so a reader that overlooks a part of the
 * line cannot hide that.
 */
final class VersionAudit {
    private static final Pattern OPEN_ENDED =
            Pattern.compile("(?i)(?<=\\d)[`*\\s,(\"]{1,6}+((?:(?:(?:and|or|all|any) ){1,3}+"
                    + "(?:later|earlier|above|below|newer|older|higher|lower|up|prior|previous|subsequent|before|after|beyond)"
                    + "|(?:and )?onwards?)\\b)");

    private static final Pattern RELEASE_IN_ADDRESS =
            Pattern.compile("(?:(?<!/)/|@|-(?=[\\d.]{5,30}(?:tgz|tar|zip)))v?(\\d++\\.\\d++\\.\\d++)(?!\\.\\d)");
    private static final Pattern AFTER_A_NAME =
            Pattern.compile("\\p{Alpha}[.-]\\p{Alpha}\\w{0,60}+(?:@| |==)(?=\\d++\\.\\d++\\.\\d++\\.\\d)");

    /** How often each token may occur. Counting keeps {@code a@1.0.0} from vouching for {@code b@1.0.0}. */
    private final Map<String, Integer> accounted = new HashMap<>();

    private boolean fourPartVersions;

    /** @param rows what was made of the mention */
    void stored(Mention mention, List<Row> rows) {
        Set<String> kept = tokensOf(rows.get(0).affected()).collect(Collectors.toSet());
        VersionTokens.numbersIn(Remarks.withoutAdvice(mention.versions()))
                .filter(kept::contains)
                .forEach(this::account);
        rows.forEach(row -> VersionTokens.in(row.name()).forEach(this::account));
        fourPartVersions |= rows.get(0).affected().id().ecosystem() == Ecosystem.NUGET
                || kept.stream().anyMatch(token -> VersionTokens.parts(token) == 4);
    }

    /** A cell that its column makes a remark, such as "Fixed version". */
    void remark(String cell) {
        VersionTokens.in(Remarks.without(cell)).forEach(this::account);
    }

    /** Why the line has to be rejected, if it has to. */
    Optional<String> fault(String line) {
        String text = Remarks.without(line);
        Matcher openEnded = OPEN_ENDED.matcher(text);
        if (openEnded.find()) {
            return Optional.of(Excerpt.quoted(openEnded.group(1)) + " is not a version; write >=1.0.0 or <=1.0.0");
        }
        // A link may lead to the release that the line lists, but not to another one.
        List<String> linked = Remarks.addressesIn(line)
                .flatMap(address -> RELEASE_IN_ADDRESS.matcher(address).results())
                .map(release -> release.group(1))
                .filter(token -> !accounted.containsKey(token))
                .toList();
        boolean noAddresses = fourPartVersions || AFTER_A_NAME.matcher(text).find();
        return Stream.concat(linked.stream(), VersionTokens.in(text).stream())
                .filter(token -> accounted.merge(token, -1, Integer::sum) < 0)
                .filter(token -> noAddresses || !OtherIndicators.isLikelyAddress(token))
                .findFirst()
                .map(token -> "it is unclear what the version " + Excerpt.quoted(token)
                        + " belongs to; write name@version, or 'fixed in' before a good one");
    }

    /**
     * As {@link #fault}, for a title or a comment. It may repeat what the list stores for a package that it names.
     *
     * @param stored the tokens of each package, by {@link Prose#key}
     */
    static Optional<String> faultOfSkipped(String line, Map<String, Set<String>> stored) {
        String text = Remarks.without(Remarks.withoutOwnNumber(line));
        Set<String> left = new HashSet<>(VersionTokens.in(text));
        if (left.isEmpty()) {
            return Optional.empty();
        }
        left.removeIf(token -> VersionTokens.parts(token) == 1 || OtherIndicators.isLikelyAddress(token));
        Prose.words(text).map(Prose::key).distinct().map(stored::get).forEach(tokens -> {
            if (tokens != null) {
                left.removeAll(tokens);
            }
        });
        return Prose.pins(text)
                .filter(pin ->
                        !stored.getOrDefault(Prose.key(pin.name()), Set.of()).contains(pin.token()))
                .map(Prose.Pin::token)
                .findFirst()
                .or(() -> VersionTokens.in(text).stream().filter(left::contains).findFirst())
                .map(token -> "the line is no row, but it names the version " + Excerpt.quoted(token)
                        + "; list that as name@version, or take it out");
    }

    static Stream<String> tokensOf(AffectedPackage affected) {
        Stream<String> bounds = affected.ranges().stream()
                .flatMap(range -> range.events().stream())
                .map(VersionRange.Event::version);
        return Stream.concat(affected.listed().stream(), bounds).flatMap(VersionTokens::numbersIn);
    }

    private void account(String token) {
        accounted.merge(token, 1, Integer::sum);
    }
}
