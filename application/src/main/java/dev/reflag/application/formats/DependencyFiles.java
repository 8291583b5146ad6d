package dev.reflag.application.formats;

import dev.reflag.domain.Allowance;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.sbom.LockFile;
import dev.reflag.domain.sbom.Sbom;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/** Reads a file that is an SBOM or a lock file. */
public record DependencyFiles(SbomReader sboms, LockFileReader lockFiles) {
    private static final int START_BYTES = 8 << 10;

    /**
     * A lock file that includes others comes as a zip of them all, by their paths. One that cannot be read is no error:
     * it comes back {@linkplain Sbom#isUnreadable unreadable}, so that its source becomes unknown.
     *
     * @throws Refusal if the file is neither, or is an SBOM that cannot be read
     */
    public Sbom read(@Nullable String filename, InputStream content) {
        try (InputStream unpacked = new BufferedInputStream(sboms.unpacked(content))) {
            unpacked.mark(START_BYTES);
            byte[] start = unpacked.readNBytes(START_BYTES);
            unpacked.reset();
            Optional<String> format =
                    Optional.ofNullable(filename).filter(lockFiles::isLockFile).or(() -> lockFiles.usualName(start));
            if (format.isEmpty()) {
                return sboms.read(unpacked);
            }
            return Sbom.of(Objects.requireNonNullElse(filename, format.get()), lockFile(format.get(), unpacked));
        } catch (IOException e) {
            throw Refusal.invalid("the file is cut off or corrupt: "
                    + Objects.requireNonNullElse(e.getMessage(), "it ends too early"));
        }
    }

    private LockFile lockFile(String path, InputStream content) throws IOException {
        try {
            byte[] bytes = limited().meter(content).readAllBytes();
            Map<String, byte[]> members = members(bytes);
            return lockFiles.read(
                    path, members.getOrDefault(path, bytes), other -> Optional.ofNullable(members.get(other)));
        } catch (Refusal unreadable) {
            return new LockFile(List.of(), unreadable.getMessage(), List.of());
        }
    }

    /** None unless it is a zip. */
    private static Map<String, byte[]> members(byte[] file) throws IOException {
        Map<String, byte[]> members = new HashMap<>();
        Allowance together = limited();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(file), StandardCharsets.ISO_8859_1)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                members.put(entry.getName(), together.meter(zip).readAllBytes());
            }
        }
        return members;
    }

    private static Allowance limited() {
        return new Allowance(LockFileReader.MAX_BYTES, "the lock file");
    }

    public boolean isWorkflow(String path) {
        return lockFiles.isWorkflow(path);
    }
}
