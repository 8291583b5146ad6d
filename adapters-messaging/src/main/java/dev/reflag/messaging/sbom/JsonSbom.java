package dev.reflag.messaging.sbom;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.reflag.domain.Allowance;
import dev.reflag.domain.Refusal;
import dev.reflag.messaging.internal.Encoding;
import dev.reflag.messaging.internal.JsonCursor;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import org.apache.commons.io.output.ProxyOutputStream;
import org.apache.commons.io.output.UnsynchronizedByteArrayOutputStream;

/**
 * Finds the SBOM in a JSON document, where it may lie within an attestation. The field that names the format may come
 * last, so both formats' fields are read as they come.
 */
final class JsonSbom {
    /** An envelope's payload is a document, and its predicate may be the text of another. */
    private static final int MAX_EMBEDDING = 2;

    private final JsonCursor json;
    private final SbomDraft draft;
    private final int depth;
    private final CycloneDxJson cycloneDx;
    private final SpdxJson spdx;
    private boolean embedsSbom;
    private boolean attestation;

    private JsonSbom(JsonCursor json, SbomDraft draft, int depth) {
        this.json = json;
        this.draft = draft;
        this.depth = depth;
        this.cycloneDx = new CycloneDxJson(json, draft);
        this.spdx = new SpdxJson(json, draft);
    }

    static void read(Reader text, SbomDraft draft) throws IOException {
        read(text, draft, 0);
    }

    private static void read(Reader text, SbomDraft draft, int depth) throws IOException {
        JsonCursor json = new JsonCursor(text);
        try (json) {
            json.next();
            new JsonSbom(json, draft, depth).readDocument();
            if (json.next()) {
                throw Refusal.invalid("more content follows the SBOM; upload each SBOM by itself, as its own source");
            }
        } catch (JsonProcessingException failure) {
            throw Refusal.invalid((depth == 0 ? "the SBOM" : "the attestation's content") + " cannot be read at line "
                    + json.line() + ": " + JsonCursor.describe(failure));
        }
    }

    private void readDocument() throws IOException {
        json.fields(this::readField);
        if (!isFound()) {
            throw Refusal.invalid(
                    (attestation || depth > 0 ? "this attestation holds no SBOM" : "this JSON is not an SBOM")
                            + ": it has no bomFormat or spdxVersion; " + StandardSbomReader.FORMATS);
        }
    }

    private boolean isFound() {
        return embedsSbom || cycloneDx.isDeclared() || spdx.isDeclared();
    }

    private void readField(String field) throws IOException {
        switch (field) {
            // GitHub's API, and a Sigstore bundle.
            case "sbom", "dsseEnvelope" -> json.fields(this::readField);
            // An in-toto statement. Older releases of cosign wrap its predicate once more.
            case "predicate", "Data" -> readPredicate();
            case "payload" -> readPayload();
            default -> {
                if (!cycloneDx.read(field) && !spdx.read(field)) {
                    json.skip();
                }
            }
        }
    }

    private void readPredicate() throws IOException {
        attestation = true;
        if (json.isObject()) {
            json.fields(this::readField);
            return;
        }
        String text = json.text().strip();
        if (text.startsWith("{") && mayEmbed()) {
            readEmbedded(new StringReader(text));
        }
    }

    /** A DSSE envelope holds its statement in Base64. */
    private void readPayload() throws IOException {
        if (!json.isText() || !mayEmbed()) {
            json.skip();
            return;
        }
        Allowance size = new Allowance(64 * Allowance.MEGABYTE, "the attestation's payload");
        UnsynchronizedByteArrayOutputStream payload =
                UnsynchronizedByteArrayOutputStream.builder().get();
        json.decodeBase64(new ProxyOutputStream(payload) {
            @Override
            protected void beforeWrite(int count) {
                size.spend(count);
            }
        });
        readEmbedded(Encoding.reader(payload.toInputStream()));
    }

    private boolean mayEmbed() {
        return depth < MAX_EMBEDDING && !isFound();
    }

    private void readEmbedded(Reader text) throws IOException {
        read(text, draft, depth + 1);
        embedsSbom = true;
    }
}
