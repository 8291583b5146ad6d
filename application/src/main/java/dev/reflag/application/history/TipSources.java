package dev.reflag.application.history;

import dev.reflag.application.formats.LockFileReader;
import dev.reflag.application.inventory.SourceNames;
import dev.reflag.domain.history.Scan;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The sources that the tips of the living branches call for, to compare with those that are stored. */
final class TipSources {
    private final LockFileReader reader;
    private final Map<String, List<Scan.Source>> stored;
    private final Map<String, Set<String>> files = new HashMap<>();

    TipSources(Repository repository, LockFileReader reader, List<Repository.Branch> living, Scan.Known known) {
        this.reader = reader;
        this.stored = known.sources().stream().collect(Collectors.groupingBy(Scan.Source::ref));
        Iterator<List<Repository.Difference>> listings = repository
                .differences(
                        living.stream()
                                .map(branch -> new Repository.Step(null, branch.commit()))
                                .toList(),
                        path -> reader.isLockFile(path) || reader.isManifest(path))
                .iterator();
        living.forEach(branch -> files.put(
                branch.name(),
                listings.next().stream().map(Repository.Difference::path).collect(Collectors.toSet())));
    }

    /** Somebody may have deleted the ref or one of its sources, or uploaded another commit to it. */
    boolean isStored(Repository.Branch branch) {
        Set<String> paths = filesOf(branch);
        List<Scan.Source> scanned =
                storedOf(branch).filter(Scan.Source::scanned).toList();
        return scanned.stream().allMatch(source -> branch.commit().equals(source.commit()))
                && scanned.stream()
                        .map(Scan.Source::source)
                        .collect(Collectors.toSet())
                        .containsAll(paths.stream()
                                .filter(path -> reader.isLockFile(path)
                                        && reader.overriddenBy(path)
                                                .filter(paths::contains)
                                                .isEmpty())
                                .map(SourceNames::storable)
                                .toList());
    }

    /** A manifest whose packages neither a lock file nor an uploaded SBOM accounts for, while workflows make the ref look read. */
    Optional<String> unlocked(Repository.Branch branch) {
        return storedOf(branch)
                        .anyMatch(source -> !source.scanned()
                                && !reader.isWorkflow(source.source())
                                && !source.source().equals(ScanWriter.UNFINISHED))
                ? Optional.empty()
                : reader.unlockedAmong(filesOf(branch));
    }

    boolean isMarkedUnlocked(Repository.Branch branch) {
        return storedOf(branch).anyMatch(source -> source.source().equals(SourceNames.UNLOCKED));
    }

    private Set<String> filesOf(Repository.Branch branch) {
        return files.getOrDefault(branch.name(), Set.of());
    }

    private Stream<Scan.Source> storedOf(Repository.Branch branch) {
        return stored.getOrDefault(branch.name(), List.of()).stream();
    }
}
