package dev.reflag.messaging.sbom;

import static dev.reflag.messaging.internal.Samples.json;
import static dev.reflag.messaging.internal.Samples.utf8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.messaging.internal.Samples;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandardSbomReaderTest {
    private static final String CYCLONE_DX = json("""
            {'specVersion': '1.9', 'novelty': [{'components': 1}],
             'dependencies': [{'dependsOn': ['sdk'], 'ref': 'app'}, {'ref': 'sdk', 'dependsOn': ['echo']},
                              {'ref': 'echo', 'dependsOn': ['sdk']}],
             'metadata': {'component': {'bom-ref': 'app', 'name': 'app', 'purl': 'pkg:npm/app@1.0.0'},
                          'tools': {'components': [{'name': 'generator', 'purl': 'pkg:npm/generator@1.0.0'}]}},
             'components': [
               {'bom-ref': 'sdk', 'name': 'sdk', 'purl': 'pkg:npm/acme/sdk@2.0.0', 'licenses': [{'license': {'id': 'MIT'}}],
                'components': [{'bom-ref': 'echo', 'name': 'left-echo', 'version': '0.0.7', 'purl': 'pkg:npm/left-echo',
                                'licenses': [{'expression': 'MIT OR Odd-1.0'}]}]},
               {'name': 'app', 'purl': 'pkg:npm/app@1.0.0'}, {'type': 'file', 'name': '/bin/sh'}],
             'bomFormat': 'CycloneDX'}
            """);

    private static final String XML = """
            <?xml version="1.0" encoding="UTF-8"?>
            <bom xmlns="http://cyclonedx.org/schema/bom/1.6" xmlns:x="urn:example">
              <metadata><component bom-ref="app"><name>app</name><purl>pkg:npm/app@1.0.0</purl></component></metadata>
              <components>
                <component bom-ref="sdk"><name>sdk</name><purl> pkg:npm/acme/sdk@2.0.0 </purl>
                  <licenses><license><id>MIT</id></license></licenses>
                  <components>
                    <component bom-ref="echo"><name>left-echo</name><version>0.0<!-- -->.7</version>
                      <x:version>9</x:version><purl><![CDATA[pkg:npm/left-echo]]></purl>
                      <licenses><expression>MIT OR Odd-1.0</expression></licenses></component>
                  </components>
                </component>
              </components>
              <dependencies>
                <dependency ref="app"><dependency ref="sdk"><dependency ref="echo"/></dependency></dependency>
              </dependencies>
            </bom>
            """;

    private static final String SPDX = json("""
            {'spdxVersion': 'SPDX-2.3',
             'packages': [
               {'SPDXID': 'app', 'name': 'app'},
               {'SPDXID': 'sdk', 'name': 'sdk', 'licenseConcluded': 'NOASSERTION', 'licenseDeclared': 'MIT',
                'externalRefs': [{'referenceType': 'cpe23Type', 'referenceLocator': 'cpe:2.3:a'},
                                 {'referenceType': 'purl', 'referenceLocator': 'pkg:npm/acme/sdk@2.0.0'}]},
               {'SPDXID': 'echo', 'name': 'left-echo', 'versionInfo': '0.0.7', 'licenseConcluded': 'MIT OR Odd-1.0',
                'externalRefs': [{'referenceType': 'purl', 'referenceLocator': 'pkg:npm/left-echo'}]}],
             'relationships': [
               {'spdxElementId': 'SPDXRef-DOCUMENT', 'relationshipType': 'DESCRIBES', 'relatedSpdxElement': 'app'},
               {'spdxElementId': 'app', 'relationshipType': 'DEPENDS_ON', 'relatedSpdxElement': 'sdk'},
               {'spdxElementId': 'echo', 'relationshipType': 'DEV_DEPENDENCY_OF', 'relatedSpdxElement': 'sdk'}]}
            """);

    private static final List<String> FORMATS = List.of(CYCLONE_DX, XML, SPDX);

    @Test
    void everyFormatAndEncodingGivesTheSameDependencies() {
        List<byte[]> files = new ArrayList<>(List.of(utf8("{\"sbom\":" + SPDX + "}")));
        for (String text : FORMATS) {
            files.addAll(Samples.savedOtherWays(text));
            files.addAll(List.of(utf8(text), utf8("\n " + text), Samples.gzip(utf8(text))));
        }

        assertThat(files)
                .allSatisfy(file -> assertThat(read(file).dependencies())
                        .containsExactlyInAnyOrder(
                                new Dependency(
                                        PackageId.of("npm", "@acme/sdk"),
                                        "@acme/sdk",
                                        "2.0.0",
                                        "pkg:npm/acme/sdk@2.0.0",
                                        List.of("MIT"),
                                        List.of()),
                                new Dependency(
                                        PackageId.of("npm", "left-echo"),
                                        "left-echo",
                                        "0.0.7",
                                        "pkg:npm/left-echo",
                                        List.of("MIT OR Odd-1.0"),
                                        List.of("@acme/sdk@2.0.0"))));
    }

    @ParameterizedTest
    @CsvSource({
        "pkg:npm/%40aws-sdk/client-lambda@1.0.0, pkg:npm/client-lambda@1.0.0, 2",
        "pkg:npm/%40acme/sdk@1.0.0, pkg:npm/acme/sdk@1.0.0, 1",
        "pkg:pypi/zope.interface@1.0, pkg:pypi/Zope_Interface@1.0.0, 1",
        "pkg:nuget/snowflake.Data@1.0.0, pkg:nuget/Snowflake/Data@1.0.0, 1",
        "pkg:nuget/Snowflake.Data@1.0.0, pkg:nuget/Snowflake.D%D0%B0ta@1.0.0, 2",
        "pkg:golang/github.com%2FAcme/tool@v1.2.3, pkg:golang/github.com/acme/tool@1.2.3, 1",
        "pkg:maven/org.acme/core@1.0, pkg:maven/org.other/core@1.0, 2",
        "pkg:npm/echo@1.0.0, pkg:pypi/echo@1.0.0, 2",
        "pkg:composer/acme/sdk@v5.0.2, pkg:composer/acme/sdk@5.0.2, 1"
    })
    void spellingsOfOnePackageCollapse(String first, String second, int distinct) {
        assertThat(bom("{'purl': '" + first + "'}, {'purl': '" + second + "'}").dependencies())
                .hasSize(distinct);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "maven:org.acme:core; 1.0; maven; org.acme:core; 1.0",
                "pip:requests; >= 2.0,< 3; pypi; requests; ''",
                "pip:requests; == 2.0; pypi; requests; 2.0",
                "npm:@acme/sdk; ^1.0.0; npm; @acme/sdk; ''",
                "npm:echo; 1.x; npm; echo; ''",
                "npm:echo; 1.0.0(peer@2.0.0); npm; echo; 1.0.0",
                "maven:org.acme:core; [1.0,2.0); maven; org.acme:core; ''",
                "maven:org.acme:core; NOASSERTION; maven; org.acme:core; ''",
                "vendor:blob; 1 LTS; unknown; vendor:blob; 1 LTS"
            })
    void withoutAPurlThePrefixGivesTheIdentity(
            String written, String writtenVersion, String type, String name, String version) {
        Sbom sbom = read(utf8(json("{'spdxVersion': 'SPDX-2.3', 'packages': [{'name': '%s', 'versionInfo': '%s'}]}")
                .formatted(written, writtenVersion)));

        assertThat(sbom.dependencies())
                .containsExactly(new Dependency(PackageId.of(type, name), name, version, null, List.of(), List.of()));
    }

    @Test
    void thePurlsVersionWins() {
        assertThat(
                        names(
                                bom(
                                        "{'purl': 'pkg:npm/a@1.0.0', 'version': '2.0.0'}, {'purl': 'pkg:npm/b@%5E1', 'version': '2.0.0'}")))
                .containsExactly("a@1.0.0", "b@2.0.0");
    }

    @Test
    void invalidPurlsAreKeptAsUnmatchableWithBoundedWarnings() {
        Sbom sbom =
                bom(repeated(80, n -> "{'name': 'n" + n + "', 'purl': 'pkg:pypi/'}") + ", {'purl': 'pkg:npm/a@1.0.0'}");

        assertThat(sbom.dependencies()).hasSize(81);
        assertThat(sbom.unmatchable()).isEqualTo(80);
        assertThat(sbom.warnings())
                .hasSize(51)
                .startsWith("component 'n0' has the invalid purl 'pkg:pypi/'")
                .endsWith("30 more warnings are left out");
    }

    @Test
    void oddTextNeverBlocksAnUpload() {
        String purl = "pkg:npm/a@1.0.0?x=" + "y".repeat(2_000);
        Sbom sbom = bom("{'purl': '" + purl + "', 'publisher': '" + "p".repeat(9_000_000)
                + "'}, {'name': 'b\\u0000\\ud800'}," + "{'purl': 'pkg:npm/c%00@1%00'}, {}, {'name': '"
                + "d".repeat(9_000) + "', 'version': 7, 'licenses': 3}");

        assertThat(sbom.dependencies())
                .hasSize(5)
                .first()
                .extracting(Dependency::purl)
                .isEqualTo(purl);
        assertStorable(sbom);
        assertThat(read(CYCLONE_DX.replace("novelty", "Müller").getBytes(StandardCharsets.ISO_8859_1)))
                .isEqualTo(read(utf8(CYCLONE_DX)));
    }

    @Test
    void aRepeatedComponentsFieldLosesNothing() {
        assertThat(names(bom("{'purl': 'pkg:npm/a@1.0.0'}], 'components': [{'purl': 'pkg:npm/b@1.0.0'}")))
                .containsExactly("a@1.0.0", "b@1.0.0");
    }

    @Test
    void componentsUnderTheRootCountAndSoDoesAPackageThatReusesItsReference() {
        Sbom sbom = bom("{'bom-ref': '1', 'purl': 'pkg:npm/b@1.0.0'}], 'metadata': {'component': {'bom-ref': '1',"
                + "'name': 'app', 'components': [{'purl': 'pkg:npm/a@1.0.0'}]}}, 'services': [");

        assertThat(names(sbom)).containsExactlyInAnyOrder("a@1.0.0", "b@1.0.0");
    }

    @Test
    void aDocumentThatDescribesManyPackagesKeepsThem() {
        assertThat(read(utf8(SPDX.replace("\"packages\"", json("'documentDescribes': ['sdk', 'echo'], 'packages'"))))
                        .dependencies())
                .hasSize(3);
    }

    @Test
    void theShortestPathIsKeptAndALongOneIsCut() {
        Sbom sbom = bom(repeated(100, n -> "{'bom-ref': '" + n + "', 'purl': 'pkg:npm/p" + n + "@1'}")
                + "], 'dependencies': [" + repeated(99, n -> "{'ref': '" + n + "', 'dependsOn': ['" + (n + 1) + "']}")
                + ", {'ref': '0', 'dependsOn': ['5']}");

        assertThat(sbom.dependencies().get(6).path()).containsExactly("p0@1", "p5@1");
        assertThat(sbom.dependencies().get(99).path())
                .hasSize(20)
                .startsWith("p0@1")
                .containsOnlyOnce("…")
                .endsWith("p97@1", "p98@1");
    }

    @Test
    void theSourceIsTheOneLockFileThatTheSbomNames() {
        String lock = "{'name': '%s', 'properties': [{'name': 'aquasecurity:trivy:Class', 'value': 'lang-pkgs'}]}";

        assertThat(
                        bom("], 'metadata': {'properties': [{'value': 'go.sum', 'name': 'gitlab:dependency_scanning:input_file:path'}]}, 'services': [")
                                .source())
                .isEqualTo("go.sum");
        assertThat(bom(lock.formatted("web/yarn.lock")).source()).isEqualTo("web/yarn.lock");
        assertThat(bom(lock.formatted("yarn.lock") + "," + lock.formatted("go.mod"))
                        .source())
                .isNull();
    }

    @Test
    void aMissingFormatNameBlocksNothing() {
        assertThat(read(utf8(CYCLONE_DX.replace("bomFormat", "other")))).isEqualTo(read(utf8(CYCLONE_DX)));
    }

    @Test
    void anImageTagIsNoEcosystemPrefix() {
        assertThat(bom("{'type': 'container', 'name': 'python:3.12'}").unmatchable())
                .isEqualTo(1);
    }

    @Test
    void anSbomWithoutComponentsIsAcceptedWithAWarning() {
        assertThat(bom("").warnings()).singleElement().asString().contains("no components");
    }

    @Test
    void whatIsNoWholeSbomIsRefusedWithTheCause() {
        assertRefused(utf8(" \n"), "empty");
        assertRefused(utf8("name,version"), "not an SBOM");
        assertRefused(utf8(json("{'name': 'app', 'dependencies': {'a': '1'}}")), "not an SBOM");
        assertRefused(utf8("<html/>"), "not an SBOM");
        assertRefused(utf8(CYCLONE_DX + CYCLONE_DX), "more content follows");
        assertRefused(utf8(XML + "<bom/>"), "multiple roots");
        for (String text : FORMATS) {
            byte[] packed = Samples.gzip(utf8(text));
            assertRefused(Arrays.copyOf(packed, packed.length - 3), "");
            assertRefused(utf8(text.substring(0, 400)), "cut off");
            IntStream.range(0, text.strip().length())
                    .forEach(length -> assertRefused(utf8(text.substring(0, length)), ""));
        }
    }

    @Test
    void xmlNeverResolvesEntities(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("name.txt"), "outside");
        String body = "<bom><components><component><name>&name;</name></component></components></bom>";

        assertRefused(utf8("<!DOCTYPE bom [<!ENTITY name SYSTEM '" + file.toUri() + "'>]>" + body), "entity");
        assertRefused(utf8("<!DOCTYPE bom [<!ENTITY name 'inside'>]>" + body), "entity");
    }

    @Test
    void limitsAreNamed() {
        assertRefused(utf8("<bom>" + repeated(11_000, n -> "<e" + n + "/>")), "10000 distinct names");
        assertRefused(utf8("{\"a\":".repeat(600)), "(500");
        assertRefused(utf8("<bom>".repeat(600)), "(500");
        assertThatThrownBy(() -> bom("{},".repeat(300_000) + "{}")).hasMessageContaining("300000 components");
        assertThatThrownBy(() -> bom("], 'dependencies': [{'dependsOn': [" + "1,".repeat(4_000_000) + "1]}"))
                .hasMessageContaining("4000000 edges");

        byte[] megabyte = Samples.gzip(utf8(" ".repeat(1 << 20)));
        List<InputStream> bomb = new ArrayList<>(List.of(new ByteArrayInputStream(Samples.gzip(utf8("{")))));
        IntStream.range(0, 300).forEach(n -> bomb.add(new ByteArrayInputStream(megabyte)));
        assertThatThrownBy(() -> new StandardSbomReader().read(new SequenceInputStream(Collections.enumeration(bomb))))
                .hasMessage("the unpacked SBOM is larger than the limit of 256 MB")
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isEqualTo(Refusal.Reason.TOO_LARGE));
    }

    @Test
    void readsEveryThirdPartySbom() throws IOException {
        Map<String, Sbom> sboms = new HashMap<>();
        try (Stream<Path> files = Files.list(Samples.thirdParty("sboms"))) {
            for (Path file : files.toList()) {
                sboms.put(file.getFileName().toString(), read(Files.readAllBytes(file)));
            }
        }

        assertThat(sboms).allSatisfy((name, sbom) -> {
            assertThat(sbom.unmatchable()).isLessThan(sbom.dependencies().size());
            assertThat(sbom.warnings().isEmpty()).isEqualTo(!name.startsWith("cdxgen-maven-modules"));
        });
        assertThat(sboms.get("syft-bad-purls.cdx.xml").dependencies())
                .as("a broken purl gives way to the one in the reference")
                .extracting(Dependency::id)
                .contains(PackageId.of("apk", "musl"));
        assertThat(names(sboms.get("cdxgen-crapi.cdx.json"))).contains("@ctrl/tinycolor@3.1.7");
        assertThat(names(sboms.get("depscan-dotnet.cdx.xml"))).contains("Microsoft.AspNetCore.Components@3.1.2");
        assertThat(sboms.get("github-janusgraph.spdx.json").unmatchable()).isZero();
        assertThat(sboms.get("gl-sbom-npm-npm.cdx.json").source()).isEqualTo("package-lock.json");
        assertThat(sboms.get("trivy-npm.cdx.json").source()).isEqualTo("package-lock.json");
    }

    @Property(seed = "41", tries = 3_000)
    void damageGivesAStorableResultOrARefusal(@ForAll long seed) {
        byte[] original = utf8(FORMATS.get(Math.floorMod(seed, FORMATS.size())));
        byte[] damaged = Samples.damaged(seed % 7 == 0 ? Samples.gzip(original) : original, seed);

        Samples.resultOrRefusal(() -> read(damaged)).ifPresent(StandardSbomReaderTest::assertStorable);
    }

    private static void assertStorable(Sbom sbom) {
        Samples.assertStorable(sbom.warnings().stream());
        for (Dependency found : sbom.dependencies()) {
            Samples.assertStorable(Stream.of(
                    found.name(), found.version(), found.packageVersion().version(), String.valueOf(found.purl())));
            Samples.assertStorable(Stream.concat(found.licenses().stream(), found.path().stream()));
        }
    }

    @Test
    void tooMuchTextInOneXmlElementIsRefusedByNameWhetherItIsReadOrSkipped() {
        String text = "x".repeat(34 << 20);

        for (String element : List.of("name", "description")) {
            assertRefused(
                    utf8("<bom><components><component><%1$s>%2$s</%1$s></component></components></bom>"
                            .formatted(element, text)),
                    "a tag or text in the SBOM is larger than the limit of 32 MB");
        }
    }

    private static void assertRefused(byte[] content, String cause) {
        assertThatThrownBy(() -> read(content)).isInstanceOf(Refusal.class).hasMessageContaining(cause);
    }

    private static String repeated(int count, LongFunction<String> element) {
        return LongStream.range(0, count).mapToObj(element).collect(Collectors.joining(","));
    }

    private static List<String> names(Sbom sbom) {
        return sbom.dependencies().stream()
                .map(found -> found.name() + "@" + found.version())
                .toList();
    }

    private static Sbom bom(String components) {
        return read(utf8(json("{'bomFormat': 'CycloneDX', 'components': [" + components + "]}")));
    }

    private static Sbom read(byte[] content) {
        return new StandardSbomReader().read(new ByteArrayInputStream(content));
    }
}
