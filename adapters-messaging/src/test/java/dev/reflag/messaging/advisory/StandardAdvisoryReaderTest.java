package dev.reflag.messaging.advisory;

import static dev.reflag.messaging.internal.Samples.json;
import static dev.reflag.messaging.internal.Samples.utf8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.reflag.application.formats.AdvisorySource.Rejected;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.Match;
import dev.reflag.domain.advisory.VersionMatcher;
import dev.reflag.domain.advisory.VersionRange;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.messaging.internal.Samples;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.Zip64Mode;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandardAdvisoryReaderTest {
    private static final String FIRST = record("MAL-1");
    private static final String SECOND = record("MAL-2");
    private static final List<Member> MEMBERS = List.of(
            new Member("README.md", utf8("[![build](badge.svg)]\n# Advisories")),
            new Member("__MACOSX/._1.json", new byte[] {0, 5, 22, 7}),
            new Member("npm/1.json", utf8(FIRST)),
            new Member("npm/checkpoint.json", utf8(json("{'sequence': 7}"))),
            new Member("pypi/2.json.gz", Samples.gzip(utf8(SECOND))));
    private static final String GITLAB = json("""
            {'malware_advisory': {'id': 'GLAM-1', 'title': 'Bad', 'published_date': '2025-01-02', 'withdrawn': null, \
            'identifiers': [{'type': 'osv', 'name': 'MAL-9'}], 'urls': ['https://example.org/1']}, \
            'packages': [{'name': 'left-echo', 'purl_type': 'npm', 'affected_range': '=1.0.0 || =1.0.1'}]}
            {'package': {'name': 'other', 'purl_type': 'gem', 'affected_range': '>=0'}, \
            'malware_advisory': {'id': 'GLAM-2', 'withdrawn': '2025-03-04'}}
            {'malware_advisory': {'id': 'GLAM-1', 'title': 'Bad', 'published_date': '2025-01-02', 'withdrawn': null, \
            'identifiers': [{'type': 'osv', 'name': 'MAL-9'}], 'urls': ['https://example.org/1']}, \
            'package': {'name': 'Acme_LLM', 'purl_type': 'pypi', 'affected_range': '>=1.0.0 <1.2.0'}}
            """);

    private record Member(String name, byte[] content) {}

    @Test
    void everyWrappingGivesTheSameRecords() {
        String lines = FIRST + "\n" + SECOND + "\n";
        List<byte[]> files = new ArrayList<>(Samples.savedOtherWays(lines));
        files.addAll(List.of(
                utf8("[" + FIRST + ",\n" + SECOND + "]"),
                utf8((FIRST + "\uFEFF" + SECOND).replace(", ", ",\n  ")),
                Samples.gzip(utf8(lines)),
                zip(MEMBERS, Zip64Mode.Never),
                zip(MEMBERS, Zip64Mode.Always),
                tar(MEMBERS),
                Samples.gzip(tar(MEMBERS)),
                Samples.zstandard(tar(MEMBERS)),
                tar(List.of(new Member("all.zip", zip(MEMBERS, Zip64Mode.Never))))));
        Reading expected = read(utf8(lines));

        assertThat(expected.ids()).containsExactly("MAL-1", "MAL-2");
        assertThat(files).allSatisfy(file -> assertThat(read(file)).isEqualTo(expected));
    }

    @Test
    void aFolderIsReadRecursivelyInOrder(@TempDir Path folder) throws IOException {
        for (Member member : MEMBERS) {
            Files.createDirectories(folder.resolve(member.name()).getParent());
            Files.write(folder.resolve(member.name()), member.content());
        }
        Files.write(
                folder.resolve("a.zip"), zip(List.of(new Member("0.json", utf8(record("MAL-0")))), Zip64Mode.Never));

        assertThat(Reading.of(new StandardAdvisoryReader().open(folder)).ids())
                .containsExactly("MAL-0", "MAL-1", "MAL-2");
    }

    @Test
    void affectedIsTheUnionOfTheTopLevelEntries() {
        Advisory advisory = read(utf8(json("""
                {'id': 'MAL-1', 'database_specific': {'ranges': [{'events': [{'introduced': '0'}]}]}, 'affected': [
                  {'package': {'ecosystem': 'PyPI', 'name': 'Zope_Interface'}, 'versions': ['0.5']},
                  {'package': {'purl': 'pkg:pypi/zope.interface'}, 'ranges': [
                    {'events': [{'fixed': '2.0'}, {'introduced': '1.0'}], 'type': 'ECOSYSTEM'},
                    {'type': 'ECOSYSTEM', 'events': [{'introduced': '3.0'}, {'last_affected': '3.5'}]},
                    {'type': 'ECOSYSTEM', 'events': [{'introduced': '5.0'}, {'limit': '6.0'}]}]},
                  {'package': {'ecosystem': 'npm', 'name': 'a'}, 'ranges': [{'events': [{'introduced': '0'}], 'type': 'GIT'}]},
                  {'versions': ['1.0']}]}
                """))).records().get(0);

        assertThat(advisory.affected())
                .extracting(AffectedPackage::id)
                .containsExactly(PackageId.of("npm", "a"), PackageId.of("pypi", "zope-interface"));
        assertThat(VersionMatcher.of(advisory.affected().get(0)).match("1.0.0")).contains(Match.UNVERSIONED);
        assertThat(Stream.of("0.4", "0.5.0", "1.0", "2.0", "3.5", "3.6", "5.1", "6.0")
                        .filter(VersionMatcher.of(advisory.affected().get(1))::flags))
                .containsExactly("0.5.0", "1.0", "3.5", "5.1");
    }

    @Test
    void aPackageThatIsNamedInTheWrongPlaceIsRejectedAndClearsNothing() {
        var found = read(
                utf8(json("{'id': 'MAL-1', 'affected': [{'ecosystem': 'npm', 'name': 'a', 'versions': ['1.0']}]}")));

        assertThat(found.records()).isEmpty();
        assertThat(found.rejected()).singleElement().asString().contains("MAL-1", "outside of package");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            value = {
                "'id': 'MAL-1'; true",
                "'id': 'X-1', 'aliases': ['CVE-1', 'MAL-1']; true",
                "'id': 'X-1', 'database_specific': {'cwe_ids': ['CWE-94', 'CWE-506']}; true",
                "'id': 'X-1', 'affected': [{'database_specific': {'cwes': [{'cweId': 'CWE-506'}]}}]; true",
                "'id': 'X-1', 'affected': [{'database_specific': {'categories': ['malicious']}}]; true",
                "'id': 'X-1', 'summary': 'malicious CWE-506', 'related': ['MAL-1']; false",
                "'id': 'X-1', 'database_specific': {'cwe_ids': ['CWE-5060']}; false"
            })
    void malwareIsToldByItsMarks(String fields, boolean malware) {
        assertThat(read(utf8(json("{" + fields + "}"))).records())
                .extracting(Advisory::malware)
                .containsExactly(malware);
    }

    @ParameterizedTest
    @CsvSource({
        "2025-01-02T03:04:05Z, 2025-01-02T03:04:05Z",
        "2025-01-02T03:04:05.12Z, 2025-01-02T03:04:05.120Z",
        "2025-01-02T03:04:05.123456789Z, 2025-01-02T03:04:05.123456Z",
        "2025-01-02T05:04:05+02:00, 2025-01-02T03:04:05Z",
        "2025-01-02 03:04:05, 2025-01-02T03:04:05Z",
        "2025-01-02, 2025-01-02T00:00:00Z",
        "0001-01-01T00:00:00Z, 0001-01-01T00:00:00Z"
    })
    void timesAreRead(String written, Instant expected) {
        assertThat(read(utf8(json("{'id': 'X-1', 'modified': '%1$s', 'withdrawn': '%1$s'}")
                                .formatted(written)))
                        .records())
                .extracting(Advisory::modified, Advisory::withdrawn)
                .containsExactly(tuple(expected, expected));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            value = {
                "{'id': 'X', 'modified': '2025-02-30T00:00:00Z'}; X; modified is not a time",
                "{'id': 'X', 'withdrawn': {}}; X; withdrawn is not a time",
                "{'id': 'X', 'affected': 'left-echo'}; X; not an object",
                "{'id': 'X', 'affected': [{'package': {'name': 'a'}, 'versions': ['1']}]}; X; no ecosystem",
                "{'id': 'X', 'affected': [{'package': {'ecosystem': 'npm', 'name': 'a\\u0000'}, 'versions': ['1']}]}; X; control character",
                "{'id': 'X', 'affected': [{'ranges': [{'events': [{'fixed': '1'}]}]}]}; X; no introduced",
                "{'id': 'X', 'affected': [{'package': {'ecosystem': 'npm.', 'name': 'a'}, 'versions': ['1']}]}; X; ecosystem",
                "{'id': 'LIST-vendor'}; LIST-vendor; reserved",
                "{'affected': []}; line 2; id is empty",
                "42; line 2; no advisory",
                "not json; line 2; malformed",
                "{'id': 'X', 'summary': 'cut; X; malformed",
                "{'id': 'X', 'affected': [; X; cut off"
            })
    void aBadRecordIsRejectedAndTheOthersGoOn(String line, String id, String reason) {
        Reading outcome = read(utf8(FIRST + "\n" + json(line) + "\n" + SECOND + "\n"));

        assertThat(outcome.ids()).containsExactly("MAL-1", "MAL-2");
        assertThat(outcome.rejected()).extracting(Rejected::id).containsExactly(id);
        assertThat(outcome.rejected().get(0).reason()).contains(reason);
    }

    @Test
    void brokenLinesInALongFileAreReportedByNumber() {
        Reading outcome = read(utf8(IntStream.range(0, 3_000)
                .mapToObj(n -> n % 500 == 0 ? "{\"summary\": \n" : record("MAL-" + n) + "\n")
                .collect(Collectors.joining())));

        assertThat(outcome.records()).hasSize(2_994).doesNotHaveDuplicates();
        assertThat(outcome.rejected())
                .extracting(Rejected::id)
                .containsExactly("line 1", "line 501", "line 1001", "line 1501", "line 2001", "line 2501");
    }

    @Test
    void aBadMemberIsRejectedAndTheOthersGoOn() {
        Reading outcome = read(zip(
                List.of(new Member("1.json", utf8(FIRST.substring(0, 50))), new Member("2.json", utf8(SECOND))),
                Zip64Mode.Never));

        assertThat(outcome.ids()).containsExactly("MAL-2");
        assertThat(outcome.rejected()).extracting(Rejected::id).containsExactly("1.json");
    }

    @Test
    void gitLabLinesOfOneIdAreOneAdvisory() {
        Reading outcome = read(Samples.zstandard(tar(List.of(new Member("000.ndjson", utf8(GITLAB))))));

        assertThat(outcome.records())
                .extracting(Advisory::id, Advisory::source, Advisory::malware, Advisory::withdrawn)
                .containsExactly(
                        tuple("GLAM-2", "gitlab", true, Instant.parse("2025-03-04T00:00:00Z")),
                        tuple("GLAM-1", "gitlab", true, null));
        Advisory joined = outcome.records().get(1);
        assertThat(joined.description())
                .isEqualTo(new Advisory.Description(
                        "Bad",
                        "",
                        List.of("MAL-9"),
                        List.of("https://example.org/1"),
                        Instant.parse("2025-01-02T00:00:00Z")));
        assertThat(joined.affected())
                .extracting(
                        affected -> affected.id().name(),
                        AffectedPackage::listed,
                        affected -> affected.ranges().size())
                .containsExactly(tuple("left-echo", List.of("1.0.0", "1.0.1"), 0), tuple("acme-llm", List.of(), 1));
    }

    @Test
    void aGitLabAdvisoryWithABadLineIsNotHandedOverInPart() {
        Reading outcome = read(utf8(GITLAB.replace(">=1.0.0 <1.2.0", "")));

        assertThat(outcome.ids()).containsExactly("GLAM-2");
        assertThat(outcome.rejected()).extracting(Rejected::id).containsExactly("GLAM-1");
    }

    @Test
    void whatHoldsNoAdvisoriesIsRefused() {
        assertRefused(utf8("\n"), "empty");
        assertRefused(utf8("hello\nworld\n"), "malformed");
        assertRefused(utf8(json("{'bomFormat': 'CycloneDX', 'components': []}")), "no advisories");
        assertRefused(utf8(FIRST.substring(0, 50)), "cut off");
        assertRefused(utf8(FIRST + "\n" + SECOND.substring(0, 50)), "cut off");
        assertRefused(utf8("[" + FIRST + ",\n" + SECOND + "\n"), "cut off");
        assertRefused(tar(MEMBERS.subList(0, 1)), "no file in this archive");
        assertThat(read(utf8("[]"))).isEqualTo(new Reading(List.of(), List.of()));
    }

    @Test
    void aCutOffOrCorruptArchiveIsRefused() {
        byte[] zip = zip(MEMBERS, Zip64Mode.Never);
        for (byte[] archive : List.of(zip, Samples.gzip(tar(MEMBERS)), Samples.zstandard(tar(MEMBERS)))) {
            IntStream.iterate(archive.length - 1, length -> length > 4, length -> length - 7)
                    .forEach(length -> assertRefused(Arrays.copyOf(archive, length), "cut off or corrupt"));
        }
        assertRefused(Arrays.copyOf(tar(MEMBERS), 3 * 1024), "no end mark");
        assertRefused(
                new String(zip, StandardCharsets.ISO_8859_1)
                        .replace("MAL-1", "MAL-7")
                        .getBytes(StandardCharsets.ISO_8859_1),
                "checksum");
    }

    @Test
    void limitsAreNamed() {
        assertRefused(utf8(json("{'id': 'X', 'affected': [" + "{},".repeat(300_000) + "]}")), "limit of 64 MB");
        assertRefused(
                Stream.iterate(utf8(FIRST), Samples::gzip).skip(5).findFirst().orElseThrow(), "limit of 4 layers");
        assertRefused(utf8("[".repeat(600)), "(500");
        assertRefused(utf8(json("{'id': 'X', 'x': '" + "x".repeat(9_000_000) + "'}")), "limit of 8000000 characters");
        assertRefused(utf8(FIRST + "\n{x".repeat(1_100)), "limit of 1000 records");
    }

    @Test
    void whatAConsumerThrowsPassesThrough() {
        Refusal own = Refusal.conflict("mine");

        assertThatThrownBy(() -> new StandardAdvisoryReader()
                        .open(tar(MEMBERS))
                        .read(
                                advisory -> {
                                    throw own;
                                },
                                rejected -> {}))
                .isSameAs(own);
    }

    @Test
    void readsEveryThirdPartyAdvisory() {
        Reading outcome = Reading.of(new StandardAdvisoryReader().open(Samples.thirdParty("advisories")));

        assertThat(outcome.rejected()).isEmpty();
        assertThat(outcome.records())
                .filteredOn(advisory -> !advisory.malware())
                .extracting(Advisory::id)
                .containsExactlyInAnyOrder("GHSA-77rv-6vfw-x4gc", "GO-2024-3269");
        assertThat(outcome.records())
                .filteredOn(advisory -> advisory.affected().isEmpty())
                .extracting(Advisory::id)
                .containsExactly("MAL-2025-49377");
    }

    @Property(seed = "42", tries = 3_000)
    void damageGivesAStorableResultOrARefusal(@ForAll long seed) {
        byte[] original = switch (Math.floorMod(seed, 8)) {
            case 0 -> zip(MEMBERS, Zip64Mode.Always);
            case 1 -> tar(MEMBERS);
            case 2 -> Samples.zstandard(tar(MEMBERS));
            case 3 -> utf8("[" + FIRST + "," + SECOND + "]");
            case 4, 5 -> utf8(GITLAB);
            default -> utf8(FIRST + "\n" + SECOND);
        };

        Samples.resultOrRefusal(() -> read(Samples.damaged(original, seed))).ifPresent(outcome -> {
            Samples.assertStorable(
                    outcome.rejected().stream().flatMap(rejected -> Stream.of(rejected.id(), rejected.reason())));
            outcome.records().stream()
                    .flatMap(advisory -> advisory.affected().stream())
                    .forEach(affected -> {
                        Samples.assertStorable(affected.listed().stream());
                        Samples.assertStorable(affected.ranges().stream()
                                .flatMap(range -> range.events().stream())
                                .map(VersionRange.Event::version));
                    });
        });
    }

    private static String record(String id) {
        return json(
                "{'id': '" + id + "', 'modified': '2025-01-02T03:04:05Z', 'affected': [{'package': {'ecosystem': 'npm',"
                        + " 'name': 'left-echo'}, 'versions': ['0.0.7'], 'ranges': [{'events': [{'introduced': '1.0.0'}]}]}]}");
    }

    /** Level 0 leaves the members' text readable, so that a test can alter it. */
    private static byte[] zip(List<Member> members, Zip64Mode mode) {
        return Samples.written(bytes -> {
            try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
                zip.setUseZip64(mode);
                zip.setLevel(0);
                for (Member member : members) {
                    zip.putArchiveEntry(new ZipArchiveEntry(member.name()));
                    zip.write(member.content());
                    zip.closeArchiveEntry();
                }
            }
        });
    }

    private static byte[] tar(List<Member> members) {
        return Samples.written(bytes -> {
            try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes)) {
                for (Member member : members) {
                    TarArchiveEntry entry = new TarArchiveEntry(member.name());
                    entry.setSize(member.content().length);
                    entry.setModTime(0);
                    tar.putArchiveEntry(entry);
                    tar.write(member.content());
                    tar.closeArchiveEntry();
                }
            }
        });
    }

    private static void assertRefused(byte[] content, String cause) {
        assertThatThrownBy(() -> read(content)).isInstanceOf(Refusal.class).hasMessageContaining(cause);
    }

    private static Reading read(byte[] content) {
        return Reading.of(new StandardAdvisoryReader().open(content));
    }
}
