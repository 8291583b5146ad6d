package dev.reflag.application.formats;

import java.nio.file.Path;

/** Reads advisories: one record, an array, NDJSON, an archive or a folder of these. */
public interface AdvisoryReader {
    /** The file or folder is read when the source is, and has to stay in place until then. */
    AdvisorySource open(Path fileOrFolder);

    AdvisorySource open(byte[] content);
}
