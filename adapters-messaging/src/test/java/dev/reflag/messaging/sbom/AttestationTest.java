package dev.reflag.messaging.sbom;

import static dev.reflag.messaging.internal.Samples.json;
import static dev.reflag.messaging.internal.Samples.utf8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.sbom.Sbom;
import java.io.ByteArrayInputStream;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;

class AttestationTest {
    private static final String SBOM = json("{'bomFormat': 'CycloneDX', 'components': [{'purl': 'pkg:npm/a@1.0.0'}]}");

    @Test
    void anSbomInAnAttestationReadsAsItDoesAlone() {
        List<String> wrapped = List.of(
                envelope(statement(SBOM)),
                envelope(SBOM),
                envelope(statement(SBOM) + " ".repeat(9_000_000)),
                "{\"dsseEnvelope\":" + envelope(statement(SBOM)) + "}",
                statement("{\"Data\":" + SBOM + "}"),
                envelope(statement("{\"Data\":" + new TextNode(SBOM) + "}")),
                statement(new TextNode(SBOM).toString()));

        assertThat(wrapped).map(AttestationTest::read).containsOnly(read(SBOM));
    }

    @Test
    void anAttestationOfAnythingElseIsRefusedWithTheCause() {
        assertRefused(envelope(statement("{\"builder\":{}}")), "this attestation holds no SBOM");
        assertRefused(envelope(envelope(envelope(SBOM))), "this attestation holds no SBOM");
        assertRefused(envelope(SBOM.substring(0, 40)), "the attestation's content cannot be read");
        assertRefused("{\"payload\":\"no Base64!\"}", "base64");
        assertRefused(envelope(SBOM).substring(0, 60), "cut off");
        assertRefused(envelope(SBOM) + "\n" + envelope(SBOM), "more content follows");
        assertRefused("{\"payload\":\"" + "ICAg".repeat(23_000_000) + "\"}", "limit of 64 MB");
    }

    private static String statement(String predicate) {
        return "{\"_type\":\"https://in-toto.io/Statement/v1\",\"predicate\":" + predicate + "}";
    }

    private static String envelope(String payload) {
        return "{\"payload\":\"" + Base64.getEncoder().encodeToString(utf8(payload)) + "\",\"signatures\":[]}";
    }

    private static void assertRefused(String document, String cause) {
        assertThatThrownBy(() -> read(document)).isInstanceOf(Refusal.class).hasMessageContaining(cause);
    }

    private static Sbom read(String document) {
        return new StandardSbomReader().read(new ByteArrayInputStream(utf8(document)));
    }
}
