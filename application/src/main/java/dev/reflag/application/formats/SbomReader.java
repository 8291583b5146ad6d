package dev.reflag.application.formats;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.sbom.Sbom;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Reads an SBOM in any supported format and encoding. */
public interface SbomReader {
    /**
     * Reads the stream to its end and leaves it open.
     *
     * @throws Refusal if the content is no SBOM, is cut off or is past a limit
     */
    Sbom read(InputStream content);

    /** The content without its compression. Closing the result leaves the stream open. */
    default InputStream unpacked(InputStream content) throws IOException {
        return content;
    }

    /** How many bytes a file has once it is unpacked. It may stop counting past {@code enough}. */
    default long unpackedSize(InputStream content, long enough) throws IOException {
        return content.transferTo(OutputStream.nullOutputStream());
    }
}
