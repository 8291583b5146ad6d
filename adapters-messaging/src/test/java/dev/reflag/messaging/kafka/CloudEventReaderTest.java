package dev.reflag.messaging.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.reflag.application.formats.DependencyFiles;
import dev.reflag.application.formats.LockFileReader;
import dev.reflag.application.intake.Event;
import dev.reflag.application.tree.Target;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.messaging.advisory.StandardAdvisoryReader;
import dev.reflag.messaging.internal.Mangling;
import dev.reflag.messaging.sbom.StandardSbomReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.junit.jupiter.api.Test;

class CloudEventReaderTest {
    private static final String SBOM = """
            {"bomFormat": "CycloneDX", "specVersion": "1.6", "components": [{"name": "left", "purl": "pkg:npm/left@1.0.0"}]}""";
    private static final String UPLOAD = event("sbom.uploaded", "\"ref\": \"dev\", \"data\": " + SBOM);
    private static final String MOVE = event("group.transferred", "\"data\": {\"to\": \"corp\", \"name\": \"store\"}");
    private static final String ADVISORY = event("advisory.changed", """
            "data": {"id": "MAL-1", "affected": [{"package": {"ecosystem": "npm", "name": "left"}, "versions": ["1.0.0"]}]}""");

    private final CloudEventReader reader = new CloudEventReader(
            new DependencyFiles(new StandardSbomReader(), LockFileReader.NONE), new StandardAdvisoryReader());

    @Test
    void anSbomComesAsJsonAsAStringOrInBase64() throws IOException {
        Event inline = read(UPLOAD);
        String base64 = Base64.getEncoder().encodeToString(SBOM.getBytes(StandardCharsets.UTF_16));

        assertThat(inline.time()).isEqualTo("2025-09-16T10:00:00.123456Z");
        assertThat(((Event.SbomUploaded) inline.fact()).sbom().dependencies())
                .extracting(Dependency::purl)
                .containsExactly("pkg:npm/left@1.0.0");
        assertThat(read(UPLOAD.replace(SBOM, new ObjectMapper().writeValueAsString(SBOM))))
                .isEqualTo(inline);
        assertThat(read(UPLOAD.replace("\"data\": " + SBOM, "\"data_base64\": \"" + base64 + "\"")))
                .isEqualTo(inline);
    }

    @Test
    void aGroupBecomesARootGroupOnlyByAnExplicitNull() {
        assertThat(read(MOVE.replace("\"corp\"", "null")).fact())
                .isEqualTo(new Event.Transferred(Target.group(TreePath.parse("acme/shop")), TreePath.parse("store")));
        assertRefused(MOVE.replace("\"to\"", "\"too\""), "'to' is missing");
        assertRefused(MOVE.replace("\"corp\"", "{}"), "'to' must be a string");
        assertRefused(MOVE.replace("\"corp\"", "null").replace("group.", "project."), "'to' is missing");
    }

    @Test
    void aRefusalNamesTheCause() {
        assertRefused("[]", "no JSON object");
        assertRefused(SBOM, "structured JSON mode");
        assertRefused(UPLOAD + UPLOAD, "goes on after");
        assertRefused(UPLOAD.replace(".v1", ".v2"), "unknown to this release");
        assertRefused(UPLOAD.replace("+02:00", ""), "with an offset");
        assertRefused(UPLOAD.replace("\"ref\"", "\"id\""), "'id' appears twice");
        assertRefused(UPLOAD.replace("\"ref\": \"dev\"", "\"data_base64\": \"e30=\""), "both");
        assertRefused(UPLOAD.replace("acme", "\\u0000"), "control character");
        assertRefused(UPLOAD.replace("acme", "\\ud800"), "broken Unicode");
        assertRefused(event("sbom.uploaded", "\"data\": null"), "neither");
        assertRefused(event("sbom.uploaded", "\"data\": " + "[".repeat(100_000)), "not well-formed");
    }

    @Property(tries = 3_000, seed = "20250916")
    void damageGivesAnEventOrARefusal(@ForAll long seed) {
        Random random = new Random(seed);
        String sound = List.of(UPLOAD, MOVE, ADVISORY).get(random.nextInt(3));
        try {
            Event event = reader.read(
                    Envelope.of(new RecordHeaders(), Mangling.of(sound.getBytes(StandardCharsets.UTF_8), random)));
            assertThat(event.id() + event.source()).doesNotContainPattern("[\\p{Cc}\\p{Cs}]");
        } catch (Refusal refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
        }
    }

    private void assertRefused(String message, String cause) {
        assertThatThrownBy(() -> read(message)).isInstanceOf(Refusal.class).hasMessageContaining(cause);
    }

    private Event read(String message) {
        return reader.read(Envelope.of(new RecordHeaders(), message.getBytes(StandardCharsets.UTF_8)));
    }

    private static String event(String type, String members) {
        return """
                {"specversion": "1.0", "id": "1", "source": "/forge", "time": "2025-09-16T12:00:00.123456789+02:00",
                 "type": "dev.reflag.%s.v1", "subject": "acme/shop", %s}""".formatted(type, members);
    }
}
