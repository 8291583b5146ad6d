package dev.reflag.application.formats;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.sbom.Sbom;
import java.io.InputStream;

/** Reads an SBOM in any supported format and encoding. */
public interface SbomReader {
    /**
     * Reads the stream to its end and leaves it open.
     *
     * @throws Refusal if the content is no SBOM, is cut off or is past a limit
     */
    Sbom read(InputStream content);
}
