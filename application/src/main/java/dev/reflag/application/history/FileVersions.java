package dev.reflag.application.history;

import dev.reflag.application.formats.LockFileReader;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.LockFile;
import dev.reflag.domain.sbom.Provenance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one lock file held at any commit. Each of its blobs is parsed once, and kept as an array of numbers, so that
 * thousands of revisions fit in memory and two are compared quickly.
 */
final class FileVersions {
    private static final int MOST_ENTRIES = 300_000;
    private static final long MOST_NUMBERS_KEPT = 16_000_000;

    private final Repository repository;
    private final LockFileReader reader;
    private final String path;
    private final ReadAhead ahead;
    private final IntConsumer progress;
    private final Map<Key, Integer> numbers = new HashMap<>();
    private final Map<PackageVersion, Integer> releases = new HashMap<>();
    private final List<Entry> entries = new ArrayList<>();
    private final Map<String, State> byBlob = new LinkedHashMap<>(16, 0.75f, true);
    private long numbersKept;
    private int parsed;
    private @Nullable Parsed latest;

    /**
     * @param expected the blobs, in the order in which they will probably be needed
     * @param progress hears how many revisions have been parsed
     */
    FileVersions(
            Repository repository,
            LockFileReader reader,
            String path,
            Collection<String> expected,
            IntConsumer progress) {
        this.progress = progress;
        this.repository = repository;
        this.reader = reader.forRevisions();
        this.path = path;
        this.ahead = new ReadAhead(repository, this.reader, path, expected);
    }

    /** A dependency as the first revision that had it spells it. */
    record Entry(int release, Dependency dependency) {}

    private record Key(PackageId id, String version, Provenance provenance) {}

    private record Parsed(State state, LockFile file) {}

    /** One revision. */
    static final class State {
        static final State ABSENT = new State(new int[0], true, null, Map.of());

        /** One for each release, in the order of the releases' numbers. */
        private final int[] entries;

        private final boolean readable;
        private final @Nullable String gap;
        private final Map<String, Optional<String>> included;

        private State(int[] entries, boolean readable, @Nullable String gap, Map<String, Optional<String>> included) {
            this.entries = entries;
            this.readable = readable;
            this.gap = gap;
            this.included = included;
        }

        boolean isReadable() {
            return readable;
        }

        /** Why it cannot be read, or not in full. */
        Optional<String> gap() {
            return Optional.ofNullable(gap);
        }

        /** The paths of the files that it takes in. */
        Set<String> included() {
            return included.keySet();
        }
    }

    /** Hears of what differs between two revisions. */
    interface Differences {
        void removed(Entry entry);

        void added(Entry entry);

        /** The release stays, and is needed for something else or comes from elsewhere. */
        void altered(Entry before);
    }

    State at(String commit) {
        Optional<String> blob = blobAt(commit);
        if (blob.isEmpty()) {
            return State.ABSENT;
        }
        State known = byBlob.get(blob.get());
        boolean holds = known != null
                && known.included.entrySet().stream()
                        .allMatch(
                                file -> repository.blobAt(commit, file.getKey()).equals(file.getValue()));
        return known != null && holds ? known : parse(commit, blob.get()).state();
    }

    /** With the paths and licences of this very revision. */
    Optional<LockFile> wholeAt(String commit) {
        State state = at(commit);
        return blobAt(commit)
                .map(blob -> latest != null && latest.state().equals(state)
                        ? latest.file()
                        : parse(commit, blob).file());
    }

    Stream<Entry> entriesOf(State state) {
        return Arrays.stream(state.entries).mapToObj(entries::get);
    }

    int releaseOf(Dependency dependency) {
        return entries.get(numberOf(dependency)).release();
    }

    void compare(State before, State after, Differences differences) {
        int old = 0;
        int now = 0;
        while (old < before.entries.length || now < after.entries.length) {
            int oldRelease = releaseAt(before, old);
            int newRelease = releaseAt(after, now);
            if (oldRelease < newRelease) {
                differences.removed(entries.get(before.entries[old++]));
            } else if (newRelease < oldRelease) {
                differences.added(entries.get(after.entries[now++]));
            } else if (before.entries[old++] != after.entries[now++]) {
                differences.altered(entries.get(before.entries[old - 1]));
            }
        }
    }

