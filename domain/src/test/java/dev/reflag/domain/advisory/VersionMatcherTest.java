package dev.reflag.domain.advisory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.domain.advisory.VersionRange.Bound;
import dev.reflag.domain.advisory.VersionRange.Event;
import dev.reflag.domain.identity.PackageId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VersionMatcherTest {
    /** Ranges are parted by semicolons. An empty expectation means "not affected". */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            golang   | ''      | introduced=0 fixed=0.0.0-20180925071336-cf3bd585ca2a | v0.56.0 |
            golang   | ''      | introduced=0 fixed=0.0.1                 | v0.0.0-20170101000000-abc | RANGE
            golang   | 1.2.3   | ''                                       | v1.2.3   | LISTED
            pypi     | ''      | introduced=0 fixed=24.7.0rc1             | 24.7.0   |
            pypi     | ''      | introduced=0 fixed=1                     | 0.dev1   | RANGE
            pypi     | 1.0     | ''                                       | 1.0.0    | LISTED
            pypi     | 1.0     | ''                                       | 1.0.0+cpu | LISTED
            pypi     | 1.0+cpu | ''                                       | 1.0.0+CPU | LISTED
            pypi     | 1.0+cpu | ''                                       | 1.0.0    |
            pypi     | 1.0+cpu | ''                                       | 1.0.0+gpu |
            composer | 5.0.2   | ''                                       | v5.0.2   | LISTED
            composer | 5.1.0-b1| ''                                       | v5.1.0-BETA1 | LISTED
            maven    | ''      | introduced=2.0.0.RC1 fixed=2.0.1.Final   | 2.0      | RANGE
            composer | 5.1     | ''                                       | 5.1.0.0  | LISTED
            composer | dev-main| ''                                       | dev-main | LISTED
            composer | dev-main| ''                                       | 1.0.0    |
            npm      | 1.0.0   | introduced=0                             | 1.0.0    | LISTED
            npm      | 1.0.0   | introduced=0                             | 1.0.1    | RANGE
            npm      | ''      | introduced=0                             | ''       | RANGE
            cargo    | ''      | introduced=0.0.0-0                       | latest   | RANGE
            npm      | ''      | introduced=0 limit=1.0.0 limit=*         | ''       | RANGE
            npm      | ''      | introduced=0 limit=1.0.0                 | ''       | UNVERSIONED
            npm      | ''      | introduced=0 fixed=2.0.0                 | ^1.2.0   | UNVERSIONED
            npm      | ''      | introduced=1.0.0                         | ''       | UNVERSIONED
            npm      | 1.2.3   | ''                                       | ''       | UNVERSIONED
            npm      | 1.2.3   | ''                                       | 1.2      | UNVERSIONED
            npm      | 1.2     | ''                                       | 1.2.0    | LISTED
            npm      | ''      | introduced=1.2 fixed=2                   | 1.2.0    | RANGE
            npm      | ''      | ''                                       | 1.0.0    | UNVERSIONED
            npm      | FILLMEIN | ''                                      | 1.0.1    | UNVERSIONED
            maven    | FILLMEIN | ''                                      | 1.0.1    | UNVERSIONED
            maven    | ''      | introduced=1.0 fixed=TBD                 | 1.0.1    | UNVERSIONED
            npm      | 1.x     | introduced=3.0.0                         | 1.0.1    | UNVERSIONED
            npm      | 1.x     | introduced=3.0.0                         | 3.0.1    | RANGE
            composer | dev-main | ''                                      | 1.0.1    |
            pypi     | ''      | introduced=2 fixed=soon                  | 1        |
            npm      | ''      | introduced=1.0.0 last_affected=1.0.0     | 1.0.0    | RANGE
            npm      | ''      | introduced=1.0.0 last_affected=1.0.0     | 1.0.1    |
            npm      | ''      | introduced_after=1.0.0                   | 1.0.0    |
            npm      | ''      | introduced_after=1.0.0                   | 1.0.1-0  | RANGE
            pypi     | ''      | introduced=2 fixed=3 introduced=1 fixed=2 | 2       | RANGE
            pypi     | ''      | introduced=1 fixed=1                     | 2        |
            pypi     | ''      | introduced=1 limit=2 limit=4             | 3        | RANGE
            pypi     | ''      | introduced=1 limit=2 limit=4             | 4        |
            pypi     | ''      | introduced=1 fixed=3;introduced=2 fixed=5 | 4       | RANGE
            pypi     | ''      | introduced=1 fixed=soon                  | 4        | UNVERSIONED
            pypi     | ''      | introduced=1 fixed=soon;introduced=3     | 4        | RANGE
            pypi     | ''      | fixed=5                                  | 4        | UNVERSIONED
            cran     | 1.0.0   | ''                                       | 1.0.0    | LISTED
            cran     | 1.0.0   | ''                                       | 1.0.1    |
            cran     | 1.0.0   | ''                                       | latest   | UNVERSIONED
            cran     | ''      | introduced=0                             | 1.0.1    | RANGE
            cran     | ''      | introduced=0 fixed=1.0.0                 | 1.0.1    | UNVERSIONED
            hex      | ''      | introduced=0 fixed=1.0.0                 | 1.0.1    |
            pub      | ''      | introduced=1.0.0+2 fixed=1.0.0+10        | 1.0.0+3  | RANGE
            maven    | ''      | introduced=0 fixed=v3.10.0               | v3.9.0   | RANGE
            """)
    void matches(String type, String listed, String ranges, String version, @Nullable Match expected) {
        VersionMatcher matcher = matcher(
                type,
                List.of(listed),
                Stream.of(ranges.split(";", -1)).map(VersionMatcherTest::range).toList());

        assertThat(matcher.match(version)).isEqualTo(Optional.ofNullable(expected));
        assertThat(matcher.flags(version)).isEqualTo(expected == Match.LISTED || expected == Match.RANGE);
    }

    /** The model is a set of whole numbers, filled interval by interval. Neighbouring intervals may touch. */
    @Property(seed = "1")
    void agreesWithEnumeratingTheIntervals(
            @ForAll @Size(max = 3) Set<@IntRange(min = 1, max = 30) Integer> listed,
            @ForAll @Size(min = 1, max = 5) List<@IntRange(max = 3) Integer> gaps,
            @ForAll Random random) {
        Set<Integer> inRange = new HashSet<>();
        List<Event> events = new ArrayList<>();
        int next = 2;
        for (int gap : gaps) {
            int first = next + gap;
            next = first + 1 + random.nextInt(3);
            IntStream.range(first, next).forEach(inRange::add);
            events.add(
                    random.nextBoolean() ? event(Bound.INTRODUCED, first) : event(Bound.INTRODUCED_AFTER, first - 1));
            events.add(random.nextBoolean() ? event(Bound.FIXED, next) : event(Bound.LAST_AFFECTED, next - 1));
            // "After 4" and "fixed at 5" would overlap between the two.
            next += events.get(events.size() - 1).bound() == Bound.FIXED ? 1 : 0;
        }
        Collections.shuffle(events, random);
        List<String> versions = listed.stream().map(major -> major + ".0.0").toList();

        for (String type : List.of("npm", "golang", "cargo", "pypi", "maven", "gem", "nuget", "composer")) {
            VersionMatcher matcher = matcher(type, versions, List.of(new VersionRange(events)));
            for (int major = 1; major <= 40; major++) {
                Optional<Match> byRange = inRange.contains(major) ? Optional.of(Match.RANGE) : Optional.empty();
                assertThat(matcher.match(major + ".0.0"))
                        .isEqualTo(listed.contains(major) ? Optional.of(Match.LISTED) : byRange);
            }
        }
    }

    @Property(seed = "2")
    void anAllVersionsRangeFlagsAnyTextWhateverElseTheAdvisorySays(
            @ForAll String version, @ForAll String junk, @ForAll Bound bound) {
        VersionRange other = new VersionRange(List.of(new Event(bound, junk)));

        for (String type : List.of("npm", "pypi", "maven", "gem", "nuget", "composer", "deb")) {
            assertThat(matcher(type, List.of(junk), List.of(other, VersionRange.ALL))
                            .flags(version))
                    .isTrue();
        }
    }

    private static VersionMatcher matcher(String type, List<String> listed, List<VersionRange> ranges) {
        return VersionMatcher.of(new AffectedPackage(PackageId.of(type, "widget"), listed, ranges));
    }

    private static Event event(Bound bound, int major) {
        return new Event(bound, major + ".0.0");
    }

    private static VersionRange range(String events) {
        return new VersionRange(Stream.of(events.split(" ", -1))
                .filter(event -> !event.isEmpty())
                .map(event -> event.split("=", 2))
                .map(parts -> new Event(Bound.valueOf(parts[0].toUpperCase(Locale.ROOT)), parts[1]))
                .toList());
    }
}
