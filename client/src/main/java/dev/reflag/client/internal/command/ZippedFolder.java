package dev.reflag.client.internal.command;

import dev.reflag.client.internal.Failure;
import dev.reflag.client.internal.http.Body;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A folder's files in the order of their paths, zipped while they are sent. Git's own folder is left out. */
final class ZippedFolder implements Body {
    private final Path folder;
    private final List<String> names;

    private ZippedFolder(Path folder, List<String> names) {
        this.folder = folder;
        this.names = names;
    }

    static ZippedFolder of(Path folder) throws IOException {
        List<String> names = new ArrayList<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                return directory.endsWith(".git") ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile()) {
                    names.add(folder.relativize(file).toString().replace(File.separatorChar, '/'));
                }
                return FileVisitResult.CONTINUE;
            }
        });
        if (names.isEmpty()) {
            throw new Failure("the folder " + folder + " holds no files");
        }
        Collections.sort(names);
        return new ZippedFolder(folder, names);
    }

    /** The zip is finished only after its last file: ending it on a failure would pass part of the folder off as all. */
    @Override
    public void writeTo(OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(out, 1 << 16));
        zip.setLevel(Deflater.BEST_SPEED);
        for (String name : names) {
            zip.putNextEntry(new ZipEntry(name));
            try (InputStream content = open(folder.resolve(name))) {
                content.transferTo(zip);
            }
        }
        zip.finish();
        zip.flush();
    }

    private static InputStream open(Path file) {
        try {
            return Files.newInputStream(file);
        } catch (IOException e) {
            throw new Failure("cannot read " + file, e);
        }
    }
}
