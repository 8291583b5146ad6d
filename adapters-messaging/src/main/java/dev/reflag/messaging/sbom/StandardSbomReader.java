package dev.reflag.messaging.sbom;

import dev.reflag.application.formats.SbomReader;
import dev.reflag.domain.Allowance;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.messaging.internal.Encoding;
import dev.reflag.messaging.internal.Excerpt;
import dev.reflag.messaging.internal.Packaging;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackReader;

/**
 * Reads CycloneDX as JSON or XML and SPDX as JSON, plain or compressed, in one pass and in bounded memory. Safe for
 * use by many threads.
 */
public final class StandardSbomReader implements SbomReader {
    private static final long MAX_BYTES = 256 * Allowance.MEGABYTE;
    static final String FORMATS =
            "send CycloneDX as JSON or XML, or SPDX 2 as JSON; or a lock file, with its name as 'filename'";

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

    @Override
    public long unpackedSize(InputStream content, long enough) throws IOException {
        return Packaging.unpackedSize(content, enough);
    }

    @Override
    public InputStream unpacked(InputStream content) throws IOException {
        InputStream file = new BufferedInputStream(new Allowance(MAX_BYTES, "the file").meter(content));
        Packaging packaging = Packaging.of(file);
        return packaging.isCompression() ? packaging.decompress(file) : file;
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
            case '{' -> JsonSbom.read(text, draft);
            case '<' -> CycloneDxXml.read(text, draft);
            default -> throw Refusal.invalid("this is not an SBOM: it is neither a JSON object nor XML; " + FORMATS);
        }
        return draft.finish();
    }
}
