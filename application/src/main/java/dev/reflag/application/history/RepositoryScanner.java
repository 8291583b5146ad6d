package dev.reflag.application.history;

import dev.reflag.application.formats.LockFileReader;
import dev.reflag.application.history.Repository.Commit;
import dev.reflag.application.inventory.SourceNames;
import dev.reflag.domain.history.Scan;
import dev.reflag.domain.upload.Moment;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads what a repository's lock files hold on its living branches, and what they held at any commit. It reads only the
 * commits that the store does not know, and hands over only the differences.
 */
public final class RepositoryScanner {
    private final Repository repository;
    private final LockFileReader reader;
    private final Scan.Known known;
    private final Map<String, Scan.Branch> knownByRef;
    private final Consumer<String> progress;
    private final List<String> warnings = new ArrayList<>();
    private long gaps;

    /** @param progress hears what is being done */
    public RepositoryScanner(
            Repository repository, LockFileReader reader, Scan.Known known, Consumer<String> progress) {
        this.repository = repository;
        this.reader = reader;
        this.known = known;
        this.knownByRef = known.branches().stream().collect(Collectors.toMap(Scan.Branch::ref, Function.identity()));
        this.progress = progress;
    }

    /**
     * @param since the history is read back to this time; {@link Instant#MAX} reads the tips alone
     * @param defaultBranch outranks the repository's own
     */
    public record Options(@Nullable Instant since, @Nullable String defaultBranch) {
        public static final Options WHOLE = new Options(null, null);
    }

    /**
     * @param commits those that were new
     * @param revisions how many of lock files were parsed
     * @param knownSince where the default branch's history is cut off; none if it is whole
     */
    public record Report(
            String defaultRef,
            int livingBranches,
            int deadBranches,
            long commits,
            int files,
            long revisions,
            @Nullable Instant knownSince,
            List<String> warnings) {}

    /** @param store is given the batches in order, and has to have stored each when it returns */
    public Report scan(Options options, Consumer<Scan.Batch> store) {
        Branches branches = Branches.of(repository, known, options.defaultBranch());
        Set<String> present = repository.existing(Stream.concat(
                        known.branches().stream().map(Scan.Branch::commit),
                        known.sources().stream().map(Scan.Source::commit))
                .filter(Objects::nonNull)
                .collect(Collectors.toSet()));
        Set<String> behind = behind(branches, present);
        TipSources tips = new TipSources(repository, reader, branches.living(), known);
        LinePlanner.Plan plan;
        CommitGraph graph = new CommitGraph(Map.of(), options.since());
        if (branches.all().stream().allMatch(this::isReadWhole)
                && branches.living().stream().allMatch(tips::isStored)) {
            plan = new LinePlanner.Plan(
                    List.of(),
                    branches.all().stream()
                            .map(branch -> knownByRef.get(branch.name()))
                            .toList());
        } else {
            progress.accept("listing the commits");
            graph = new CommitGraph(
                    repository.history(Stream.concat(
                                    branches.all().stream().map(Repository.Branch::commit),
                                    known.branches().stream()
                                            .map(Scan.Branch::commit)
                                            .filter(present::contains))
                            .collect(Collectors.toSet())),
                    options.since());
            plan = new LinePlanner(graph, known.branches()).plan(branches, behind);
        }
        long commits =
                plan.lines().stream().mapToLong(line -> line.commits().size()).sum();
        progress.accept("looking for lock files in " + commits + " commits");
        Map<String, String> readUpTo = known.branches().stream()
                .filter(branch -> present.contains(branch.commit()))
                .collect(Collectors.toMap(Scan.Branch::ref, Scan.Branch::commit));
        ChangedFiles changed = new ChangedFiles(repository, reader);
        Map<String, List<ChangedFiles.Job>> jobs = changed.find(plan.lines(), readUpTo, known.sources());
        ScanBatches batches = new ScanBatches(branches.defaultRef(), store);
        long revisions = 0;
        int files = 0;
        for (Map.Entry<String, List<ChangedFiles.Job>> file : jobs.entrySet()) {
            String activity =
                    "reading " + file.getKey() + ", lock file " + ++files + " of " + jobs.size() + ": revision ";
            FileVersions versions = new FileVersions(
                    repository,
                    reader,
                    file.getKey(),
                    changed.revisionsOf(file.getKey()),
                    revision -> progress.accept(activity + revision));
            for (ChangedFiles.Job job : file.getValue()) {
                follow(graph, file.getKey(), versions, job, present, batches);
            }
            revisions += versions.parsed();
        }
        branches.living().stream()
                .filter(branch -> !behind.contains(branch.name()))
                .forEach(branch -> markUnlocked(tips, branch, present, batches));
        progress.accept("storing the last of " + revisions + " revisions");
        if (jobs.isEmpty() && known.sources().stream().noneMatch(Scan.Source::scanned)) {
            warnings.add("no lock file was found, so nothing can be checked. Commit one, or upload an SBOM");
        }
        if (gaps > 0) {
            warnings.add("past revisions of lock files that could not be read in full: " + gaps
                    + ". The project's page names them");
        }
        batches.end(end(branches, plan, present, behind));
        Instant cut = plan.branches().stream()
                .filter(branch -> branch.ref().equals(branches.defaultRef()))
                .findAny()
                .map(Scan.Branch::cutAt)
                .orElse(null);
        return new Report(
                branches.defaultRef(),
                branches.living().size(),
                branches.dead().size(),
                commits,
                files,
                revisions,
                cut,
                List.copyOf(warnings));
    }

