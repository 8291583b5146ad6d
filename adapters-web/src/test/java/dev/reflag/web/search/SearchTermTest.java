package dev.reflag.web.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchTermTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chalk                                    |        | chalk            |
            chalk@5.6.1                              |        | chalk            | 5.6.1
            chalk 5.6.1                              |        | chalk            | 5.6.1
            chalk @ 5.6.1                            |        | chalk            | 5.6.1
            @ctrl/tinycolor                          |        | @ctrl/tinycolor  |
            @ctrl/tinycolor@4.1.1                    |        | @ctrl/tinycolor  | 4.1.1
            @0xlabs/sdk                              |        | @0xlabs/sdk      |
            base64                                   |        | base64           |
            requests==2.32.3                         |        | requests         | 2.32.3
            requests === 2.32.3                      |        | requests         | 2.32.3
            org.acme:core                            |        | org.acme:core    |
            org.acme:3d-core                         |        | org.acme:3d-core |
            org.acme:core:2.1-rc1                    |        | org.acme:core    | 2.1-rc1
            go.dev/x/v2 v2.0.0+incompatible          |        | go.dev/x/v2      | v2.0.0+incompatible
            libc@2.36-9~deb12                        |        | libc             | 2.36-9~deb12
            libc 2.36~1                              |        | libc             | 2.36~1
            a/b@e58ed8671d6b60d0890c21b07f8835ace038e670 |    | a/b              | e58ed8671d6b60d0890c21b07f8835ace038e670
            Some Product                             |        | Some Product     |
            pkg:npm/chalk                            | npm    | chalk            |
            PKG:npm/chalk@5.6.1                      | npm    | chalk            | 5.6.1
            pkg:npm/%40ctrl/tinycolor@4.1.1          | npm    | @ctrl/tinycolor  | 4.1.1
            pkg:npm/@ctrl/tinycolor@4.1.1            | npm    | @ctrl/tinycolor  | 4.1.1
            pkg:npm/@ctrl/tinycolor                  | npm    | @ctrl/tinycolor  |
            pkg:maven/org.acme/core@2.1?type=jar     | maven  | org.acme/core    | 2.1
            pkg:golang/go.dev/x/y@v1.2.3             | golang | go.dev/x/y       | v1.2.3
            pkg:deb/debian/curl@7.88.1               | deb    | curl             | 7.88.1
            """)
    void readsANameAndWhatComesWithIt(String text, @Nullable String ecosystem, String name, @Nullable String version) {
        assertThat(SearchTerm.of(text)).isEqualTo(new SearchTerm(ecosystem, name, version));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pkg:                   | is no purl
            pkg:npm                | is no purl
            chalk@^5.6.1           | names a range
            @ctrl/tinycolor ~4.1   | names a range
            requests>=2.0,<3       | names a range
            rails ~> 7.1           | names a range
            """)
    void refusesWhatWouldFindNothingThoughThePackageIsThere(String text, String why) {
        assertThatThrownBy(() -> SearchTerm.of(text)).hasMessageContainingAll(text, why);
    }
}
