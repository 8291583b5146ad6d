package dev.reflag.domain.identity;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameGrammarTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            NPM      | JSONStream                 | left pad
            NPM      | @acme/_internal            | @acme/*
            NPM      | %40acme%2Fshift            | @acme/a/b
            NPM      | wow!(legacy)~              | left-pad@1.0.0
            NPM      | _                          | @acme
            PYPI     | Zope.Interface             | requests[socks]
            MAVEN    | org.acme:api_2.13          | api
            MAVEN    | org.acme/api               | ${group}:api
            GO       | github.com/!acme/relay/v2  | github.com/acme/relay v2
            CARGO    | serde_json                 | acme/serde
            GEM      | rest-client                | rest client
            NUGET    | Guпa.UI2                   | Acme Runtime Library
            COMPOSER | acme/shop                  | php
            ACTIONS  | acme/tools/lint            | checkout
            VSCODE   | Acme/theme                 | theme
            HEX      | acme/plug_cowboy           | plug cowboy
            PUB      | path_provider              | a/b
            SWIFT    | github.com/acme/swift-tide | swift-tide
            """)
    void anEcosystemHasOnlySomeNames(Ecosystem ecosystem, String possible, String impossible) {
        assertThat(ecosystem.canHaveName(possible)).isTrue();
        assertThat(ecosystem.canHaveName(impossible)).isFalse();
    }
}