    private void follow(
            CommitGraph graph,
            String path,
            FileVersions versions,
            ChangedFiles.Job job,
            Set<String> present,
            ScanBatches batches) {
        Line line = job.line();
        StayFinder finder = new StayFinder(versions, line);
        finder.follow(
                graph,
                job.changes(),
                Stream.concat(Stream.of(path), reader.overriddenBy(path).stream())
                        .toList());
        finder.gaps().forEach(batches::add);
        gaps += finder.gaps().stream()
                .filter(gap -> !line.tip().id().equals(gap.began().commit()))
                .count();
        Line.Ending ending = line.ending();
        if (ending != null) {
            batches.add(path, new Scan.Line(line.ref(), null, true, finder.ownStays(ending), null));
            return;
        }
        Scan.Tip tip = finder.tip(overruled(line.ref(), path, present));
        tip = tip.gone() ? withUnreadLink(path, tip) : tip;
        if (tip.gap() != null) {
            warnings.add(path + " on " + line.ref() + " could not be read in full, so that ref's verdict is unknown: "
                    + tip.gap());
        }
        Commit base = line.base();
        batches.add(
                path,
                new Scan.Line(
                        line.ref(),
                        base == null ? null : new Scan.Base(base.moment(), line.baseRef()),
                        false,
                        finder.past(),
                        tip));
    }

    /** A commit that this clone has never seen may be newer than all that it has. */
    private @Nullable String overruled(String ref, String path, Set<String> present) {
        return known.sources().stream()
                .filter(source -> source.ref().equals(ref) && source.source().equals(SourceNames.storable(path)))
                .map(Scan.Source::commit)
                .filter(commit -> commit != null && canJudge(commit, present))
                .findAny()
                .orElse(null);
    }

    private boolean canJudge(@Nullable String commit, Set<String> present) {
        return commit == null || repository.isFresh() || present.contains(commit);
    }

