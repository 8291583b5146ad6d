package dev.reflag.messaging.advisory;

import dev.reflag.domain.Allowance;
import dev.reflag.messaging.internal.Excerpt;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Walks a zip by its table of contents, so that a cut-off archive is refused before any member is read. */
final class ZipMembers {
    private static final long MAX_TABLE_BYTES = 160 * Allowance.MEGABYTE;
    private static final int MIN_TABLE_ENTRY_BYTES = 46;
    private static final int END_SIGNATURE = 0x06054B50;
    private static final int END_LENGTH = 22;
    private static final int END64_SIGNATURE = 0x06064B50;
    private static final int END64_LENGTH = 56;
    private static final int TAIL_LENGTH = 0xFFFF + 1024;

    private ZipMembers() {}

    /** @return the number of members */
    static int read(Path file, Allowance unpacked, MemberVisitor visitor) throws IOException {
        requireSmallTable(file);
        // Latin-1 applies to names that are not marked as UTF-8, and decodes whatever they hold.
        try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            for (Enumeration<? extends ZipEntry> entries = zip.entries(); entries.hasMoreElements(); ) {
                ZipEntry entry = next(entries);
                try (CheckedInputStream checked = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
                    InputStream content = unpacked.meter(checked);
                    visitor.visit(entry.getName(), content);
                    if (content.read() >= 0) {
                        content.transferTo(OutputStream.nullOutputStream());
                    }
                    if (checked.getChecksum().getValue() != entry.getCrc()) {
                        throw new ZipException("the checksum of " + Excerpt.quoted(entry.getName()) + " is wrong");
                    }
                }
            }
            return zip.size();
        }
    }

    private static ZipEntry next(Enumeration<? extends ZipEntry> entries) throws ZipException {
        try {
            return entries.nextElement();
        } catch (IllegalArgumentException undecodable) {
            throw new ZipException("the table of contents is damaged");
        }
    }

    /** The JDK allocates the table by the size and the count that the archive's end records claim. */
    private static void requireSmallTable(Path file) throws IOException {
        byte[] bytes;
        try (RandomAccessFile archive = new RandomAccessFile(file.toFile(), "r")) {
            bytes = new byte[(int) Math.min(archive.length(), TAIL_LENGTH)];
            archive.seek(archive.length() - bytes.length);
            archive.readFully(bytes);
        }
        ByteBuffer tail = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        long claimed = 0;
        for (int at = 0; at + END_LENGTH <= bytes.length; at++) {
            if (tail.getInt(at) == END64_SIGNATURE && at + END64_LENGTH <= bytes.length) {
                long count = tail.getLong(at + 32);
                long size = tail.getLong(at + 40);
                if (count < 0 || size < 0 || count > size / MIN_TABLE_ENTRY_BYTES) {
                    throw new ZipException("the table of contents is damaged");
                }
                claimed = Math.max(claimed, size);
            } else if (tail.getInt(at) == END_SIGNATURE && tail.getInt(at + 12) != -1) {
                claimed = Math.max(claimed, Integer.toUnsignedLong(tail.getInt(at + 12)));
            }
        }
        // A claim beyond the file's own size is damage, which the JDK names before it allocates.
        new Allowance(MAX_TABLE_BYTES, "the zip archive's table of contents")
                .spend(Math.min(claimed, Files.size(file)));
    }
}
