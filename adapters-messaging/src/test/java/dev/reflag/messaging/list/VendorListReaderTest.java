package dev.reflag.messaging.list;

import static dev.reflag.messaging.internal.Samples.utf8;
import static dev.reflag.messaging.list.Lists.read;
import static dev.reflag.messaging.list.Lists.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.formats.IndicatorList;
import dev.reflag.application.formats.IndicatorList.Line;
import dev.reflag.application.formats.IndicatorList.Rejection;
import dev.reflag.application.formats.IndicatorList.Row;
import dev.reflag.domain.advisory.VersionRange;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.messaging.internal.Samples;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class VendorListReaderTest {
    private record Table(List<String> header, List<String> row, String expected) {}

    private static final String MIXED = """
            Compromised packages, September 2025

            # last updated at noon
            artifact_type,name,affected_versions
            pypi package,acmellm,"1.82.7,
            1.82.8"
            docker image,acme/scanner,0.69.4
            npm package,left-echo,
            npm package,stray,"1.0.0
            npm package,@acme/ui,"= 0.6.1 || = 0.6.2"
            """;

    static List<Table> tables() {
        return List.of(
                table("Package~Versions", "@acme/sdk~0.15.5, 0.15.6", "npm @acme/sdk [0.15.5, 0.15.6]"),
                table("Package~Version", "@acme/ui~= 0.6.1 || = 0.6.2", "npm @acme/ui [0.6.1, 0.6.2]"),
                table("package_name~package_version", "left-echo~0.0.7", "npm left-echo [0.0.7]"),
                table(
                        "Ecosystem~Namespace~Name~Version~Published",
                        "npm~@acme~router~1.169.8~2026-05-11T19:20:39Z",
                        "npm @acme/router [1.169.8]"),
                table(
                        "Ecosystem~Namespace~Name~Version~Published",
                        "pypi~~acmellm~1.2~11.05.2026",
                        "pypi acmellm [1.2]"),
                table("Ecosystem~Namespace~Name~Version", "maven~org.acme~core~1.2", "maven org.acme:core [1.2]"),
                table(
                        "artifact_type~name~affected_versions",
                        "pypi package~acmellm~1.82.7, 1.82.8",
                        "pypi acmellm [1.82.7, 1.82.8]"),
                table(
                        "type~indicator~context",
                        "npm package~acme-http@1.14.1~Drops a RAT, see 1.2",
                        "npm acme-http [1.14.1]"));
    }

    @ParameterizedTest
    @MethodSource("tables")
    void aTableReadsTheSameHoweverItIsSaved(Table table) {
        List<byte[]> files = new ArrayList<>();
        for (String delimiter : List.of(",", ";", "\t", ", ", "|")) {
            String header = line(table.header(), delimiter);
            String row = line(table.row(), delimiter);
            for (String top : List.of(
                    "",
                    header,
                    header.toUpperCase(Locale.ROOT),
                    "Worm wave 2.0\n\n# note\n" + header + "|---|---|\n")) {
                files.add(utf8(top + row));
                files.addAll(Samples.savedOtherWays(top + row));
            }
        }

        assertThat(files).allSatisfy(file -> {
            IndicatorList list = read(file, null);
            assertThat(list.rejected()).isEmpty();
            assertThat(rows(list)).containsExactly(table.expected());
        });
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = "=>",
            value = {
                "@acme/color@4.1.1 => npm @acme/color [4.1.1]",
                "@acme/color:4.1.1 => npm @acme/color [4.1.1]",
                "pypi:acmellm:1.82.7 => pypi acmellm [1.82.7]",
                "maven:org.acme:core:1.0 => maven org.acme:core [1.0]",
                "pkg:npm/%40acme/color@4.1.1 => npm @acme/color [4.1.1]",
                "| `@acme/color` | `4.1.1`, `4.1.2` | => npm @acme/color [4.1.1, 4.1.2]",
                "| 7 | [color](https://example.org) | = 4.1.1 || = 4.1.2 | 3500 | => npm color [4.1.1, 4.1.2]",
                "- **color** (v4.1.1, v4.1.2) => npm color [v4.1.1, v4.1.2]",
                "1. color: 4.1.1, 4.1.2, and 4.1.3 (removed) => npm color [4.1.1, 4.1.2, 4.1.3]",
                "pip acmellm==1.82.7 # first seen => pypi acmellm [1.82.7]",
                "acmellm,1.82.7,PyPI => pypi acmellm [1.82.7]",
                "acmellm,PyPI,1.82.7 => pypi acmellm [1.82.7]",
                "npm,11.0.0 => npm npm [11.0.0]",
                "ＰｙＰＩ.,acmellm,1.0 => pypi acmellm [1.0]",
                "x,\033[31m1.0\033[0m,note => npm x [1.0]",
                "npm:11.0.0 => npm npm [11.0.0]",
                "ip,2.0.0 => npm ip [2.0.0]",
                "file-loader,2.0 => npm file-loader [2.0]",
                "co\u200Blor\u00A04.1.1 => npm color [4.1.1]",
                "a@1.0.0, b@2.0.0 => npm a [1.0.0] + npm b [2.0.0]"
            })
    void readsPlainLines(String line, String expected) {
        assertThat(String.join(" + ", rows(read(line)))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = "=>",
            value = {
                "left-echo => version is empty",
                "left-echo, => version is empty",
                "left-echo@ => version is empty",
                "pkg:npm/left-echo => version is empty",
                "left-echo@latest => not a version",
                "left-echo@^1.0.0 => not a version",
                "left-echo;1,10 => ambiguous",
                "left-echo;01.02.2003 => into a date",
                "left-echo 1.0.4 - 1.0.0 => runs backwards",
                "left-echo@1.0.0+ => not a version",
                "url-parse,latest => not a version",
                "1.0.1, 1.0.2 => not a package name",
                "Versions: 1.0.1, 1.0.2 => unclear which package",
                "left-echo-1.0.1, 1.0.2 => unclear which package",
                "left-echo,1.0.0,and later => not a version",
                "left-echo (fixed in 1.0.1) => version is empty",
                "b@1.0.0, @acme/ui => @acme/ui",
                "b@1.0.0, left-echo@latest => left-echo@latest",
                "https://www.npmjs.com/package/left-echo => not a package name",
                "org.acme:core:1.0 => not a package name in npm",
                "example.org/acme/tool@v1.0.0 => not a package name in npm",
                "plugin,left-echo,1.0.0 => add a header"
            })
    void rejectsARowWithItsReason(String line, String reason) {
        IndicatorList list = read("a@1.0.0\n" + line);

        assertThat(list.rows()).hasSize(1);
        assertThat(list.rejected()).extracting(Rejection::line).containsExactly(2);
        assertThat(list.rejected().get(0).reason()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = "=>",
            value = {
                "Ecosystem,Name,Version,Artifact => pypi,acme-llm,1.2.0,acme_llm-1.2.0.tar.gz => pypi acme-llm [1.2.0]",
                "Group,Artifact,Version,Name,Type => org.acme,core,1.2,Core,maven => maven org.acme:core [1.2]",
                "Artifact,Version => left-echo,0.0.7 => npm left-echo [0.0.7]",
                "package_name,package_type,versions,ids => a,npm,\"[0.0.7], [0.0.8]\",X-1 => npm a [0.0.7, 0.0.8]",
                "item_type,category,identifier,detail => package,pypi,a,\"worm | versions: 1.1, 1.2\" => pypi a [1.1, 1.2]",
                "Package URL,Name,Version,CVSS,Fixed => pkg:npm/a@1.0.0,a,1.0.0,9.8,1.0.1 => npm a [1.0.0]",
                "| Package | Version | => | a, `@acme/b` and c | 1.0.0 | => npm a [1.0.0] + npm @acme/b [1.0.0] + npm c [1.0.0]",
                "Package,Version,Note => a,1.0.0 (fixed in 1.0.1),C2 at 203.0.113.9; 4.5 MB => npm a [1.0.0]"
            })
    void readsARowByItsHeader(String header, String row, String expected) {
        IndicatorList list = read(header + "\n" + row);

        assertThat(list.rejected()).isEmpty();
        assertThat(String.join(" + ", rows(list))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = "=>",
            value = {
                "'' => domain,bad.example,C2",
                "'' => ip,192.0.2.1,C2",
                "'' => docker image,acme/scanner,0.69.4",
                "'' => ghcr.io/acme/scanner:0.69.4",
                "'' => - bad[.]example",
                "'' => 203.0.113.9",
                "'' => SHA256: 0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef",
                "type,indicator,context => user-agent,mozilla/4.0 (msie 8.0),in all variants",
                "type,indicator,context => registry,HKCU\\Software\\Run,persistence",
                "type,indicator,context => sha256,0123456789abcdef,of a@1.0.0",
                "artifact_type,name,versions => docker image,acme/scanner,0.69.4"
            })
    void skipsWhatIsNoPackage(String header, String row) {
        IndicatorList list = read("a@1.0.0\n" + header + "\n" + row);

        assertThat(list.rows()).hasSize(1);
        assertThat(list.rejected()).isEmpty();
        assertThat(list.skipped()).contains(new Line(3, "not a package"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = "=>",
            value = {
                "'' => left-echo => left-echo => true",
                "'' => - left-echo@^1.0.0 => left-echo => true",
                "Package,Version,Note => left-echo,soon,ask us => left-echo => true",
                "Package,Version,Note => left-echo,1.0.0,drops b@2.0.0 => left-echo b => false",
                "'' => left-echo, chalk => left-echo => false",
                "Package,Version => more,\"left-echo, tiny-pad, etc.\" => more left-echo tiny-pad => false",
                "'' => # @acme/ui 1.0.0 => @acme/ui => false",
                "'' => Chalk was hijacked (5.6.1) => '' => false"
            })
    void aRejectionTellsItsPackagesAsFarAsItCan(String header, String row, String names, boolean all) {
        assertThat(read(header + "\n" + row).rejected()).singleElement().satisfies(rejection -> {
            assertThat(rejection.packages().stream().map(PackageId::name).collect(Collectors.joining(" ")))
                    .isEqualTo(names);
            assertThat(rejection.namesAll()).isEqualTo(all);
        });
    }

    @Test
    void everyLineIsAccountedFor() {
        IndicatorList list = read(MIXED);

        assertThat(rows(list)).containsExactly("pypi acmellm [1.82.7, 1.82.8]", "npm @acme/ui [0.6.1, 0.6.2]");
        assertThat(list.rows()).extracting(Row::line).containsExactly(5, 10);
        assertThat(list.rejected()).extracting(Rejection::line).containsExactly(8, 9);
        assertThat(list.skipped())
                .extracting(Line::reason)
                .containsExactly("title", "blank", "comment", "header", "part of the row on line 5", "not a package");
    }

    @Test
    void aFirstRowWithoutAVersionIsNoTitle() {
        for (String first : List.of(
                "left-echo", "@acme/sdk,", "npm package,left-echo,", "chalk (removed)", "All versions of chalk")) {
            assertThat(read(first + "\na@1.0.0").rejected())
                    .extracting(Rejection::line)
                    .containsExactly(1);
        }
    }

    @Test
    void theHeaderSaysWhichCellsAreTheBadVersions() {
        assertThat(rows(read("Fixed version,Package,Affected versions,Ecosystem\n2.0.0,a,1.0.0,1.0.1,PyPI")))
                .containsExactly("pypi a [1.0.0, 1.0.1]");
        assertThat(rows(read("Package,Version,Safe version\na,1.0.0,1.0.1"))).containsExactly("npm a [1.0.0]");
        assertThatThrownBy(() -> read("Package,Version,Versions\na,1.0.0,2.0.0"))
                .hasMessageContaining("line 1 is ambiguous");
        assertThatThrownBy(() -> read("Ecosystem,Version\npypi,1.0")).hasMessageContaining("no column for the package");
    }

    @Test
    void allVersionsHasToBeSaid() {
        assertThat(read("a,*\nb,all versions\nc@*").rows())
                .hasSize(3)
                .allSatisfy(row -> assertThat(row.affected().ranges()).containsExactly(VersionRange.ALL));
    }

    @Test
    void theEcosystemComesFromTheRowThenAHeadingThenTheRequest() {
        IndicatorList list = read(utf8("a@1.0\nnuget:b:1.0\n@acme/c@1.0\n## Ruby gems\nd@1.0"), "PyPI");

        assertThat(list.rows())
                .extracting(row -> row.affected().id().type())
                .containsExactly("pypi", "nuget", "npm", "gem");
        assertThat(read("a@1.0").warnings()).singleElement().asString().contains("taken as npm");
        assertThatThrownBy(() -> read(utf8("a@1.0"), "pipy")).hasMessageContaining("'pipy' is unknown");
    }

    @Test
    void pipsFormMeansPyPiUnlessTheRequestSaysOtherwise() {
        IndicatorList list = read("acmellm==1.10\nb@1.0\n@acme/c==1.0\nd == 1.0\ne,1.0.0,fixed in e==2.31");

        assertThat(list.rows())
                .extracting(row -> row.affected().id().type())
                .containsExactly("pypi", "npm", "npm", "pypi", "npm");
        assertThat(list.warnings()).hasSize(2).first().asString().contains("taken as pypi");
        assertThat(read(utf8("a==1.0"), "npm").rows())
                .extracting(row -> row.affected().id().type())
                .containsExactly("npm");
    }

    @Test
    void readsExcelsCodePage() {
        assertThat(rows(read(
                        "Paket;Version\nleft-echo\u00A0;0.0.7;geprüft".getBytes(Charset.forName("windows-1252")),
                        null)))
                .containsExactly("npm left-echo [0.0.7]");
    }

    @Test
    void whatIsNoListIsRefused() {
        assertThatThrownBy(() -> read("\n")).hasMessageContaining("names no packages");
        assertThatThrownBy(() -> read("Not Found")).hasMessageContaining("names no packages");
        assertThatThrownBy(() -> read("PK\3\4 workbook")).hasMessageContaining("not text");
        assertThatThrownBy(() -> read("\n".repeat(200_001))).hasMessageContaining("200000 lines");
        assertThatThrownBy(() -> read("a".repeat(17 << 20))).hasMessageContaining("16 MB");
    }

    @Property(seed = "43", tries = 3_000)
    void afterDamageEveryLineIsStillAccountedFor(@ForAll long seed) {
        String original = seed % 2 == 0
                ? MIXED
                : "| `@acme/a` | 1.0.0 |\npkg:npm/b@1.0.0\npypi:c:1.0\nd (1.0, 2.0)\nnpm,@acme,e,>=1 <2";
        byte[] damaged = Samples.damaged(utf8(original), seed);

        Samples.resultOrRefusal(() -> read(damaged, null)).ifPresent(list -> {
            List<Line> others = Stream.concat(
                            list.rejected().stream().map(each -> new Line(each.line(), each.reason())),
                            list.skipped().stream())
                    .toList();
            int lines = (int)
                    new String(damaged, StandardCharsets.ISO_8859_1).lines().count();
            assertThat(Stream.concat(
                                    list.rows().stream().map(Row::line).distinct(),
                                    others.stream().map(Line::line))
                            .sorted())
                    .isEqualTo(IntStream.rangeClosed(1, lines).boxed().toList());
            Samples.assertStorable(Stream.concat(
                    others.stream().map(Line::reason), list.rows().stream().map(Row::name)));
            Samples.assertStorable(list.rows().stream().flatMap(row -> row.affected().listed().stream()));
        });
    }

    private static Table table(String header, String row, String expected) {
        return new Table(List.of(header.split("~", -1)), List.of(row.split("~", -1)), expected);
    }

    private static String line(List<String> cells, String delimiter) {
        if (delimiter.equals("|")) {
            return cells.stream()
                    .map(cell -> "`" + cell.replace("|", "\\|") + "`")
                    .collect(Collectors.joining(" | ", "| ", " |\n"));
        }
        return cells.stream()
                .map(cell -> cell.contains(delimiter) ? '"' + cell + '"' : cell)
                .collect(Collectors.joining(delimiter, "", "\n"));
    }
}