    /** How many revisions have been parsed. */
    int parsed() {
        return parsed;
    }

    private int releaseAt(State state, int index) {
        return index < state.entries.length ? entries.get(state.entries[index]).release() : Integer.MAX_VALUE;
    }

    private Optional<String> blobAt(String commit) {
        boolean overridden = reader.overriddenBy(path)
                .flatMap(other -> repository.blobAt(commit, other))
                .isPresent();
        return overridden ? Optional.empty() : repository.blobAt(commit, path);
    }

    private Parsed parse(String commit, String blob) {
        Parsed result = ahead.take(blob)
                .map(file -> new Parsed(new State(numbered(file.dependencies()), true, file.gap(), Map.of()), file))
                .orElseGet(() -> parseHere(commit, blob));
        progress.accept(++parsed);
        keep(blob, result.state());
        latest = result;
        return result;
    }

    private Parsed parseHere(String commit, String blob) {
        Map<String, Optional<String>> included = new HashMap<>();
        Optional<byte[]> content = repository.content(blob, LockFileReader.MAX_BYTES);
        // A failure of the repository must end the scan, and not pass for a fault of the file.
        List<Refusal> failures = new ArrayList<>();
        LockFileReader.Neighbours neighbours = other -> {
            try {
                return included.computeIfAbsent(other, name -> repository.blobAt(commit, name))
                        .flatMap(id -> repository.content(id, LockFileReader.MAX_BYTES));
            } catch (Refusal failure) {
                failures.add(failure);
                throw failure;
            }
        };
        Parsed result;
        try {
            LockFile file = reader.read(
                    path,
                    content.orElseThrow(() -> Refusal.tooLarge(
                            "it is larger than the limit of " + (LockFileReader.MAX_BYTES >> 20) + " MB")),
                    neighbours);
            result = new Parsed(
                    new State(numbered(file.dependencies()), true, file.gap(), included),
                    withGapIfUnwatched(file, included.keySet()));
        } catch (Refusal unreadable) {
            result = new Parsed(
                    new State(new int[0], false, unreadable.getMessage(), included),
                    new LockFile(List.of(), unreadable.getMessage(), List.of()));
        }
        if (!failures.isEmpty()) {
            throw failures.get(0);
        }
        return result;
    }

    /** What such a file comes to hold later would go unseen. */
    private LockFile withGapIfUnwatched(LockFile file, Set<String> included) {
        return included.stream()
                .filter(other -> file.gap() == null && !ChangedFiles.isWatched(reader, other))
                .sorted()
                .findFirst()
                .map(other -> new LockFile(
                        file.dependencies(),
                        "a scan does not notice changes of " + other
                                + ", which it includes; end that name in .txt or .in",
                        file.warnings()))
                .orElse(file);
    }

    private int[] numbered(List<Dependency> dependencies) {
        long[] byRelease = new long[dependencies.size()];
        for (int i = 0; i < byRelease.length; i++) {
            int number = numberOf(dependencies.get(i));
            byRelease[i] = (long) entries.get(number).release() << Integer.SIZE | number;
        }
        Arrays.sort(byRelease);
        return IntStream.range(0, byRelease.length)
                .filter(i -> i == 0 || byRelease[i] >> Integer.SIZE != byRelease[i - 1] >> Integer.SIZE)
                .map(i -> (int) byRelease[i])
                .toArray();
    }

    private int numberOf(Dependency dependency) {
        return numbers.computeIfAbsent(new Key(dependency.id(), dependency.version(), dependency.provenance()), key -> {
            if (entries.size() == MOST_ENTRIES) {
                throw Refusal.tooLarge(path + " has held more than the limit of " + MOST_ENTRIES + " package versions");
            }
            entries.add(new Entry(
                    releases.computeIfAbsent(dependency.packageVersion(), release -> releases.size()), dependency));
            return entries.size() - 1;
        });
    }

    private void keep(String blob, State state) {
        State replaced = byBlob.put(blob, state);
        numbersKept += state.entries.length - (replaced == null ? 0 : replaced.entries.length);
        Iterator<State> leastUsed = byBlob.values().iterator();
        while (numbersKept > MOST_NUMBERS_KEPT) {
            numbersKept -= leastUsed.next().entries.length;
            leastUsed.remove();
        }
    }
}
