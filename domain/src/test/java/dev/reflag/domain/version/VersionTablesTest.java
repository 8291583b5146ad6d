package dev.reflag.domain.version;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The comparison tables of google/osv-scalibr, one {@code A < B}, {@code A = B} or {@code A > B} a line. */
class VersionTablesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            SEMANTIC, semver-versions.txt
            PYTHON,   pypi-versions.txt
            PYTHON,   pypi-versions-generated.txt
            MAVEN,    maven-versions.txt
            MAVEN,    maven-versions-generated.txt
            RUBYGEMS, rubygems-versions.txt
            RUBYGEMS, rubygems-versions-generated.txt
            NUGET,    nuget-versions.txt
            COMPOSER, packagist-versions.txt
            COMPOSER, packagist-versions-generated.txt
            """)
    void everyComparisonHoldsAsWrittenAndInCanonicalForm(VersionScheme scheme, String file) throws IOException {
        String data = System.getProperty("reflag.data", "");
        assumeFalse(data.isBlank(), "reflag.data names no folder of version tables");
        List<String> comparisons = Files.readAllLines(Path.of(data, "versions", file)).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#") && !line.startsWith("//"))
                .toList();

        assertThat(comparisons).isNotEmpty();
        assertThat(comparisons.stream().filter(line -> !holds(scheme, line))).isEmpty();
    }

    private static boolean holds(VersionScheme scheme, String line) {
        String[] words = line.strip().split(" +", -1);
        int expected = "<=>".indexOf(words[1]) - 1;
        return compare(scheme, words[0], words[2]) == expected
                && compare(scheme, scheme.canonical(words[0]), scheme.canonical(words[2])) == expected;
    }

    private static int compare(VersionScheme scheme, String left, String right) {
        return Integer.signum(scheme.compare(scheme.read(left), scheme.read(right)));
    }
}
