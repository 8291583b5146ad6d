package dev.reflag.application.forges;

import dev.reflag.application.history.Repository;
import dev.reflag.application.history.Repository.Commit;
import dev.reflag.application.history.Repository.Difference;
import dev.reflag.application.store.Step;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Shows a scan only one branch of a repository, or only so many bytes of its files. */
final class PartOfRepository implements Repository {
    /** The scan needs more memory than it was given. */
    static final class Outgrown extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final Repository whole;
    private final @Nullable String onlyBranch;
    private final int largestFile;
    private long bytesLeft;

    PartOfRepository(Repository whole, @Nullable String onlyBranch, long bytes, int largestFile) {
        this.largestFile = largestFile;
        this.whole = whole;
        this.onlyBranch = onlyBranch;
        this.bytesLeft = bytes;
    }

    @Override
    public List<Branch> branches() {
        return whole.branches().stream()
                .filter(branch -> onlyBranch == null || branch.name().equals(onlyBranch))
                .toList();
    }

    @Override
    public boolean hasAllBranches() {
        return onlyBranch == null && whole.hasAllBranches();
    }

    @Override
    public Optional<byte[]> content(String blob, int limit) {
        int room = (int) Math.min(largestFile, bytesLeft);
        Optional<byte[]> content = whole.content(blob, Math.min(limit, room));
        if (content.isEmpty() && room < limit) {
            throw new Outgrown();
        }
        bytesLeft -= content.map(bytes -> bytes.length).orElse(0);
        return content;
    }

    @Override
    public Optional<String> defaultBranch() {
        return whole.defaultBranch();
    }

    @Override
    public boolean isFresh() {
        return whole.isFresh();
    }

    @Override
    public long commitCount() {
        return whole.commitCount();
    }

    @Override
    public Set<String> existing(Collection<String> commits) {
        return whole.existing(commits);
    }

    @Override
    public Map<String, Commit> history(Collection<String> commits) {
        return whole.history(commits);
    }

    @Override
    public List<List<Difference>> differences(List<Step> steps, Predicate<String> wanted) {
        return whole.differences(steps, wanted);
    }

    @Override
    public void prefetch(Set<String> blobs) {
        whole.prefetch(blobs);
    }

    @Override
    public Optional<String> blobAt(String commit, String path) {
        return whole.blobAt(commit, path);
    }

    @Override
    public Optional<String> linkAt(String commit, String path) {
        return whole.linkAt(commit, path);
    }

    /** The whole stays open. */
    @Override
    public void close() {}
}
