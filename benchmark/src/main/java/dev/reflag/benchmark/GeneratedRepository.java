package dev.reflag.benchmark;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * A bare, packed repository in which every second commit changes the lock file, and the others a source file.
 *
 * @param updates how often a package's version gave way to another
 * @param bytes of the last lock file
 */
record GeneratedRepository(Path folder, LockedPackages.Format format, int commits, long updates, int bytes) {
    static GeneratedRepository create(Path folder, LockedPackages.Format format, int commits)
            throws IOException, InterruptedException {
        if (Files.exists(folder)) {
            PathUtils.deleteDirectory(folder);
        }
        finish(git(Files.createDirectories(folder), "init", "--quiet", "--bare", "--initial-branch=main")
                .start());
        Process importer = git(folder, "fast-import", "--quiet").start();
        LockedPackages packages = new LockedPackages(format, 1);
        long updates = 0;
        int bytes = 0;
        try (OutputStream stream = new BufferedOutputStream(importer.getOutputStream())) {
            // All of them first, since git then stores each as its difference from the one before.
            for (int commit = 0; commit < commits; commit += 2) {
                updates += commit == 0 ? 0 : packages.update();
                String text = packages.lockFile();
                bytes = text.length();
                write(stream, "blob\nmark :" + (commit + 1) + "\ndata " + bytes + "\n");
                write(stream, text);
            }
            for (int commit = 0; commit < commits; commit++) {
                write(
                        stream,
                        "commit refs/heads/main\ncommitter B <b@example.com> %s +0000\ndata 0\nM 100644 %s\n"
                                .formatted(
                                        1_500_000_000L + 3_600L * commit,
                                        commit % 2 == 0
                                                ? ":" + (commit + 1) + " " + format.file
                                                : "inline src/" + commit % 50 + ".js\ndata <<END\n" + commit
                                                        + "\nEND"));
            }
        }
        finish(importer);
        return new GeneratedRepository(folder, format, commits, updates, bytes);
    }

    int revisions() {
        return (commits + 1) / 2;
    }

    /** Has git find the lock file's revisions and read them. Their content goes nowhere, which costs git the least. */
    void readWithGit() throws IOException, InterruptedException {
        Process log = git(folder, "log", "--format=", "--raw", "--no-abbrev", "--", format.file)
                .start();
        List<String> blobs = log.inputReader(StandardCharsets.UTF_8)
                .lines()
                .filter(line -> line.startsWith(":"))
                .map(line -> line.split(" ", 5)[3])
                .toList();
        finish(log);
        Rig.check("the revisions that git found", blobs.size(), revisions());
        Process reader = git(folder, "cat-file", "--batch", "--buffer")
                .redirectOutput(Redirect.DISCARD)
                .start();
        try (OutputStream questions = reader.getOutputStream()) {
            write(questions, String.join("\n", blobs) + "\n");
        }
        finish(reader);
    }

    private static ProcessBuilder git(Path folder, String... arguments) {
        return new ProcessBuilder(
                        Stream.concat(Stream.of("git"), Stream.of(arguments)).toList())
                .directory(folder.toFile())
                .redirectError(Redirect.INHERIT);
    }

    private static void finish(Process process) throws InterruptedException {
        Rig.check("git's exit code", process.waitFor(), 0);
    }

    private static void write(OutputStream stream, String text) throws IOException {
        stream.write(text.getBytes(StandardCharsets.UTF_8));
    }
}