    private void markUnlocked(TipSources tips, Repository.Branch branch, Set<String> present, ScanBatches batches) {
        String gap = tips.unlocked(branch)
                .map(manifest -> manifest + " has no lock file. Commit one, or upload an SBOM")
                .orElse(null);
        if (gap != null) {
            warnings.add("the verdict of " + branch.name() + " is unknown: " + gap);
        }
        if (gap != null || tips.isMarkedUnlocked(branch)) {
            Scan.Tip tip = new Scan.Tip(
                    new Moment(branch.time(), branch.commit()),
                    overruled(branch.name(), SourceNames.UNLOCKED, present),
                    gap == null,
                    List.of(),
                    gap);
            batches.add(SourceNames.UNLOCKED, new Scan.Line(branch.name(), null, false, List.of(), tip));
        }
    }

    /** Links are not followed. One to another lock file hides nothing, since that is read in its own right. */
    private Scan.Tip withUnreadLink(String path, Scan.Tip gone) {
        String commit = Objects.requireNonNull(gone.moment().commit());
        return repository
                .linkAt(commit, path)
                .filter(link -> {
                    String target =
                            Path.of(path).resolveSibling(link).normalize().toString();
                    return !reader.isLockFile(target)
                            || repository.blobAt(commit, target).isEmpty();
                })
                .map(link -> new Scan.Tip(
                        gone.moment(),
                        gone.overrules(),
                        false,
                        List.of(),
                        "it is a link to " + link
                                + ", which is not read. Commit the file in its place, or use: reflag check"))
                .orElse(gone);
    }

    private Scan.End end(Branches branches, LinePlanner.Plan plan, Set<String> present, Set<String> behind) {
        Set<String> existing =
                branches.all().stream().map(Repository.Branch::name).collect(Collectors.toSet());
        // A clone that lacks one of a ref's commits cannot say that it is dead or gone.
        Set<String> unseen = Stream.concat(
                        known.branches().stream()
                                .filter(branch ->
                                        !existing.contains(branch.ref()) && !canJudge(branch.commit(), present))
                                .map(Scan.Branch::ref),
                        known.sources().stream()
                                .filter(source -> source.scanned() && !canJudge(source.commit(), present))
                                .map(Scan.Source::ref))
                .collect(Collectors.toSet());
        // A scan that was cut off has left sources, and no branch.
        boolean complete = repository.hasAllBranches();
        List<String> gone = Stream.concat(
                        known.branches().stream().map(Scan.Branch::ref),
                        known.sources().stream().filter(Scan.Source::scanned).map(Scan.Source::ref))
                .distinct()
                .filter(ref -> complete && !existing.contains(ref) && !unseen.contains(ref))
                .toList();
        Set<String> ended = Stream.concat(
                        gone.stream(),
                        branches.dead().stream()
                                .map(Repository.Branch::name)
                                .filter(name -> !behind.contains(name) && !unseen.contains(name)))
                .collect(Collectors.toSet());
        return new Scan.End(
                plan.branches().stream()
                        .map(branch -> new Scan.Advance(
                                branch,
                                Optional.ofNullable(knownByRef.get(branch.ref()))
                                        .map(Scan.Branch::commit)
                                        .orElse(null)))
                        .toList(),
                known.sources().stream()
                        .filter(Scan.Source::scanned)
                        .map(Scan.Source::ref)
                        .filter(ended::contains)
                        .distinct()
                        .toList(),
                gone);
    }

    /** The branches of which a later commit has been scanned than this clone has. */
    private Set<String> behind(Branches branches, Set<String> present) {
        Set<String> behind = new HashSet<>();
        for (Repository.Branch branch : branches.all()) {
            Scan.Branch read = knownByRef.get(branch.name());
            if (read != null
                    && !repository.isFresh()
                    && !present.contains(read.commit())
                    && branch.time().isBefore(read.time())) {
                behind.add(branch.name());
                warnings.add(branch.name() + " was left as it is: a later commit of it has been scanned, "
                        + read.commit() + ". Fetch it, or scan the repository's URL");
            }
        }
        return behind;
    }

    private boolean isReadWhole(Repository.Branch branch) {
        Scan.Branch read = knownByRef.get(branch.name());
        return read != null && read.commit().equals(branch.commit()) && read.cutAt() == null;
    }
}
