package dev.reflag.client.internal.inventory;

import dev.reflag.application.formats.LockFileReader;
import dev.reflag.client.internal.Failure;
import dev.reflag.client.internal.http.Body;
import dev.reflag.domain.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Packs a requirements file with the files that it includes, which the service cannot fetch. */
final class Includes {
    private Includes() {}

    /**
     * Empty if it includes none.
     *
     * @param name its path as the service is told it
     */
    static Optional<Body> zipOf(Path file, String name) {
        Path folder = Objects.requireNonNull(file.getParent());
        Path namedFolder = Objects.requireNonNullElse(Path.of(name).getParent(), Path.of(""));
        Map<String, byte[]> members = new LinkedHashMap<>();
        try {
            byte[] content = read(file).orElseThrow(() -> Refusal.tooLarge(name));
            members.put(name, content);
            LockFolder.READER.read(name, content, other -> {
                Optional<byte[]> included = read(
                        folder.resolve(namedFolder.relativize(Path.of(other))).normalize());
                included.ifPresent(bytes -> members.put(other, bytes));
                return included;
            });
        } catch (Refusal unreadable) {
            // The service finds the same fault, and makes the source unknown.
        }
        return members.size() < 2
                ? Optional.empty()
                : Optional.of(out -> {
                    ZipOutputStream zip = new ZipOutputStream(out);
                    for (Map.Entry<String, byte[]> member : members.entrySet()) {
                        zip.putNextEntry(new ZipEntry(member.getKey()));
                        zip.write(member.getValue());
                    }
                    zip.finish();
                });
    }

    /** A link could lead out of the checkout, to a file that is not the project's to send. */
    private static Optional<byte[]> read(Path file) {
        try {
            return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) && Files.size(file) <= LockFileReader.MAX_BYTES
                    ? Optional.of(Files.readAllBytes(file))
                    : Optional.empty();
        } catch (IOException e) {
            throw new Failure("cannot read " + file, e);
        }
    }
}
