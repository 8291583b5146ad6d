package dev.reflag.domain.identity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.domain.version.Version;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The cases are written for this test, each row by the rule that it names. */
class EcosystemOrderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ACTIONS | SemVer 2.0.0, section 11, with a tag's v | v9.3.2 45.0.7-rc.1 v45.0.7 45.0.10 v46.0.1
            VSCODE  | SemVer 2.0.0, section 11                 | 0.9.12 0.10.0 1.2.2026010109 2026.1.0
            HEX     | SemVer 2.0.0, section 11                 | 1.0.0-alpha 1.0.0-alpha.3 1.0.0-rc.2 1.0.0-rc.10 1.0.0
            SWIFT   | OSV's schema, SwiftURL: SemVer 2.0       | 2.0.0-beta.9 2.0.0-beta.10 2.0.0 v2.9.1 2.10.0
            PUB     | pub_semver's Version.compareTo           | 1.0.0-dev 1.0.0-dev+1 1.0.0-dev.1 1.0.0 1.0.0+2
            PUB     | pub_semver's Version.compareTo           | 1.0.0+2 1.0.0+2.1 1.0.0+10 1.0.0+hotfix 1.0.1-0 1.0.1
            MAVEN   | Maven's ComparableVersion                | Finchley.RELEASE Hoxton.SR1 r03 r09 r10 v3.9.0 v3.10.0 0.1
            """)
    void ordersVersions(Ecosystem ecosystem, String source, String ascending) {
        List<Version> versions = Stream.of(ascending.split(" ", -1))
                .map(ecosystem.versions()::read)
                .toList();

        assertThat(versions)
                .as(source)
                .isSortedAccordingTo(ecosystem.versions())
                .extracting(Version::sortKey)
                .doesNotHaveDuplicates();
        assertThat(versions).extracting(Version::kind).containsOnly(Version.Kind.EXACT);
    }

    @ParameterizedTest
    @CsvSource({
        "ACTIONS, v45",
        "ACTIONS, v45.0",
        "ACTIONS, main",
        "MAVEN, RELEASE",
        "MAVEN, main-SNAPSHOT",
        "MAVEN, v1.+"
    })
    void whatMovesIsNoRelease(Ecosystem ecosystem, String version) {
        assertThat(ecosystem.versions().read(version).kind()).isNotEqualTo(Version.Kind.EXACT);
    }
}
