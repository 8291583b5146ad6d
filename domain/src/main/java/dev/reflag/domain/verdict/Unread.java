package dev.reflag.domain.verdict;

import java.time.Instant;
import java.util.List;

/** A project whose repository may have changed since it was read. */
public record Unread(Instant since, String reason) {
    public static final String START = "its repository has not been read as it is now: ";
    public static final String ADVICE = "An instance admin sees more with: reflag forges list";

    public Doubt doubt() {
        return new Doubt(Verdict.Code.UNREADABLE_SOURCE, START + reason + ". " + ADVICE);
    }

    /** None for a ref whose lock files have all been stored since, by a pipeline or as a default branch. Without any, its SBOMs count. */
    public List<Doubt> about(List<Source> sources) {
        boolean anyLockFile = sources.stream().anyMatch(source -> source.form().lockFile());
        boolean outdated = sources.stream()
                .filter(source -> source.form().lockFile() || !anyLockFile)
                .anyMatch(source -> source.uploaded().isBefore(since));
        return sources.isEmpty() || outdated ? List.of(doubt()) : List.of();
    }
}
