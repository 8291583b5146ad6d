package dev.reflag.messaging.advisory;

import dev.reflag.application.formats.AdvisorySource.Rejected;
import dev.reflag.application.memory.TempFolder;
import dev.reflag.domain.Allowance;
import dev.reflag.domain.Refusal;
import dev.reflag.messaging.internal.Encoding;
import dev.reflag.messaging.internal.Excerpt;
import dev.reflag.messaging.internal.Packaging;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.input.CloseShieldInputStream;

/** Walks one input through folders, archives and compression down to its JSON documents. */
final class Unpacker {
    private static final int MAX_NESTING = 4;
    private static final long MAX_ARCHIVE_BYTES = 4_096 * Allowance.MEGABYTE;
    private static final long MAX_UNPACKED_BYTES = 16_384 * Allowance.MEGABYTE;

    /** The name of the input itself, as opposed to a member of it. */
    private static final String TOP = "";

    private final RecordSink sink;
    private final Allowance unpacked = new Allowance(MAX_UNPACKED_BYTES, "the unpacked archive");

    /** Most members fit in here whole, which tells how much room their text needs. */
    private final byte[] head = new byte[1 << 16];

    private boolean found;

    Unpacker(RecordSink sink) {
        this.sink = sink;
    }

    void readBytes(byte[] content) {
        run(() -> readStream(TOP, new ByteArrayInputStream(content), 0));
    }

    void readPath(Path path) {
        if (!Files.exists(path)) {
            throw Refusal.invalid("there is no file or folder " + Excerpt.quoted(path.toString()));
        }
        run(() -> {
            if (Files.isDirectory(path)) {
                readFolder(path);
            } else {
                readFile(TOP, path);
            }
        });
    }

    private void run(IORunnable reading) {
        try {
            reading.run();
        } catch (IOException failure) {
            throw Refusal.invalid("the advisories are cut off or corrupt: " + Excerpt.causeOf(failure));
        }
        if (!found) {
            throw Refusal.invalid("no file in this archive or folder holds advisories; " + RecordStream.FORMATS);
        }
    }

    private void readFolder(Path folder) throws IOException {
        List<String> names;
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            names = files.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString())
                    .filter(name -> !isHidden(name))
                    .sorted()
                    .toList();
        } catch (UncheckedIOException failure) {
            throw Refusal.invalid("the folder cannot be read: " + Excerpt.causeOf(failure));
        }
        for (String name : names) {
            try {
                readFile(name, folder.resolve(name));
            } catch (IOException failure) {
                throw new IOException(name + ": " + Excerpt.causeOf(failure), failure);
            }
        }
    }

    private void readFile(String name, Path file) throws IOException {
        if (Files.size(file) > MAX_ARCHIVE_BYTES) {
            throw Refusal.tooLarge(
                    "the file is larger than the limit of " + MAX_ARCHIVE_BYTES / Allowance.MEGABYTE + " MB");
        }
        try (InputStream content = new BufferedInputStream(Files.newInputStream(file), Packaging.SIGNATURE_LENGTH)) {
            if (Packaging.of(content) == Packaging.ZIP) {
                readZip(name, file, 1);
            } else {
                readStream(name, content, 0);
            }
        }
    }

    private void readStream(String name, InputStream content, int depth) throws IOException {
        int length = content.readNBytes(head, 0, head.length);
        Packaging packaging = Packaging.of(head, length);

        if (packaging != Packaging.NONE && depth == MAX_NESTING) {
            throw Refusal.invalid("archives and compression nest deeper than the limit of " + MAX_NESTING + " layers");
        }
        InputStream whole = new SequenceInputStream(
                new ByteArrayInputStream(Arrays.copyOf(head, length)), CloseShieldInputStream.wrap(content));
        switch (packaging) {
            case NONE -> readText(name, whole, length);
            case GZIP, ZSTANDARD -> {
                try (InputStream decompressed = packaging.decompress(whole)) {
                    InputStream metered = unpacked.meter(decompressed);
                    readStream(name, metered, depth + 1);
                    // The checksum comes last.
                    metered.transferTo(OutputStream.nullOutputStream());
                }
            }
            case TAR -> TarMembers.read(whole, (member, bytes) -> readMember(name, member, bytes, depth + 1));
            case ZIP -> readSpooledZip(name, whole, depth + 1);
        }
    }

    /** A zip's table of contents is at its end. */
    private void readSpooledZip(String name, InputStream content, int depth) throws IOException {
        try (TempFolder folder = new TempFolder()) {
            Path file = folder.file("advisories.zip");
            try (OutputStream copy = Files.newOutputStream(file)) {
                new Allowance(MAX_ARCHIVE_BYTES, "the zip archive")
                        .meter(content)
                        .transferTo(copy);
            }
            readZip(name, file, depth);
        }
    }

    private void readZip(String name, Path file, int depth) throws IOException {
        int members = ZipMembers.read(file, unpacked, (member, bytes) -> readMember(name, member, bytes, depth));
        // A feed has such an archive for an ecosystem without advisories.
        found |= members == 0;
    }

    private void readMember(String archive, String member, InputStream content, int depth) throws IOException {
        if (!isHidden(member)) {
            readStream(archive.equals(TOP) ? member : archive + "/" + member, content, depth);
        }
    }

    private void readText(String name, InputStream content, int expectedLength) throws IOException {
        try {
            readRecords(name, Encoding.reader(content), expectedLength);
        } catch (CharConversionException notText) {
            // An archive may hold icons and other files beside its advisories.
            if (name.equals(TOP) || isNamedJson(name)) {
                throw notText;
            }
        }
    }

    private void readRecords(String name, Reader text, int expectedLength) throws IOException {
        RecordStream records = new RecordStream(name, new RecordWindow(text, expectedLength), sink);
        RecordStream.Fault fault = records.read();
        found |= records.foundAdvisories();
        if (fault == null) {
            return;
        }
        Rejected rejected = RecordSink.rejection(name, fault.reason(), records.lost());
        if (name.equals(TOP)) {
            // The feed, which reads one record at a time, needs to know which packages the lost one named.
            sink.rejections().accept(rejected);
            throw new Refusal(fault.tooLarge() ? Refusal.Reason.TOO_LARGE : Refusal.Reason.INVALID, fault.reason());
        }
        if (records.foundAdvisories() || (fault.malformed() && isNamedJson(name))) {
            found = true;
            sink.rejections().accept(rejected);
        }
    }

    private static boolean isNamedJson(String name) {
        String plain = name.toLowerCase(Locale.ROOT).replaceFirst("\\.(gz|zst)$", "");
        return plain.endsWith("json") || plain.endsWith(".jsonl");
    }

    /** Git's own files, and the {@code ._name} twin that macOS packs beside each file. */
    private static boolean isHidden(String name) {
        String path = "/" + name.replace('\\', '/');
        return path.contains("/.git/") || path.contains("/._");
    }
}
