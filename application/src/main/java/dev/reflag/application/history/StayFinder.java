package dev.reflag.application.history;

import dev.reflag.application.history.Repository.Commit;
import dev.reflag.domain.history.Scan;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.LockFile;
import dev.reflag.domain.upload.Moment;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows one lock file along one line, and notes when each version came and went. */
final class StayFinder implements FileVersions.Differences {
    private final FileVersions versions;
    private final Line line;

    /** By release. One that is held and is not here came from the base. */
    private final Map<Integer, Arrival> arrivals = new HashMap<>();

    /** By release, for those that production has needed at some time of their stay. */
    private final Map<Integer, Dependency> shipped = new HashMap<>();

    private final List<Ended> ended = new ArrayList<>();
    private final List<Scan.Gap> gaps = new ArrayList<>();
    private FileVersions.State held = FileVersions.State.ABSENT;
    private int position = -1;

    StayFinder(FileVersions versions, Line line) {
        this.versions = versions;
        this.line = line;
    }

    /** @param own false if it came by a merge, or was there where the history is cut off */
    private record Arrival(Moment moment, boolean own) {}

    private record Ended(FileVersions.Entry entry, @Nullable Arrival arrival, Moment last, Moment removed) {}

    /**
     * @param changes the positions in the line at which each path changes
     * @param watched the file's path, and that of one which overrides it
     */
    void follow(CommitGraph graph, Map<String, NavigableSet<Integer>> changes, List<String> watched) {
        FileVersions.State state = FileVersions.State.ABSENT;
        Commit base = line.base();
        if (base != null) {
            state = versions.at(base.id());
            // A revision that cannot be read counts as holding what the one before it held.
            held = graph.firstParents(base)
                    .map(commit -> versions.at(commit.id()))
                    .filter(earlier -> earlier.isReadable())
                    .findFirst()
                    .orElse(FileVersions.State.ABSENT);
        }
        while (true) {
            Optional<Integer> next = Stream.concat(watched.stream(), state.included().stream())
                    .map(changes::get)
                    .filter(Objects::nonNull)
                    .map(positions -> positions.higher(position))
                    .filter(Objects::nonNull)
                    .min(Comparator.naturalOrder());
            Commit until = next.map(line.commits()::get).orElse(line.tip());
            if (!line.commits().isEmpty() && (position >= 0 || line.ending() == null)) {
                state.gap()
                        .ifPresent(reason -> gaps.add(new Scan.Gap(
                                watched.get(0),
                                line.before(position + 1).orElseThrow().moment(),
                                until.time(),
                                reason)));
            }
            if (next.isEmpty()) {
                return;
            }
            position = next.get();
            state = versions.at(until.id());
            if (state.isReadable()) {
                versions.compare(held, state, this);
                held = state;
            }
        }
    }

    @Override
    public void added(FileVersions.Entry entry) {
        Commit commit = line.commits().get(position);
        arrivals.put(
                entry.release(),
                new Arrival(commit.moment(), commit.parents().size() <= 1 && !(line.cut() && position == 0)));
    }

    @Override
    public void removed(FileVersions.Entry entry) {
        end(
                entry,
                line.before(position).orElseThrow().moment(),
                line.commits().get(position).moment());
    }

    @Override
    public void altered(FileVersions.Entry before) {
        if (!Boolean.TRUE.equals(before.dependency().provenance().dev())) {
            shipped.put(before.release(), before.dependency());
        }
    }

    List<Scan.Gap> gaps() {
        return gaps;
    }

    /** For a living branch: the stays that have ended on it. */
    List<Scan.Stay> past() {
        return ended.stream()
                .map(stay ->
                        new Scan.Stay(stay.entry().dependency(), momentOf(stay.arrival()), stay.last(), stay.removed()))
                .toList();
    }

    /** For a living branch. */
    Scan.Tip tip(@Nullable String overrules) {
        Optional<LockFile> file = versions.wholeAt(line.tip().id());
        Stream<Dependency> dependencies = !versions.at(line.tip().id()).isReadable()
                ? versions.entriesOf(held).map(FileVersions.Entry::dependency)
                : file.stream().flatMap(whole -> whole.dependencies().stream());
        return new Scan.Tip(
                line.tip().moment(),
                overrules,
                file.isEmpty(),
                dependencies
                        .map(dependency ->
                                new Scan.Held(dependency, momentOf(arrivals.get(versions.releaseOf(dependency)))))
                        .toList(),
                file.map(LockFile::gap).orElse(null));
    }

    /**
     * For a line that has ended: what it brought in itself, and what it held on to that the line beside it had dropped.
     * The rest would repeat that line's whole inventory.
     */
    List<Scan.Stay> ownStays(Line.Ending ending) {
        Moment first = line.commits().get(0).moment();
        // What its first commit removed was never on it.
        ended.removeIf(stay -> stay.removed().equals(first));
        versions.entriesOf(held).forEach(entry -> end(entry, line.tip().moment(), new Moment(ending.at(), null)));
        Commit beside = ending.beside();
        BitSet elsewhere = new BitSet();
        if (beside != null) {
            FileVersions.State state = versions.at(beside.id());
            Commit base = line.base();
            versions.entriesOf(!state.isReadable() && base != null ? versions.at(base.id()) : state)
                    .forEach(entry -> elsewhere.set(entry.release()));
        }
        return ended.stream()
                .filter(stay -> (stay.arrival() != null && stay.arrival().own())
                        || !elsewhere.get(stay.entry().release()))
                .map(stay -> new Scan.Stay(
                        stay.entry().dependency(),
                        Objects.requireNonNullElse(momentOf(stay.arrival()), first),
                        stay.last(),
                        stay.removed()))
                .toList();
    }

    private void end(FileVersions.Entry entry, Moment last, Moment removed) {
        Dependency dependency = Objects.requireNonNullElse(shipped.remove(entry.release()), entry.dependency());
        ended.add(new Ended(
                new FileVersions.Entry(entry.release(), dependency), arrivals.remove(entry.release()), last, removed));
    }

    private static @Nullable Moment momentOf(@Nullable Arrival arrival) {
        return arrival == null ? null : arrival.moment();
    }
}
