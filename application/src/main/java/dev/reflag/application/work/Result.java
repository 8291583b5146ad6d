package dev.reflag.application.work;

import dev.reflag.application.formats.IndicatorList;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.verdict.Doubt;
import dev.reflag.domain.verdict.Verdict;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a write did. */
public sealed interface Result {
    /**
     * @param project where the SBOM went, which differs from the request when the project has moved
     * @param current false if the upload was late, and went to the history alone
     * @param verdict of the ref with this SBOM in it; none in a result that database format 1 stored
     * @param unreadable why the file, a lock file, could not be read in full
     */
    record Uploaded(
            String project,
            UUID projectUuid,
            String ref,
            String source,
            int components,
            int added,
            int removed,
            int unmatchable,
            List<String> warnings,
            Boolean current,
            @Nullable Verdict verdict,
            @Nullable String unreadable)
            implements Result {
        public Uploaded {
            current = Objects.requireNonNullElse(current, true);
        }
    }

    record RefDeleted(int sources, int removed) implements Result {}

    /**
     * Counts of records.
     *
     * @param warnings what the stored records say that nothing can be matched against, the first of {@code warningsTotal}
     */
    record Imported(
            long started,
            long stopped,
            long changed,
            long unchanged,
            long stale,
            long notMalware,
            List<Remark> rejected,
            long rejectedTotal,
            List<Remark> warnings,
            long warningsTotal)
            implements Result {
        public Imported {
            // Results stored in the first format have none.
            warnings = Objects.requireNonNullElse(warnings, List.of());
        }

        /** @param id the record's or, when it has none, its place in the input */
        public record Remark(String id, String reason) {}
    }

    /**
     * @param rows those that named a package version; with the rejected and skipped ones, they are all the lines
     * @param read the first of the {@code rows}
     * @param kept what stays of the earlier list because a line was rejected, the first of {@code keptTotal}
     * @param matches the first of {@code matchesTotal}, past ones included
     * @param nearMisses dependencies on a listed package at another version, the first of {@code nearMissesTotal}
     */
    record Listed(
            String advisory,
            boolean dryRun,
            int rows,
            int packages,
            List<Read> read,
            List<IndicatorList.Line> rejected,
            List<IndicatorList.Line> skipped,
            List<Kept> kept,
            int keptTotal,
            List<String> warnings,
            List<Doubt> doubts,
            List<Exposure> matches,
            long matchesTotal,
            List<NearMiss> nearMisses,
            long nearMissesTotal)
            implements Result {
        /** Database format 1 stored none of these three. */
        public Listed {
            read = Objects.requireNonNullElse(read, List.of());
            kept = Objects.requireNonNullElse(kept, List.of());
            doubts = Objects.requireNonNullElse(doubts, List.of());
        }

        /** @param name as the list spells it */
        public record Read(int line, String ecosystem, String name, String versions) {}

        public record Kept(String ecosystem, String name, String versions) {}

        /** A listed package that is present at a version that is not listed. */
        public record NearMiss(
                String project, String ref, String source, String ecosystem, String name, String version) {}
    }

    /** A part of a repository's history was stored. */
    record Scanned(String project, int added, int removed, int past) implements Result {}

    /**
     * A project or group was created, moved, renamed, archived or deleted.
     *
     * @param archived how many of the projects are archived now, by themselves or by a group above them
     */
    record Placed(String path, int projects, int archived) implements Result {}

    /**
     * @param mismatched package versions whose stored matches are wrong
     * @param inFlight differences that pending work explains, which are no drift */
    record Verified(
            long checked,
            long missing,
            long stale,
            long orphaned,
            long misplaced,
            long mismatched,
            long inFlight,
            boolean repair)
            implements Result {
        public static Verified nothing(boolean repair) {
            return new Verified(0, 0, 0, 0, 0, 0, 0, repair);
        }

        public Verified plus(Verified more) {
            return new Verified(
                    checked + more.checked,
                    missing + more.missing,
                    stale + more.stale,
                    orphaned + more.orphaned,
                    misplaced + more.misplaced,
                    mismatched + more.mismatched,
                    inFlight + more.inFlight,
                    repair);
        }

        public long drift() {
            return missing + stale + orphaned + misplaced + mismatched;
        }
    }

    record Reindexed(long documents) implements Result {}

    /** @param rebuild the change that went on without these documents */
    record LeftOut(UUID rebuild, int documents) implements Result {}

    /** Subscribers are told what a write did. Each message has a change of its own. */
    record Announced() implements Result {}

    record Replayed(int tasks) implements Result {}

    record Responded(String incident, int projects) implements Result {}

    /** A token, exception or other setting was made or removed. */
    record Saved(String id) implements Result {}
}
