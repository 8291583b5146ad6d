package dev.reflag.domain.version;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class VersionSchemeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SEMANTIC | 0.0.0-0 0.0.0-20190101120000-0123456789ab 0.0.0 2.0.0-9 2.0.0-10 2.0.0-Z 2.0.0-a 2.0.0-a.1 2.0.0
            SEMANTIC | 2.9.0 2.10.0 2.10.1-0.20200101120000-0123456789ab 2.10.1 18446744073709551616.0.0
            PYTHON   | 3.dev1 3a1.dev1 3a1 3a1.post1 3b1 3rc1 3 3+cpu 3+2 3+10 3.post1.dev1 3.post1 3.0.1 1!0.1
            MAVEN    | 3-a1 3-b1 3-M1 3-RC1 3-rc2 3-SNAPSHOT 3 3-sp1 3-android 3-jre 3-1 3.0.0.1 3.0.1 3.10
            RUBYGEMS | 3.a.b 3.a.0.b 3.a 3.a.0.1 3.a.1 3.b 3-1 3.rc2 3.rc10 3 3.0.0.1 3.0.1
            NUGET    | 3.0.0-alpha 3.0.0-BETA 3.0.0-beta.2 3.0.0-beta.10 3.0 3.0.0.1-rc 3.0.0.1 3.0.1
            COMPOSER | 3.0.0-dev 3.0.0-alpha1 3.0.0-b2 3.0.0-beta10 3.0.0-RC1 v3.0.0 3.0.0.1 3.0.0-p1 3.0.1
            """)
    void ordersVersions(VersionScheme scheme, String ascending) {
        List<Version> versions =
                Stream.of(ascending.split(" ", -1)).map(scheme::read).toList();

        assertThat(versions)
                .isSortedAccordingTo(scheme)
                .extracting(Version::sortKey)
                .doesNotHaveDuplicates();
        assertThat(versions).extracting(Version::kind).containsOnly(Version.Kind.EXACT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SEMANTIC | 1.2.3             | v1.2.3; = 1.2.3; 1.2.3+incompatible; v1.2.3%2Bincompatible
            SEMANTIC | 1.0.0-beta        | 1.0.0beta; 1.0.0-beta+7
            PYTHON   | 1.0.0             | 1; 1.0; 1.0.0.0; 0!1.0; ==1.00
            PYTHON   | 2.1.0rc0.post3    | 2.1-PREVIEW.rev-3; 2.1c.r3; 2.1rc0-3
            PYTHON   | 2.1.0+cu118.1     | 2.1+CU118-01
            MAVEN    | 4.1.0             | 4.1; 4.1.0.Final; 4.1-GA; 4.1.0.RELEASE; [4.1]
            MAVEN    | 4.1.0-rc2         | 4.1CR2; 4.1-RC-2
            MAVEN    | 4.1.0.rc2         | 4.1.0.CR2; 4.1.0.RC2
            RUBYGEMS | 1.6.0             | 1.6; 1.6.0.0; 1.6.0-java; 1.6.0-x86_64-linux
            RUBYGEMS | 1.6.0.rc2         | 1.6.rc.2; 1.6rc2.0
            NUGET    | 5.1.0-beta        | 5.1-BETA; 5.01.0.0-Beta+sha
            COMPOSER | 5.0.2             | v5.0.2; V5.0.2; 5.0.2+build
            COMPOSER | 5.0.2-beta1       | 5.0.2b1; v5.0.2-beta.1
            PUB      | 1.8.0+2           | 1.8.0%2B2; 1.8.0+02
            MAVEN    | v-3.9             | v3.9.0; V3.9
            OPAQUE   | 1:2.3~rc1+b1      | 1:2.3~rc1%2Bb1
            OPAQUE   | 45.0.7            | v45.0.7
            """)
    void equalSpellingsShareOneCanonicalForm(VersionScheme scheme, String canonical, String spellings) {
        assertThat(Stream.of(spellings.split(";", -1)).map(scheme::canonical)).containsOnly(canonical);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "latest",
                "LATEST",
                "UNKNOWN",
                "NOASSERTION",
                "(devel)",
                "${project.version}",
                "1.0-${revision}",
                "dev-main",
                "2.1.x-dev",
                "1.x",
                "1.2.*",
                "*",
                "^1.2.0",
                "~1.2.0",
                "~> 1.2",
                ">= 1, < 2",
                "[1.0,2.0)",
                "[1.0,2.0]",
                "1.0.0 - 2.0.0",
                "1.0.0 || 2.0.0",
                "3f2a9c1",
                "1a2b3c4d5e6f708192a3b4c5d6e7f8091a2b3c4d",
                "workspace:*",
                "file:../ui",
                "v"
            })
    void textThatNamesNoReleaseIsUnparsableInEveryScheme(String text) {
        for (VersionScheme scheme : VersionScheme.values()) {
            assertThat(scheme.read(text).kind()).as("%s", scheme).isEqualTo(Version.Kind.UNPARSABLE);
            assertThat(scheme.canonical(" " + text + "\t")).isEqualTo(text);
        }
    }

    @ParameterizedTest
    @CsvSource({"SEMANTIC, v0.0.0-00010101000000-000000000000", "SEMANTIC, 1.2.3.4", "MAVEN, 1.+", "PYTHON, 2013d"})
    void eachSchemeHasItsOwnUnparsableText(VersionScheme scheme, String text) {
        assertThat(scheme.read(text).kind()).isEqualTo(Version.Kind.UNPARSABLE);
    }

    @ParameterizedTest
    @EnumSource
    void veryLongVersionsFitAndStayCanonical(VersionScheme scheme) {
        for (String start : List.of("1", "1.0.0-", "1.0.0+", "1.0.0-rc")) {
            for (String repeated : List.of("9", "0", ".1", ".0", "-1", "a1", "a.", "-")) {
                String text = (start + repeated.repeat(4096)).substring(0, 4096);
                String canonical = scheme.canonical(text);

                assertThat(canonical).hasSizeLessThanOrEqualTo(4096).isEqualTo(scheme.canonical(canonical));
                assertThat(scheme.read(canonical)).isEqualTo(scheme.read(text));
            }
        }
    }
}
