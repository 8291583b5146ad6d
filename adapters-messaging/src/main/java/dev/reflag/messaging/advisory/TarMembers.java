package dev.reflag.messaging.advisory;

import dev.reflag.domain.Allowance;
import dev.reflag.messaging.internal.Excerpt;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Walks a tar stream, and tells its proper end from a cut between two members, which the library does not. */
final class TarMembers extends TarArchiveInputStream {
    private final Allowance oneStep;
    private boolean ended;

    private TarMembers(InputStream source, Allowance oneStep) {
        super(new BufferedInputStream(oneStep.meter(source), 1 << 16));
        this.oneStep = oneStep;
    }

    static void read(InputStream source, MemberVisitor visitor) throws IOException {
        // The library keeps long names and extended headers in memory, however long they are.
        try (TarMembers tar =
                new TarMembers(source, new Allowance(Allowance.MEGABYTE, "a header in the tar archive"))) {
            for (TarArchiveEntry entry = tar.nextMember(); entry != null; entry = tar.nextMember()) {
                if (!entry.isCheckSumOK() || entry.isSparse()) {
                    throw new IOException(
                            "the header of " + Excerpt.quoted(entry.getName()) + " is damaged or of a sparse file");
                }
                tar.oneStep.refund(entry.getSize());
                if (!entry.isDirectory() && !entry.isLink() && !entry.isSymbolicLink()) {
                    visitor.visit(entry.getName(), tar);
                    IOUtils.consume(tar);
                }
            }
            if (!tar.ended) {
                throw new IOException("the tar archive has no end mark");
            }
        }
    }

    @Override
    protected boolean isEOFRecord(byte @Nullable [] record) {
        boolean end = super.isEOFRecord(record);
        ended |= end && record != null;
        return end;
    }

    private @Nullable TarArchiveEntry nextMember() throws IOException {
        oneStep.renew();
        try {
            return getNextEntry();
        } catch (IllegalArgumentException | IndexOutOfBoundsException | ArithmeticException damaged) {
            throw new IOException("a header in the tar archive is damaged", damaged);
        }
    }
}
