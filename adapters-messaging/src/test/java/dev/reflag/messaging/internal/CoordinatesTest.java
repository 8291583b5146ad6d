package dev.reflag.messaging.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CoordinatesTest {
    /** The specification refuses these for their qualifiers, which have no part in identity. */
    private static final Set<String> TOLERATED =
            Set.of("pkg:gem/jruby-launcher@1.1.2?Platform=java", "pkg:npm/myartifact@1.0.0?in%20production=true");

    @ParameterizedTest
    @CsvSource({
        "pkg:npm/%40acme/sdk@1.0.0, npm, @acme/sdk, 1.0.0",
        "pkg:npm/@acme/sdk@1.0.0, npm, @acme/sdk, 1.0.0",
        "pkg:npm/acme/sdk@1.0.0, npm, @acme/sdk, 1.0.0",
        "pkg:npm/%40acme%2Fsdk%401.0.0, npm, @acme/sdk, 1.0.0",
        "pkg:npm/@acme/sdk, npm, @acme/sdk, ''",
        "PKG://NPM/left-echo@1.0.0?=broken&&#.., npm, left-echo, 1.0.0",
        "pkg:nuget/Acme.Web/Client@1.0, nuget, Acme.Web.Client, 1.0",
        "pkg:nuget/2Captc%D2%BBa@1.0, nuget, 2Captcһa, 1.0",
        "pkg:golang/github.com%2FAcme/tool@v2.0.0%2Bincompatible, golang, github.com/Acme/tool, v2.0.0+incompatible",
        "pkg:golang/./acme.tools@v2.0.0+incompatible, golang, acme.tools, v2.0.0+incompatible",
        "pkg:maven/org.acme/core@1.0?type=jar, maven, org.acme:core, 1.0",
        "pkg:maven/org.acme:core@1.0, maven, org.acme:core, 1.0",
        "pkg:rubygems/acme@1.0, gem, acme, 1.0",
        "pkg:deb/debian/curl@1%3A7.0~rc1, deb, curl, 1:7.0~rc1",
        "pkg:generic/100% juice@1, generic, 100% juice, 1"
    })
    void readsPurlsAsGeneratorsWriteThem(String purl, String type, String name, String version) {
        assertThat(Coordinates.ofPurl(purl)).contains(new Coordinates(type, name, version));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "/", "pkg:", "pkg:///", "pkg:pypi/", "pkg:apk/alpine/@1.0", "pkg:maven/core@1", "pkg:1x/a"})
    void findsNoPackageInAnInvalidPurl(String purl) {
        assertThat(Coordinates.ofPurl(purl)).isEmpty();
    }

    @Test
    void passesTheSpecificationsParsingCases() throws IOException {
        List<JsonNode> cases = new ArrayList<>();
        try (Stream<Path> files = Files.list(Samples.thirdParty("purl"))) {
            for (Path file : files.toList()) {
                new ObjectMapper().readTree(file.toFile()).get("tests").forEach(cases::add);
            }
        }
        cases.removeIf(test -> !test.get("input").isTextual()
                || TOLERATED.contains(test.get("input").asText()));

        assertThat(cases).hasSizeGreaterThan(50).allSatisfy(test -> {
            Optional<Coordinates> found = Coordinates.ofPurl(test.get("input").asText());
            assertThat(found.isEmpty()).isEqualTo(test.get("expected_failure").asBoolean());
            found.ifPresent(coordinates -> {
                Coordinates expected = expected(test.get("expected_output"));
                assertThat(coordinates.id()).isEqualTo(expected.id());
                assertThat(coordinates.version()).isEqualTo(expected.version());
            });
        });
    }

    private static Coordinates expected(JsonNode output) {
        if (output.isTextual()) {
            return Coordinates.ofPurl(output.asText()).orElseThrow();
        }
        String namespace = output.path("namespace").asText("");
        String name = (namespace.isEmpty() ? "" : namespace + "/")
                + output.get("name").asText();
        return new Coordinates(
                output.get("type").asText(), name, output.path("version").asText(""));
    }
}
