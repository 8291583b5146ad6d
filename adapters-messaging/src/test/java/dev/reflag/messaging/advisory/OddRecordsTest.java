package dev.reflag.messaging.advisory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.formats.AdvisorySource.Legible;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.identity.PackageId;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Records in GitHub's format, records that need repair, and what is left of those beyond repair. */
class OddRecordsTest {
    private static final PackageId QUILL = PackageId.of("npm", "quill");

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            'name': 'quill';                          'pkg:npm/quill@1.0.0'; !1.0.0 2.0.0
            'name': 'quill';                          'quill@1.0.0';         !1.0.0 2.0.0
            'name': 'quill';                          '1.0.0, 1.0.1';        !1.0.0 !1.0.1 2.0.0
            'name': 'quill';                          '>= 1.0.0 < 2.0.0';    !1.5.0 2.0.0
            'name': 'quill';                          '*';                   !1.0.0 !2.0.0
            'purl': 'pkg:npm/quill@1.0.0';            null;                  !1.0.0 2.0.0
            'name': 'pkg:npm/quill@1.0.0';            null;                  !1.0.0 2.0.0
            'name': 'quill@1.0.0';                    null;                  !1.0.0 2.0.0
            'name': 'a quill', 'purl': 'pkg:npm/quill'; '1.0.0';             !1.0.0 2.0.0
            'name': 'quill';                          '1.0.0', 'FILLMEIN';   !1.0.0 ?2.0.0
            'name': 'quill';                          'pkg:npm/other@1.0.0'; ?1.0.0 ?2.0.0
            'name': 'quill';                          null;                  ?1.0.0
            """)
    void whatIsCertainIsRepairedAndTheRestLeavesADoubt(String named, String versions, String expected) {
        Reading reading = Reading.of("{'id': 'MAL-1', 'affected': [{'package': {'ecosystem': 'npm', " + named
                + "}, 'versions': [" + versions + "]}]}");

        assertThat(reading.records().get(0).affected().get(0).id()).isEqualTo(QUILL);
        assertThat(reading.judge(expected)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            npm;      quill;   npm;           '= 1.0.0';           !1.0.0 1.0.1
            npm;      quill;   npm;           '> 0';               !0.0.0 !9.0.0
            pip;      quill;   pypi;          '>= 1.0, < 2.0';     0.9 !1.5 2.0
            rust;     quill;   cargo;         '<= 1.0.0';          !1.0.0 1.0.1
            rubygems; quill;   gem;           '>= 0';              !1.0
            erlang;   quill;   hex;           '= 1.0.0 || = soon'; !1.0.0 ?2.0.0
            actions;  a/quill; githubactions; null;                ?1.0.0
            """)
    void gitHubsEcosystemsAndRangesAreRead(String ecosystem, String name, String type, String range, String expected) {
        Reading reading = Reading.of("""
                {'ghsa_id': 'GHSA-a', 'type': 'malware', 'vulnerabilities': [
                  {'package': {'ecosystem': '%s', 'name': '%s'}, 'vulnerable_version_range': %s}]}
                """.formatted(ecosystem, name, range));

        assertThat(reading.records().get(0).affected().get(0).id()).isEqualTo(PackageId.of(type, name));
        assertThat(reading.judge(expected)).isEqualTo(expected);
    }

    @Test
    void gitHubsOtherFieldsAreRead() {
        Reading reading = Reading.of("""
                [{'ghsa_id': 'GHSA-a', 'id': 7, 'type': 'reviewed', 'summary': 'Title', 'description': 'Text',
                  'identifiers': [{'type': 'GHSA', 'value': 'GHSA-a'}, {'type': 'CVE', 'value': 'CVE-1'}],
                  'references': ['https://example.org/1'], 'cwes': [{'cwe_id': 'CWE-506', 'name': 'x'}],
                  'published_at': '1970-01-01T00:00:01Z', 'updated_at': '1970-01-01T00:00:02Z',
                  'withdrawn_at': '1970-01-01T00:00:03Z', 'vulnerabilities': []}]
                [{'ghsa_id': 'GHSA-b', 'type': 'reviewed', 'withdrawn_at': null}]
                """);

        Advisory.Description text = new Advisory.Description(
                "Title", "Text", List.of("CVE-1"), List.of("https://example.org/1"), Instant.ofEpochSecond(1));
        assertThat(reading.records())
                .containsExactly(
                        new Advisory(
                                "GHSA-a",
                                "github",
                                text,
                                Instant.ofEpochSecond(2),
                                Instant.ofEpochSecond(3),
                                true,
                                List.of()),
                        new Advisory("GHSA-b", "github", Advisory.Description.of(""), null, null, false, List.of()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            true;  {'id': 'MAL-1', 'modified': 'today', 'affected': [{'package': {'ecosystem': 'npm', 'name': 'quill'}}]}
            false; {'id': 'X-1', 'modified': 'today', 'affected': [{'package': {'ecosystem': 'npm', 'name': 'quill'}}]}
            true;  {'id': 'MAL-1', 'affected': [{'package': {'name': 'quill'}, 'versions': ['1.0.0']}]}
            true;  {'id': 'MAL-1', 'package': {'ecosystem': 'npm', 'name': 'quill'}, 'versions': ['1.0.0']}
            true;  {'id': 'X-1', 'affected': [{'package': {'ecosystem': 'npm', 'name': 'quill'}, 'versions': [1.0.0
            true;  {'ghsaId': 'GHSA-a', 'summary': 'Malware in quill', 'vulnerabilities': [{'package': {'ecosystem': 'NPM', 'name': 'quill'}}]}
            """)
    void aRejectedRecordStillNamesItsPackages(boolean mayBeMalware, String line) {
        Reading reading = Reading.of("{'id': 'MAL-0'}\n" + line + "\n");

        assertThat(reading.ids()).containsExactly("MAL-0");
        Legible legible = reading.rejected().get(0).legible();
        assertThat(legible.packages()).contains(QUILL);
        assertThat(legible.mayBeMalware()).isEqualTo(mayBeMalware);
    }
}
