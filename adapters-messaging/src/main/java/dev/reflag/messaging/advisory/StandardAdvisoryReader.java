package dev.reflag.messaging.advisory;

import dev.reflag.application.formats.AdvisoryReader;
import dev.reflag.application.formats.AdvisorySource;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * Reads OSV, GitHub and GitLab advisories: one record, an array, NDJSON, a zip or tar archive or a folder, each plain or
 * compressed with gzip or Zstandard. Safe for use by many threads.
 *
 * <p>OSV and GitHub records come in the order of the input. GitLab's follow them, since one may span lines that lie far apart.
 */
public final class StandardAdvisoryReader implements AdvisoryReader {
    @Override
    public AdvisorySource open(Path fileOrFolder) {
        return source(unpacker -> unpacker.readPath(fileOrFolder));
    }

    @Override
    public AdvisorySource open(byte[] content) {
        return source(unpacker -> unpacker.readBytes(content));
    }

    /** The first pass only counts GitLab's lines, so that the second can let go of each advisory at its last one. */
    private static AdvisorySource source(Consumer<Unpacker> input) {
        return (records, rejections) -> {
            GitLabDates dates = new GitLabDates();
            GitLabAssembly gitLab = new GitLabAssembly(dates);
            input.accept(new Unpacker(new RecordSink(
                    records, rejections, (file, line) -> gitLab.count(line), gitLab::reject, dates::checkpoint)));
            if (gitLab.hasLines()) {
                input.accept(new Unpacker(new RecordSink(
                        handedOver -> {},
                        reported -> {},
                        (file, line) -> gitLab.add(file, line, records),
                        (file, noted) -> {},
                        (file, noted) -> {})));
            }
            gitLab.finish(rejections);
        };
    }
}
