package dev.reflag.git;

import dev.reflag.domain.Refusal;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;

/** Reads objects one after another from one {@code git cat-file}. One that is missing is an error, never an absent file. */
final class ObjectReader implements AutoCloseable {
    private static final int MAX_TREE_BYTES = 256 << 20;
    private static final int MAX_LINK_BYTES = 4_096;
    private static final String LINK_MODE = "120000";
    private static final String FOLDER_MODE = "40000";

    private final Git git;
    private final Git.Running running;
    private final InputStream answers;

    /** The folders of the commit that was last asked about, by path. */
    private final Map<String, Map<String, Entry>> folders = new HashMap<>();

    private String commit = "";

    ObjectReader(Git git) {
        this.git = git;
        this.running = git.start("cat-file", "--batch");
        this.answers = new BufferedInputStream(running.process().getInputStream(), 1 << 16);
    }

    private record Entry(String mode, String id) {}

    /** Not a folder or a submodule. */
    static boolean isFileOrLink(String mode) {
        return mode.startsWith("100") || mode.startsWith(LINK_MODE);
    }

    /** Empty if it is larger than the limit. */
    Optional<byte[]> content(String name, int limit) {
        try {
            OutputStream questions = running.process().getOutputStream();
            questions.write((name + "\n").getBytes(StandardCharsets.UTF_8));
            questions.flush();
            String[] header =
                    Fields.next(answers, '\n').orElseThrow(EOFException::new).split(" ", -1);
            if (header.length != 3) {
                throw Refusal.invalid(git.name() + " lacks the object " + name + "; fetch it, or scan a full clone");
            }
            long size = Long.parseLong(header[2]);
            byte[] content = new byte[size > limit ? 0 : (int) size];
            // A line break follows, so content that is cut off fails here.
            answers.skipNBytes(size - answers.readNBytes(content, 0, content.length) + 1);
            return size > limit ? Optional.empty() : Optional.of(content);
        } catch (IOException e) {
            throw git.failure(running);
        }
    }

    /** It walks the trees itself: asked for a path, git would answer "missing" for a blob that a partial clone cannot fetch. */
    Optional<String> blobAt(String wantedCommit, String path) {
        return entryAt(wantedCommit, path)
                .filter(entry -> entry.mode().startsWith("100"))
                .map(Entry::id);
    }

    Optional<String> linkAt(String wantedCommit, String path) {
        return entryAt(wantedCommit, path)
                .filter(entry -> entry.mode().equals(LINK_MODE))
                .map(entry ->
                        new String(content(entry.id(), MAX_LINK_BYTES).orElse(new byte[0]), StandardCharsets.UTF_8));
    }

    private Optional<Entry> entryAt(String wantedCommit, String path) {
        if (!wantedCommit.equals(commit)) {
            commit = wantedCommit;
            folders.clear();
        }
        return entry(path);
    }

    @Override
    public void close() {
        running.process().destroy();
    }

    private Optional<Entry> entry(String path) {
        int slash = path.lastIndexOf('/');
        String folder = path.substring(0, Math.max(0, slash));
        Map<String, Entry> entries = folders.get(folder);
        if (entries == null) {
            entries = folder.isEmpty()
                    ? tree(commit + "^{tree}")
                    : entry(folder)
                            .filter(entry -> entry.mode().endsWith(FOLDER_MODE))
                            .map(entry -> tree(entry.id()))
                            .orElse(Map.of());
            folders.put(folder, entries);
        }
        return Optional.ofNullable(entries.get(path.substring(slash + 1)));
    }

    private Map<String, Entry> tree(String name) {
        InputStream tree = new ByteArrayInputStream(content(name, MAX_TREE_BYTES)
                .orElseThrow(() -> Refusal.tooLarge("the folder " + name + " is too large to read")));
        Map<String, Entry> entries = new HashMap<>();
        try {
            for (Optional<String> mode = Fields.next(tree, ' '); mode.isPresent(); mode = Fields.next(tree, ' ')) {
                entries.put(
                        Fields.next(tree, 0).orElseThrow(EOFException::new),
                        new Entry(mode.get(), HexFormat.of().formatHex(tree.readNBytes(commit.length() / 2))));
            }
        } catch (IOException e) {
            throw Refusal.invalid("the folder " + name + " in " + git.name() + " is damaged");
        }
        return entries;
    }
}
