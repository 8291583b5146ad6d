package dev.reflag.bootstrap.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.testing.Reply;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class ExportTest extends ServiceFixture {

    @Test
    void anExportHasEveryRowOnceWhateverTheLimit() {
        List<String> purls = npmPackages("many", 2_100);
        api.upload("many/app", "main", purls);

        List<String> csv =
                api.search("group=many&format=csv&limit=5").text().lines().toList();
        Reply ndjson = api.search("group=many&format=ndjson");

        assertThat(csv.get(0))
                .startsWith("project,traversal_ids,ref,source,ecosystem,name,version,purl,licenses,malware,advisories");
        assertThat(csv.stream().skip(1).map(row -> row.split(",", -1)[7]).sorted())
                .containsExactlyElementsOf(new TreeSet<>(purls));
        assertThat(ndjson.text().lines().distinct())
                .hasSize(2_100)
                .first()
                .isEqualTo(api.search("group=many").ok().at("/items/0").toString());
        assertThat(api.get("packages?group=many&format=csv").text().lines().distinct())
                .hasSize(2_101);
        assertThat(api.get("sboms?project=many/app").ok().get("components").findValuesAsText("purl"))
                .containsExactlyElementsOf(purls);
    }

    @Test
    void whatAnUploaderWroteIsNoFormula() {
        write("sboms?project=sheet/app&commit=%3D1%2B1", sbom("pkg:npm/%40acme/sheet@1.0.0", "=SUM(A1)"));
        api.publish("MAL-1", "npm", "@acme/sheet");

        assertThat(api.search("group=sheet&format=csv").text()).contains(",'=SUM(A1),", ",'@acme/sheet,");
        assertThat(api.get("exposures?group=sheet&format=csv").text())
                .contains("MAL-1,sheet/app,main,default,npm,'@acme/sheet,1.0.0,range,current,", ",'=1+1,");
    }

    @Test
    void aCycloneDxExportUploadsToTheSameInventory() {
        write("sboms?project=round/first&source=web/yarn.lock", """
                {'bomFormat': 'CycloneDX', 'metadata': {'component': {'bom-ref': 'app', 'name': 'app'}},
                 'components': [
                   {'bom-ref': 'a', 'name': 'a', 'purl': 'pkg:npm/%40scope/a@1.0.0', 'licenses': [{'expression': 'MIT OR ISC'}]},
                   {'bom-ref': 'b', 'name': 'b', 'purl': 'pkg:pypi/B_b'},
                   {'bom-ref': 'c', 'name': 'maven:org.acme:core', 'version': '2.0'},
                   {'bom-ref': 'd', 'name': 'in-house', 'version': '3'}],
                 'dependencies': [{'ref': 'app', 'dependsOn': ['a', 'd']}, {'ref': 'a', 'dependsOn': ['b']},
                                  {'ref': 'b', 'dependsOn': ['c']}]}""");

        api.post(
                        "sboms?project=round/second&" + WAIT,
                        api.get("sboms?project=round/first").text())
                .done();

        String first = api.search("project=round/first&format=ndjson").text();
        assertThat(first)
                .contains("org.acme:core", "MIT OR ISC", json("['@scope/a@1.0.0','B_b']"))
                .hasLineCount(4);
        assertThat(api.search("project=round/second&format=ndjson").text().replace("round/second", "round/first"))
                .isEqualTo(first);
    }

    @Test
    void aRefsSourcesAreExportedTogetherOrOneByOne() {
        write("sboms?project=merge/app&source=a", sbom("pkg:npm/both@1.0.0", "pkg:npm/a@1.0.0"));
        write("sboms?project=merge/app&source=b", sbom("pkg:npm/both@1.0.0"));

        assertThat(api.get("sboms?project=merge/app").ok().get("components").findValuesAsText("name"))
                .containsExactlyInAnyOrder("both", "a");
        assertThat(api.get("sboms?project=merge/app&source=b")
                        .ok()
                        .get("components")
                        .findValuesAsText("name"))
                .containsExactly("both");
        assertRefused(api.get("sboms?project=merge/app&source=c"), 404, "no source c");
        assertRefused(api.get("sboms?project=merge/app&ref=next"), 404, "no ref next");
    }
}
