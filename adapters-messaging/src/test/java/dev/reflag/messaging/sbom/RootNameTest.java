package dev.reflag.messaging.sbom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.domain.sbom.Sbom;
import java.io.ByteArrayInputStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RootNameTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            library     | checkout-folder | pkg:npm/%40acme/client@1.2.0             | @acme/client
            library     | api             | pkg:maven/org.acme/api@2.0-SNAPSHOT?type=jar | org.acme:api
            application | x               | pkg:golang/acme.example/api/v2@v2.1.0    | acme.example/api
            application | x               | pkg:github/acme/api@main                 | acme/api
            application | api             | pkg:swid/acme/acme.example/api@1?tag_id=a | api
            container   | registry.example:5000/acme/api:1.4             | '' | registry.example:5000/acme/api
            container   | registry.example/acme/api:1.4@sha256:0a1b      | '' | registry.example/acme/api
            container   | docker.io/library/alpine:3.20                  | '' | alpine
            container   | sha256:0a1b2c3d4e5f                            | '' |
            container   | /tmp/tmp.Xk29fjA1bc/api-1.4.0.tar              | '' | api.tar
            file        | .                                              | '' |
            file        | ./services/api/                                | '' | services/api
            file        | target/api-1.4.0-SNAPSHOT.jar                  | '' | target/api.jar
            file        | /home/runner/work/shop/shop                    | '' | shop
            file        | /home/runner/work/shop/shop/services/api       | '' | services/api
            file        | D:\\\\a\\\\shop\\\\shop\\\\services\\\\api     | '' | services/api
            file        | /home/vsts/work/17/s                           | '' |
            file        | /var/jenkins_home/workspace/shop_PR-12@2/web   | '' | web
            file        | /builds/t3_Ab9xQ/0/acme/shop                   | '' | shop
            file        | /builds/t3_Ab9xQ/0/acme/shop/web/yarn.lock     | '' | web/yarn.lock
            file        | /tmp/build-4711                                | '' |
            file        | /tmp/build-4711/dist                           | '' | dist
            application | https://user:secret@git.example/acme/shop.git  | '' | git.example/acme/shop
            application | 3ff14136-e09f-4df9-80ea-000000000001           | '' |
            application | unknown                                        | '' |
            application | Acme Shop 4.2                                  | '' | Acme Shop
            """)
    void theRootIsNamedWithoutWhatChangesBetweenBuilds(String kind, String name, String purl, @Nullable String root) {
        Sbom sbom = read("""
                {"bomFormat":"CycloneDX","metadata":{"component":{"type":"%s","name":"%s","purl":"%s"}}}
                """.formatted(kind, name, purl));

        assertThat(sbom.root()).isEqualTo(root);
    }

    @Test
    void spdxNamesTheDescribedPackageOrElseTheDocument() {
        assertThat(read("""
                {"spdxVersion":"SPDX-2.3","name":"other","documentDescribes":["SPDXRef-DocumentRoot-Directory-web"],
                 "packages":[{"SPDXID":"SPDXRef-DocumentRoot-Directory-web","name":"web","primaryPackagePurpose":"FILE"}]}
                """).root()).isEqualTo("web");
        assertThat(read("{\"spdxVersion\":\"SPDX-2.2\",\"name\":\"shop@1.0.0\"}")
                        .root())
                .isEqualTo("shop");
        assertThat(read("{\"bomFormat\":\"CycloneDX\"}").root()).isNull();
    }

    private static Sbom read(String json) {
        return new StandardSbomReader().read(new ByteArrayInputStream(json.getBytes(UTF_8)));
    }
}
