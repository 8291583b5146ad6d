package dev.reflag.client.internal.advisories;

import dev.reflag.client.internal.command.Input;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** One file of GitLab's offline export. Only its path dates it, so it is sent in a zip that keeps the path. */
final class ExportPart {
    private ExportPart() {}

    /** Any other input comes back as it is. */
    static Input withItsDate(Input input) {
        Path file = Path.of(input.name()).toAbsolutePath().normalize();
        Path folder = file.getParent();
        if (folder == null
                || !Files.isRegularFile(file)
                || !(folder.endsWith("deltas") || folder.endsWith("full_dataset"))) {
            return input;
        }
        List<Path> parts = Stream.of(file, folder.resolve("checkpoint.json"))
                .distinct()
                .filter(Files::isRegularFile)
                .toList();
        return new Input(input.name(), out -> {
            ZipOutputStream zip = new ZipOutputStream(out);
            for (Path part : parts) {
                zip.putNextEntry(new ZipEntry(folder.getFileName() + "/" + part.getFileName()));
                Files.copy(part, zip);
            }
            zip.finish();
            zip.flush();
        });
    }
}
