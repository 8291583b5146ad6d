package dev.reflag.client.internal.inventory;

import dev.reflag.application.formats.LockFileReader;
import dev.reflag.client.internal.Failure;
import dev.reflag.domain.Refusal;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * A requirements file and the files that it includes, which the service cannot fetch.
 *
 * @param members by the paths that the service is told
 * @param included where the others lie
 */
record Includes(Map<String, byte[]> members, List<Path> included) {
    /**
     * Empty if it includes none.
     *
     * @param name its path as the service is told it
     */
    static Optional<Includes> of(Path file, String name) {
        Path folder = Objects.requireNonNull(file.getParent());
        Path namedFolder = Objects.requireNonNullElse(Path.of(name).getParent(), Path.of(""));
        Map<String, byte[]> members = new LinkedHashMap<>();
        List<Path> included = new ArrayList<>();
        try {
            byte[] content = read(file).orElseThrow(() -> Refusal.tooLarge(name));
            members.put(name, content);
            LockFolder.READER.read(name, content, other -> {
                Path path =
                        folder.resolve(namedFolder.relativize(Path.of(other))).normalize();
                included.add(path);
                Optional<byte[]> found = read(path);
                found.ifPresent(bytes -> members.put(other, bytes));
                return found;
            });
        } catch (Refusal unreadable) {
            // The service finds the same fault, and makes the source unknown.
        }
        return members.size() < 2 ? Optional.empty() : Optional.of(new Includes(members, included));
    }

    void zipTo(OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out);
        for (Map.Entry<String, byte[]> member : members.entrySet()) {
            zip.putNextEntry(new ZipEntry(member.getKey()));
            zip.write(member.getValue());
        }
        zip.finish();
    }

    /** A link, in any part of the path, could lead out of the checkout, to a file that is not the project's to send. */
    private static Optional<byte[]> read(Path file) {
        try {
            return Files.isRegularFile(file)
                            && file.toRealPath().equals(file)
                            && Files.size(file) <= LockFileReader.MAX_BYTES
                    ? Optional.of(Files.readAllBytes(file))
                    : Optional.empty();
        } catch (IOException e) {
            throw new Failure("cannot read " + file, e);
        }
    }
}
