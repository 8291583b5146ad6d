package dev.reflag.messaging.list;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.formats.IndicatorList;
import dev.reflag.application.formats.IndicatorList.Rejection;
import dev.reflag.domain.advisory.AffectedPackage;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/**
 * Every version on a line is stored with its package, is a remark, or gets the line rejected. The oracle reads nothing:
 * it is the writer's own record of what it put on each line.
 */
class NoVersionIsLostTest {
    /** N is a new package, V a bad version of the last one, and G a good version. */
    private static final List<String> PHRASES = List.of(
            "<N>@<V>",
            "<N>@<V>, @<V>",
            "<N>@<V>, <V>",
            "<N> <V>",
            "<N> (<V>)",
            "<N> (<V>, <V>)",
            "<N>: <V>",
            "<N>:<V>",
            "<N>,<V>",
            "<N>==<V>",
            "`<N>` v<V>",
            "**<N>:** <V> and <V>",
            "<N> <V>/<V>",
            "<N> [<V>], [<V>]",
            "<N> version <V>",
            "<N> = <V> || = <V>",
            "<N> <V> (also <V>)",
            "<N> <V> (fixed in <G>)",
            "<N>@<V>, upgrade to <G>",
            "<N> <V> (not fixed in <V>)",
            "[<N> (<V>)](https://example.org/a(b))",
            "<N> was hijacked at <V>",
            "versions <V> and <V> of <N>",
            "<N> shipped malware in release <V>",
            "<N>@<V> (removed)",
            "<N>,<V>,critical,<V>",
            "<N> <V> # <V>");

    private static final List<String> JOINTS =
            List.of(", ", ",", "; ", " and ", ", and ", " ", " | ", "\t", ". ", " - ");
    private static final List<String> FRAMES = List.of(
            "%s",
            "%s",
            "%s",
            "%s.",
            "- %s",
            "1. %s",
            "| %s |",
            "\"%s\"",
            "# %s",
            "// %s",
            "Affected: %s",
            "We found %s today.",
            "%s are malicious",
            "npm package,%s");
    private static final List<String> HEADERS =
            List.of("Package,Version", "Package,Version,Notes", "| Name | Versions | Published |", "type,indicator");
    private static final List<String> JSON_FRAMES = List.of(
            "\"%s\"",
            "{\"name\": \"<N>\", \"version\": \"<V>\", \"note\": \"%s\"}",
            "{\"comment\": \"%s\"}",
            "{\"package\": \"<N>\", \"versions\": [\"<V>\", \"<V>\"], \"fixed\": \"<G>\"}",
            "{\"<N>\": [\"<V>\"]}",
            "{\"name\": \"<N>\", \"version\": \"<V>\", \"more\": {\"list\": [\"<V>\"]}}",
            "{\"packages\": [\"%s\"]}");
    private static final Pattern SLOT = Pattern.compile("<([NVG])>");

    private record Planted(int line, String name, String version, boolean bad) {}

    @Property(seed = "45", tries = 10_000)
    void inAnyMixOfForms(@ForAll long seed) {
        Writer writer = new Writer(new Random(seed));
        String text = writer.list();

        IndicatorList list = Lists.read(text);

        List<Integer> rejected = list.rejected().stream().map(Rejection::line).toList();
        for (Planted planted : writer.planted) {
            boolean stored = list.rows().stream()
                    .filter(row -> row.line() == planted.line() && row.name().equals(planted.name()))
                    .flatMap(row -> versionsOf(row.affected()))
                    .anyMatch(version -> version.equals(planted.version()) || version.equals("v" + planted.version()));
            assertThat(planted.bad() ? stored || rejected.contains(planted.line()) : !stored)
                    .as("%s in%n%s%nread as %s", planted, text, Lists.rows(list))
                    .isTrue();
            Statistics.collect(stored);
        }
        // A reader that rejected everything would hold the rule too.
        Statistics.coverage(coverage -> coverage.check(true).percentage(share -> share > 25));
    }

    private static Stream<String> versionsOf(AffectedPackage affected) {
        return Stream.concat(
                affected.listed().stream(),
                affected.ranges().stream()
                        .flatMap(range -> range.events().stream())
                        .map(event -> event.version()));
    }

    private static final class Writer {
        private final Random random;
        private final List<String> lines = new ArrayList<>();
        private final List<Planted> planted = new ArrayList<>();
        private String name = "";
        private int names;

        Writer(Random random) {
            this.random = random;
        }

        String list() {
            boolean json = random.nextInt(4) == 0;
            lines.add(json ? "[" : "");
            for (int left = 1 + random.nextInt(4); left > 0; left--) {
                if (json) {
                    lines.add(line(pick(JSON_FRAMES)).replace("\t", "\\t") + ",");
                } else if (random.nextInt(8) == 0) {
                    lines.add(pick(HEADERS));
                } else {
                    lines.add(line(pick(FRAMES)));
                }
            }
            lines.add(json ? "\"last@9.9.9\"]" : "last@9.9.9");
            return String.join("\n", lines);
        }

        private String line(String frame) {
            String filledFrame = fill(frame);
            if (!frame.contains("%s")) {
                return filledFrame;
            }
            StringBuilder phrases = new StringBuilder(fill(pick(PHRASES)));
            for (int more = random.nextInt(3); more > 0; more--) {
                phrases.append(pick(JOINTS)).append(fill(pick(PHRASES)));
            }
            return filledFrame.replace("%s", phrases);
        }

        private String fill(String phrase) {
            if (phrase.contains("<N>")) {
                name = pick(List.of("ink", "left-echo", "@acme/ui", "time.js")) + (char) ('a' + names++);
            }
            return SLOT.matcher(phrase)
                    .replaceAll(slot -> Matcher.quoteReplacement(
                            slot.group(1).equals("N")
                                    ? name
                                    : plant(slot.group(1).equals("V"))));
        }

        /** Bad versions are few, so that the packages of a line often share one. */
        private String plant(boolean bad) {
            String version = bad ? pick(List.of("1.0.0", "1.0.1", "2.14.3", "0.7", "3.0.0-rc.1")) : "7.7.7";
            planted.add(new Planted(lines.size() + 1, name, version, bad));
            return version;
        }

        private String pick(List<String> choices) {
            return choices.get(random.nextInt(choices.size()));
        }
    }
}
