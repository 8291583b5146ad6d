package dev.reflag.application.history;

import dev.reflag.application.formats.LockFileReader;
import dev.reflag.application.work.Threads;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.sbom.LockFile;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;

/** Parses a file's next few revisions on other threads, since parsing is nearly all of a scan's work. */
final class ReadAhead {
    private static final Executor PARSERS = Threads.onDemand("lock-file");
    private static final int WINDOW = Math.min(Runtime.getRuntime().availableProcessors() + 1, 4);

    /** Larger files are parsed one at a time, so that they fit in the heap. */
    private static final int MAX_BYTES = 3 << 20;

    private final Repository repository;
    private final LockFileReader reader;
    private final String path;
    private final List<String> blobs;
    private final Map<String, Integer> awaited = new HashMap<>();
    private final Map<Integer, CompletableFuture<Optional<LockFile>>> started = new HashMap<>();

    /** @param expected the blobs, in the order in which they will probably be asked for */
    ReadAhead(Repository repository, LockFileReader reader, String path, Collection<String> expected) {
        this.repository = repository;
        this.reader = reader;
        this.path = path;
        this.blobs = List.copyOf(expected);
        blobs.forEach(blob -> awaited.put(blob, awaited.size()));
    }

    /** Empty if the caller has to parse it: it was not expected, is large or unreadable, or takes in other files. */
    Optional<LockFile> take(String blob) {
        Integer index = awaited.get(blob);
        if (index == null) {
            return Optional.empty();
        }
        started.keySet().removeIf(other -> other < index || other >= index + WINDOW);
        for (int next = index; next < Math.min(index + WINDOW, blobs.size()); next++) {
            if (awaited.containsKey(blobs.get(next))) {
                started.computeIfAbsent(next, this::start);
            }
        }
        awaited.remove(blob);
        return Optional.ofNullable(started.remove(index)).flatMap(CompletableFuture::join);
    }

    /** Only the calling thread may use the repository. */
    private CompletableFuture<Optional<LockFile>> start(int index) {
        Optional<byte[]> content = repository.content(blobs.get(index), MAX_BYTES);
        return CompletableFuture.supplyAsync(() -> content.flatMap(this::parse), PARSERS);
    }

    private Optional<LockFile> parse(byte[] content) {
        AtomicBoolean includes = new AtomicBoolean();
        try {
            LockFile file = reader.read(path, content, other -> {
                includes.set(true);
                return Optional.empty();
            });
            return includes.get() ? Optional.empty() : Optional.of(file);
        } catch (Refusal unreadable) {
            return Optional.empty();
        }
    }
}
