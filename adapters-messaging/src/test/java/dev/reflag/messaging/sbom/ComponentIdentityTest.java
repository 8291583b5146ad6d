package dev.reflag.messaging.sbom;

import static dev.reflag.messaging.internal.Samples.json;
import static dev.reflag.messaging.internal.Samples.utf8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Sbom;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where a row names a generator, it has the shape that syft 1.44, Trivy, cdxgen 12 or cyclonedx-npm writes. */
class ComponentIdentityTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            syft   | pkg:github/Acme/Tools@v2.1.0#lint                       | githubactions acme/tools 2.1.0
            cdxgen | pkg:github/acme/flows/build.yml@v1.0.0                  | githubactions acme/flows 1.0.0
            syft   | pkg:github/acme/tools@v45                               | githubactions acme/tools v45
            syft   | pkg:github/acme/tools@main                              | githubactions acme/tools main
            cdxgen | pkg:vscode-extension/Acme/theme@1.2.0?platform=web      | vscode-extension acme.theme 1.2.0
            syft   | pkg:swift/github.com/Acme/Tide.git/tide@2.0.0           | swift github.com/acme/tide 2.0.0
            syft   | pkg:swift/github.com/acme/tide/TideKit@2.0.0            | swift github.com/acme/tide 2.0.0
            syft   | pkg:swift/git.example/acme/ios/tide/tide@2.0.0          | swift git.example/acme/ios/tide 2.0.0
            syft   | pkg:swift/git%40github.com%3Aacme/tide.git/tide@2.0.0   | swift github.com/acme/tide 2.0.0
            Trivy  | pkg:swift/git%40github.com:acme/tide@2.0.0              | swift github.com/acme/tide 2.0.0
            syft   | pkg:pub/path_x@1.8.0%2B2?hosted_url=pub.dev             | pub path_x 1.8.0+2
            syft   | pkg:hex/plug_x@1.2.3-rc.1                               | hex plug_x 1.2.3-rc.1
            syft   | pkg:gem/acme@1.19.4-aarch64-linux-gnu                   | gem acme 1.19.4
            syft   | pkg:gem/acme@1.15.0-x64-mingw32                         | gem acme 1.15.0
            syft   | pkg:pypi/acme@%3D1.26.20                                | pypi acme 1.26.20
            syft   | pkg:npm/acme@5.13.0_eslint%408.10.0%2Btypescript%404.6.2 | npm acme 5.13.0
            syft   | pkg:npm/acme@5.13.0_33fffc354ccfa91fbe7d1677b9395a0a    | npm acme 5.13.0
            Trivy  | pkg:npm/frame@npm:%40acme%2Fframe%407.0.0               | npm @acme/frame 7.0.0
            Trivy  | pkg:npm/tint-old@tint%406.1.0                           | npm tint 6.1.0
            Trivy  | pkg:npm/tint-old/flag@flag%403.0.0                      | npm flag 3.0.0
            any    | pkg:npm/tint@npm%3A6.1.0                                | npm tint 6.1.0
            any    | pkg:npm/%2540acme%252Fshift@3.3.4                       | npm @acme/shift 3.3.4
            any    | pkg:golang/acme.example/tool@v2.0.0%252Bincompatible    | golang acme.example/tool 2.0.0
            any    | pkg:golang/stdlib@go1.22.1                              | golang stdlib 1.22.1
            any    | pkg:golang/github.com/acme/relay@v2.1.0#v2              | golang github.com/acme/relay/v2 2.1.0
            any    | pkg:golang/acme.example/tool@v1.0.0#cmd/tool            | golang acme.example/tool 1.0.0
            any    | pkg:golang/github.com/acme/a@v1.0.0?type=module#cmd/a   | golang github.com/acme/a 1.0.0
            any    | pkg:pypi/Acme_Http%5Bsocks%5D@2.0                       | pypi acme-http 2.0.0
            any    | pkg:composer/acme/shop@dev-main                         | composer acme/shop dev-main
            """)
    void aPurlNamesWhatAnAdvisoryWould(String generator, String purl, String release) {
        Sbom sbom = bom("{'purl': '" + purl + "'}");

        assertThat(releases(sbom)).as(generator).isEqualTo(release);
        assertThat(sbom.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pkg:npm/acme@https%3A%2F%2Fgit.example%2Facme%2Ftarball%2Fv0.4.0 | npm acme
            pkg:npm/acme@git%40git.example%2Bacme%2F6104ae42cd32             | npm acme
            pkg:npm/acme@file%3Avendor%2Facme-1.0.0.tgz                      | npm acme
            pkg:npm/acme-1@acme%40github:acme%2Facme%2398e8ff1               | npm acme
            pkg:npm/acme-1@npm%3Aacme%40%5E1.0.0                             | npm acme
            pkg:npm/acme@UNKNOWN                                             | npm acme
            pkg:cargo/acme@1.2.3.4                                           | cargo acme
            pkg:golang/acme.example/a@v0.0.0-00010101000000-000000000000     | golang acme.example/a
            pkg:maven/org.acme/core@RELEASE                                  | maven org.acme:core
            pkg:maven/org.acme/core@%24%7Bcore.version%7D                    | maven org.acme:core
            """)
    void aVersionThatNamesNoReleaseIsMissingAndReported(String purl, String name) {
        Sbom sbom = bom("{'purl': '" + purl + "'}");

        assertThat(releases(sbom)).isEqualTo(name);
        assertThat(sbom.warnings()).singleElement().asString().contains("counts as missing");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pkg:nuget/Acme%20Runtime@1.0.0",
                "pkg:npm/git.example/acme%2Fmocks@1.0.0",
                "pkg:composer/php@8.3.0",
                "pkg:github/../local-action",
                "pkg:swift/local/tide@1.0.0"
            })
    void aNameThatItsEcosystemCannotHaveIsUnmatchableAndReported(String purl) {
        Sbom sbom = bom("{'purl': '" + purl + "'}");

        assertThat(sbom.unmatchable()).isOne();
        assertThat(sbom.warnings()).singleElement().asString().contains("unmatchable");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'purl': 'pkg:npm/own@0.0.0-use.local'",
                "'purl': 'pkg:npm/own', 'version': 'workspace:*'",
                "'purl': 'pkg:npm/own@file%3Apackages%2Fown'",
                "'purl': 'pkg:npm/own@link%3A..%2Fown'",
                "'purl': 'pkg:npm/own@1.0.0', 'properties': [{'name': 'cdx:npm:isWorkspace', 'value': 'true'}]"
            })
    void theProjectsOwnPackageIsNoDependencyButWhatItPullsInIs(String own) {
        Sbom sbom = bom("{'bom-ref': 'own', " + own + "}, {'bom-ref': 'a', 'purl': 'pkg:npm/a@1.0.0'}],"
                + "'dependencies': [{'ref': 'own', 'dependsOn': ['a']}");

        assertThat(releases(sbom)).isEqualTo("npm a 1.0.0");
        assertThat(sbom.warnings()).isEmpty();
    }

    @Test
    void capitalsThatAPurlHasLostComeBackFromTheComponent() {
        String purl = "'purl': 'pkg:npm/%40acme/big@1.0.0'";
        String cycloneDxNpm = "{'group': '@Acme', 'name': 'Big', 'bom-ref': 'app@1.0.0|@Acme/Big@1.0.0', " + purl + "}";
        String trivy =
                "{'properties': [{'name': 'aquasecurity:trivy:PkgID', 'value': '@Acme/Big@1.0.0'}], " + purl + "}";
        String trivySpdx = "'annotations': [{'comment': 'PkgID: @Acme/Big@1.0.0'}], 'externalRefs': ["
                + reference("purl", "pkg:npm/%40acme/big@1.0.0") + "]";

        assertThat(List.of(bom(cycloneDxNpm), bom(trivy), spdx(trivySpdx)))
                .map(ComponentIdentityTest::releases)
                .containsOnly("npm @Acme/Big 1.0.0");
    }

    @Test
    void aComponentThatMayBeEitherOfTwoPackagesIsCheckedAsBoth() {
        Sbom titled = bom("{'name': 'Tint', 'purl': 'pkg:npm/tint@1.0.0'}");
        String go = "'purl': 'pkg:golang/github.com/acme/a@v1.0.0#b'}";

        assertThat(releases(titled)).isEqualTo("npm Tint 1.0.0; npm tint 1.0.0");
        assertThat(titled.warnings()).singleElement().asString().contains("checked as both");
        assertThat(releases(bom("{" + go)))
                .isEqualTo("golang github.com/acme/a 1.0.0; golang github.com/acme/a/b 1.0.0");
        assertThat(releases(bom("{'name': 'github.com/acme/a', " + go))).isEqualTo("golang github.com/acme/a 1.0.0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            npm                                         | @acme/sdk@1.0.0   | npm @acme/sdk 1.0.0
            nuget                                       | Acme.Web/5.0.0    | nuget acme.web 5.0.0
            maven-central                               | org.acme:core:2.1 | maven org.acme:core 2.1.0
            http://spdx.org/rdf/references/maven-central | org.acme:core    | maven org.acme:core 9.0.0
            purl                                        | pkg:gem/acme@1.0  | gem acme 1.0.0
            """)
    void aRegistrysReferenceWinsOverTheSourceCodes(String type, String locator, String release) {
        assertThat(releases(spdx("'versionInfo': '9.0.0', 'externalRefs': ["
                        + reference("purl", "pkg:github/acme/code@1.0.0") + "," + reference(type, locator) + "]")))
                .isEqualTo(release);
    }

    @Test
    void everyRegistrysPurlOfAPackageCounts() {
        String both = reference("purl", "pkg:maven/org.webjars/a@1.0.0") + "," + reference("purl", "pkg:npm/a@1.0.0");
        String endless = IntStream.range(0, 101)
                .mapToObj(n -> reference("purl", "pkg:npm/a" + n))
                .collect(Collectors.joining(","));

        assertThat(releases(spdx("'externalRefs': [" + both + "]")))
                .isEqualTo("maven org.webjars:a 1.0.0; npm a 1.0.0");
        assertThatThrownBy(() -> spdx("'externalRefs': [" + endless + "]")).hasMessageContaining("100 purls");
    }

    @Test
    void aReferenceThatIsAPurlStandsInForAMissingOne() {
        assertThat(releases(bom("{'name': 'a', 'bom-ref': 'pkg:npm/a@1.0.0'}"))).isEqualTo("npm a 1.0.0");
    }

    private static String reference(String type, String locator) {
        return "{'referenceType': '" + type + "', 'referenceLocator': '" + locator + "'}";
    }

    private static String releases(Sbom sbom) {
        return sbom.dependencies().stream()
                .map(Dependency::packageVersion)
                .map(release -> String.join(
                                " ", release.id().type(), release.id().name(), release.version())
                        .strip())
                .collect(Collectors.joining("; "));
    }

    private static Sbom bom(String components) {
        return read("{'bomFormat': 'CycloneDX', 'components': [" + components + "]}");
    }

    private static Sbom spdx(String fields) {
        return read("{'spdxVersion': 'SPDX-2.3', 'packages': [{'name': 'any', " + fields + "}]}");
    }

    private static Sbom read(String document) {
        return new StandardSbomReader().read(new ByteArrayInputStream(utf8(json(document))));
    }
}
