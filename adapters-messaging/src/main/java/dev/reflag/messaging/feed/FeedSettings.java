package dev.reflag.messaging.feed;

import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.messaging.internal.Excerpt;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Which feed to follow, and how.
 *
 * @param location an {@code http}, {@code https} or {@code file} URL, or a folder. A user and password in it are sent
 *     as Basic authentication and a query with every request; neither is stored or shown
 * @param ecosystems the feed's folders, as OSV spells them
 * @param staleAfter verdicts are unknown when no poll has succeeded for this long
 * @param stalledAfter and when the newest record of the whole feed is this old
 * @param timeout the longest silence of the server
 */
public record FeedSettings(
        String location,
        List<String> ecosystems,
        Duration pollInterval,
        Duration staleAfter,
        Duration stalledAfter,
        Duration compareEvery,
        Duration timeout) {
    public static final String OSV_BUCKET = "https://storage.googleapis.com/osv-vulnerabilities";
    public static final List<String> ECOSYSTEMS = List.of(
            "npm", "PyPI", "Maven", "Go", "crates.io", "RubyGems", "NuGet", "Packagist", "GitHub Actions", "VSCode");

    private static final Pattern FOLDER = Pattern.compile("[A-Za-z0-9][A-Za-z0-9 ._:-]*");

    /** @throws IllegalArgumentException naming what is wrong, but never the location itself */
    public FeedSettings {
        Bucket.at(location, timeout);
        ecosystems = ecosystems.stream().map(FeedSettings::folder).distinct().toList();
        if (ecosystems.isEmpty()) {
            throw new IllegalArgumentException("the feed needs at least one ecosystem");
        }
        if (Stream.of(pollInterval, stalledAfter, compareEvery, timeout)
                .anyMatch(duration -> duration.toMillis() <= 0)) {
            throw new IllegalArgumentException("the feed's intervals and time-out must be above zero");
        }
        if (staleAfter.compareTo(pollInterval) <= 0) {
            throw new IllegalArgumentException(
                    "the feed would go stale between two polls: its stale-after time must be longer than its interval");
        }
    }

    public static FeedSettings of(String location) {
        return new FeedSettings(
                location,
                ECOSYSTEMS,
                Duration.ofMinutes(1),
                Duration.ofHours(1),
                Duration.ofHours(12),
                Duration.ofDays(1),
                Duration.ofSeconds(30));
    }

    @Override
    public String toString() {
        return Bucket.at(location, timeout).address() + " " + ecosystems;
    }

    /** The bucket knows one spelling of each ecosystem, and tells letter cases apart. */
    private static String folder(String ecosystem) {
        if (!FOLDER.matcher(ecosystem).matches()) {
            throw new IllegalArgumentException(Excerpt.quoted(ecosystem) + " cannot name an ecosystem of the feed");
        }
        String type = Ecosystem.purlTypeOf(ecosystem);
        return Stream.concat(ECOSYSTEMS.stream(), Stream.of("Hex", "Pub", "SwiftURL"))
                .filter(folder -> Ecosystem.purlTypeOf(folder).equals(type))
                .findFirst()
                .orElse(ecosystem);
    }
}
