package dev.reflag.application.history;

import dev.reflag.application.formats.LockFileReader;
import dev.reflag.application.inventory.SourceNames;
import dev.reflag.domain.history.Scan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds, without reading any, which lock files have to be followed along which lines. */
final class ChangedFiles {
    /** What a requirements file may include. */
    private static final Pattern INCLUDABLE = Pattern.compile("(?s).*\\.(?:txt|in|pip)");

    private final Repository repository;
    private final LockFileReader reader;
    private final Map<String, List<Job>> byPath = new TreeMap<>();
    private final Set<String> blobs = new HashSet<>();
    private final Map<String, Set<String>> revisions = new HashMap<>();

    ChangedFiles(Repository repository, LockFileReader reader) {
        this.repository = repository;
        this.reader = reader;
    }

    /** @param changes the positions in the line at which each path changes */
    record Job(Line line, Map<String, NavigableSet<Integer>> changes) {}

    /**
     * The jobs of each path, in the order of the lines.
     *
     * @param readUpTo for each living branch, the commit at which the store has its files, if the repository has that
     */
    Map<String, List<Job>> find(List<Line> lines, Map<String, String> readUpTo, List<Scan.Source> stored) {
        List<Repository.Step> steps = new ArrayList<>();
        for (Line line : lines) {
            steps.addAll(line.steps());
            steps.addAll(comparisons(line, readUpTo.get(line.ref())));
        }
        Iterator<List<Repository.Difference>> differences =
                repository.differences(steps, path -> isWatched(reader, path)).iterator();
        Map<String, List<Scan.Source>> byRef = stored.stream().collect(Collectors.groupingBy(Scan.Source::ref));
        for (Line line : lines) {
            Map<String, NavigableSet<Integer>> changes = new HashMap<>();
            for (int position = 0; position < line.commits().size(); position++) {
                List<Repository.Difference> changed = differences.next();
                changed.forEach(this::noteRevision);
                for (String path : noted(changed)) {
                    changes.computeIfAbsent(path, first -> new TreeSet<>()).add(position);
                }
            }
            Set<String> paths = new HashSet<>(changes.keySet());
            paths.addAll(noted(differences.next()));
            if (line.ending() == null) {
                paths.addAll(outOfDate(
                        differences.next(),
                        paths,
                        readUpTo.get(line.ref()),
                        byRef.getOrDefault(line.ref(), List.of())));
            }
            paths.stream()
                    .filter(reader::isLockFile)
                    .forEach(path -> byPath.computeIfAbsent(path, first -> new ArrayList<>())
                            .add(new Job(line, changes)));
        }
        repository.prefetch(blobs);
        return byPath;
    }

    /** Whether a change of that file is noticed. */
    static boolean isWatched(LockFileReader reader, String path) {
        return reader.isLockFile(path) || INCLUDABLE.matcher(path).matches();
    }

    /** The blobs that the lines bring to that path, in their order. */
    Set<String> revisionsOf(String path) {
        return revisions.getOrDefault(path, Set.of());
    }

    private void noteRevision(Repository.Difference file) {
        if (file.newBlob() != null && reader.isLockFile(file.path())) {
            revisions
                    .computeIfAbsent(file.path(), first -> new LinkedHashSet<>())
                    .add(file.newBlob());
        }
    }

    /** An ended line with the one beside it; a living one with what is stored, and with nothing, which lists its files. */
    private static List<Repository.Step> comparisons(Line line, @Nullable String readUpTo) {
        String tip = line.tip().id();
        Line.Ending ending = line.ending();
        if (ending != null) {
            return List.of(new Repository.Step(
                    ending.beside() == null ? null : ending.beside().id(), tip));
        }
        return List.of(
                new Repository.Step(Objects.requireNonNullElse(readUpTo, tip), tip), new Repository.Step(null, tip));
    }

    /** The tip's files that the store lacks or has at another commit, and those that it has and the tip has lost. */
    private Set<String> outOfDate(
            List<Repository.Difference> files,
            Set<String> changed,
            @Nullable String readUpTo,
            List<Scan.Source> stored) {
        Set<String> upToDate = stored.stream()
                .filter(source -> source.scanned() && readUpTo != null && readUpTo.equals(source.commit()))
                .map(Scan.Source::source)
                .collect(Collectors.toSet());
        boolean includeChanged = changed.stream().anyMatch(INCLUDABLE.asMatchPredicate());
        Set<String> paths = new HashSet<>(noted(files.stream()
                .filter(file -> !upToDate.contains(SourceNames.storable(file.path()))
                        || reader.overriddenBy(file.path())
                                .filter(changed::contains)
                                .isPresent()
                        || (includeChanged && INCLUDABLE.matcher(file.path()).matches()))
                .toList()));
        stored.stream()
                .filter(Scan.Source::scanned)
                .map(Scan.Source::source)
                .filter(source -> !upToDate.contains(source))
                .forEach(paths::add);
        return paths;
    }

    private List<String> noted(List<Repository.Difference> differences) {
        differences.stream()
                .filter(file -> reader.isLockFile(file.path()))
                .flatMap(file -> Stream.of(file.oldBlob(), file.newBlob()))
                .filter(Objects::nonNull)
                .forEach(blobs::add);
        return differences.stream().map(Repository.Difference::path).toList();
    }
}
