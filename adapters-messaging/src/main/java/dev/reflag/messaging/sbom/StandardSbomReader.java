package dev.reflag.messaging.sbom;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.reflag.application.formats.SbomReader;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.messaging.internal.Allowance;
import dev.reflag.messaging.internal.Encoding;
import dev.reflag.messaging.internal.Excerpt;
import dev.reflag.messaging.internal.JsonCursor;
import dev.reflag.messaging.internal.Packaging;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackReader;
import java.io.Reader;

/**
 * Reads CycloneDX as JSON or XML and SPDX as JSON, plain or compressed, in one pass and in bounded memory. Safe for
 * use by many threads.
 */
public final class StandardSbomReader implements SbomReader {
    private static final long MAX_BYTES = 256 * Allowance.MEGABYTE;
    static final String FORMATS = "send CycloneDX as JSON or XML, or SPDX 2 as JSON";

    @Override
    public Sbom read(InputStream content) {
        try {
            InputStream file = new BufferedInputStream(new Allowance(MAX_BYTES, "the SBOM").meter(content));
            Packaging packaging = Packaging.of(file);
            if (packaging == Packaging.NONE) {
                return readText(file);
            }
            if (!packaging.isCompression()) {
                throw Refusal.invalid("this is an archive, not an SBOM; upload each SBOM in it, plain or as gzip");
            }
            try (InputStream unpacked = packaging.decompress(file)) {
                return readText(new Allowance(MAX_BYTES, "the unpacked SBOM").meter(unpacked));
            }
        } catch (IOException failure) {
            throw Refusal.invalid("the SBOM is cut off or corrupt: " + Excerpt.causeOf(failure));
        }
    }

    private static Sbom readText(InputStream content) throws IOException {
        PushbackReader text = new PushbackReader(Encoding.reader(content));
        int first = text.read();
        while (Character.isWhitespace(first) || first == '\uFEFF') {
            first = text.read();
        }
        if (first < 0) {
            throw Refusal.invalid("the SBOM is empty");
        }
        text.unread(first);
        SbomDraft draft = new SbomDraft();
        switch (first) {
            case '{' -> readJson(text, draft);
            case '<' -> CycloneDxXml.read(text, draft);
            default -> throw Refusal.invalid("this is not an SBOM: it is neither a JSON object nor XML; " + FORMATS);
        }
        return draft.finish();
    }

    /** The field that names the format may come last, so both formats' fields are read as they come. */
    private static void readJson(Reader text, SbomDraft draft) throws IOException {
        JsonCursor json = new JsonCursor(text);
        try (json) {
            CycloneDxJson cycloneDx = new CycloneDxJson(json, draft);
            SpdxJson spdx = new SpdxJson(json, draft);
            json.next();
            readFields(json, cycloneDx, spdx);
            if (!cycloneDx.isDeclared() && !spdx.isDeclared()) {
                throw Refusal.invalid("this JSON is not an SBOM: it has no bomFormat or spdxVersion; " + FORMATS);
            }
            if (json.next()) {
                throw Refusal.invalid("more content follows the SBOM; upload each SBOM by itself, as its own source");
            }
        } catch (JsonProcessingException failure) {
            throw Refusal.invalid(
                    "the SBOM cannot be read at line " + json.line() + ": " + JsonCursor.describe(failure));
        }
    }

    private static void readFields(JsonCursor json, CycloneDxJson cycloneDx, SpdxJson spdx) throws IOException {
        json.fields(field -> {
            // GitHub's API wraps the document in "sbom", and an in-toto attestation in "predicate".
            if (field.equals("sbom") || field.equals("predicate")) {
                readFields(json, cycloneDx, spdx);
            } else if (!cycloneDx.read(field) && !spdx.read(field)) {
                json.skip();
            }
        });
    }
}
