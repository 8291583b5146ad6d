package dev.reflag.domain.identity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EcosystemTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            npm      | @acme/client             | %40acme/client acme/client @acme%2Fclient @%40acme/client
            pypi     | zope-interface           | zope.interface Zope_Interface zope-_.interface
            nuget    | snowflake.data           | snowflake.Data Snowflake.Data Snowflake/Data
            golang   | github.com/azure/go-amqp | github.com%2FAzure/go-amqp github.com/!azure/go-amqp
            golang   | gotest.tools             | ./gotest.tools gotest.tools/
            maven    | org.acme:core            | org.acme/core org.acme%3ACore
            cargo    | fast-log                 | fast_log Fast-Log
            gem      | rest-client              | Rest-Client
            composer | acme/http                | Acme/HTTP
            swift    | github.com/acme/tide     | https://github.com/Acme/Tide.git ssh://git@github.com:22/acme/tide/
            hex      | plug_crypto              | Plug_Crypto
            """)
    void spellingsOfANameAreOnePackage(String type, String canonical, String spellings) {
        assertThat(Stream.of(spellings.split(" ", -1)).map(name -> PackageId.of(type, name)))
                .containsOnly(new PackageId(type, canonical));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            npm,   @acme/client,   npm,   client
            npm,   JSONStream,     npm,   jsonstream
            npm,   left-pad,       npm,   left_pad
            gem,   rest-client,    gem,   rest_client
            nuget, Snowflake.Data, nuget, Sn\u043ewflake.Data
            nuget, Kafka,          nuget, \u212aafka
            maven, org.acme:core,  maven, org.other:core
            npm,   requests,       pypi,  requests
            """)
    void similarNamesAreOtherPackages(String type, String name, String otherType, String otherName) {
        assertThat(PackageId.of(type, name)).isNotEqualTo(PackageId.of(otherType, otherName));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            NPM,                          npm,              NPM
            Go,                           golang,           GO
            crates.io,                    cargo,            CARGO
            pip,                          pypi,             PYPI
            Maven:https://maven.example/, maven,            MAVEN
            RubyGems,                     gem,              GEM
            NuGet,                        nuget,            NUGET
            Packagist,                    composer,         COMPOSER
            GitHub Actions,               githubactions,    ACTIONS
            Debian:12,                    deb,              OTHER
            VSCode,                       vscode-extension, VSCODE
            """)
    void anAliasGivesThePurlType(String alias, String type, Ecosystem ecosystem) {
        assertThat(Ecosystem.isKnownAlias(alias)).isTrue();
        assertThat(Ecosystem.purlTypeOf(alias)).isEqualTo(type);
        assertThat(Ecosystem.ofType(type)).isEqualTo(ecosystem);
    }

    @Test
    void anUnknownAliasIsOnlyLowerCased() {
        assertThat(Ecosystem.isKnownAlias("Homebrew")).isFalse();
        assertThat(Ecosystem.purlTypeOf("Homebrew")).isEqualTo("homebrew");
    }

    @Provide
    Arbitrary<String> names() {
        return Arbitraries.oneOf(
                Arbitraries.strings().ofMaxLength(20),
                Arbitraries.strings().withChars("aF%240@/.!-_: ").ofMaxLength(8),
                Arbitraries.of("a", "b", "/", "/a", ".git", "github.com", ":", "git@", "https://", "22", " ")
                        .list()
                        .ofMaxSize(8)
                        .map(pieces -> String.join("", pieces)));
    }

    @Property(seed = "1", tries = 5000)
    void aCanonicalNameIsStableAndNeverLost(@ForAll("names") String name) {
        for (Ecosystem ecosystem : Ecosystem.values()) {
            String canonical = ecosystem.canonicalName(name);

            assertThat(ecosystem.canonicalName(canonical)).as("%s", ecosystem).isEqualTo(canonical);
            assertThat(canonical.isBlank()).isEqualTo(name.isBlank());
        }
    }
}
