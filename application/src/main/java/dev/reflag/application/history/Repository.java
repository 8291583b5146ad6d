package dev.reflag.application.history;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.upload.Moment;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A git repository, opened for reading. Its methods throw {@link Refusal}, with the cause, if it cannot be read. */
public interface Repository extends AutoCloseable {
    /** @param time its tip's */
    record Branch(String name, String commit, Instant time) {}

    /**
     * @param time the committer's
     * @param shallow whether it has parents that the clone lacks
     * @param subject the first line of its message if it is a merge, and otherwise empty
     */
    record Commit(String id, Instant time, List<String> parents, boolean shallow, String subject) {
        public Moment moment() {
            return new Moment(time, id);
        }
    }

    /** @param from none stands for an empty tree */
    record Step(@Nullable String from, String to) {}

    /** A file or link that differs. A blob is none where the file does not exist. */
    record Difference(
            String path, @Nullable String oldBlob, @Nullable String newBlob) {}

    List<Branch> branches();

    /** Empty where the clone does not say. */
    Optional<String> defaultBranch();

    /** Whether a branch that it lacks does not exist, as far as it knows. A clone of one branch cannot tell. */
    boolean hasAllBranches();

    /** Whether it has just been fetched from its origin, so that nothing is newer. */
    boolean isFresh();

    /** Those of the texts that are ids of its commits. */
    Set<String> existing(Collection<String> commits);

    /** How many commits its branches have, without loading them. */
    long commitCount();

    /** These commits and all their ancestors, by id. */
    Map<String, Commit> history(Collection<String> commits);

    /** For each step, in order, the wanted files that differ. A renamed file is one that went and one that came. */
    List<List<Difference>> differences(List<Step> steps, Predicate<String> wanted);

    /** Makes a clone that lacks these blobs fetch them all at once, where reading would fetch each by itself. */
    void prefetch(Set<String> blobs);

    /** The id of the blob at that path. */
    Optional<String> blobAt(String commit, String path);

    /** Where the path leads, as the link writes it, if it is a symbolic link. */
    Optional<String> linkAt(String commit, String path);

    /** Empty if it is larger than the limit. */
    Optional<byte[]> content(String blob, int limit);

    @Override
    void close();
}
