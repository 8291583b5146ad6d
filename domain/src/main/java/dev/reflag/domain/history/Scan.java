package dev.reflag.domain.history;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Spelling;
import dev.reflag.domain.upload.Moment;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a reader of a repository tells the store. A <em>line</em> is a run of commits along first parents, and a
 * <em>stay</em> is a time for which a package version was in one file on one line.
 */
public final class Scan {
    private static final int MAX_NAME_LENGTH = 255;
    private static final Instant LATEST = Instant.parse("9999-01-01T00:00:00Z");

    private Scan() {}

    /**
     * A stay that has ended.
     *
     * @param first none if the line had it from its base
     * @param removed has no commit if the line itself has ended
     */
    public record Stay(Dependency dependency, @Nullable Moment first, Moment last, Moment removed) {
        public Stay {
            dependency = Spelling.checked(dependency);
            first = first == null ? null : checked(first);
            last = checked(last);
            removed = checked(removed);
        }
    }

    /** @param first none if the line had it from its base */
    public record Held(Dependency dependency, @Nullable Moment first) {
        public Held {
            dependency = Spelling.checked(dependency);
            first = first == null ? null : checked(first);
        }
    }

    /**
     * A file at the tip of a living branch.
     *
     * @param overrules a commit of the store's that this one follows or has replaced, whatever their times
     * @param gone whether there is no such file any more
     * @param gap why it may hold more than is listed
     */
    public record Tip(
            Moment moment,
            @Nullable String overrules,
            boolean gone,
            List<Held> held,
            @Nullable String gap) {
        public Tip {
            moment = checked(moment);
            held = List.copyOf(held);
        }
    }

    /** @param ref the line on which the commit lies, if that is known */
    public record Base(Moment moment, @Nullable String ref) {
        public Base {
            moment = checked(moment);
            ref = ref == null ? null : checkedRef(ref);
        }
    }

    /**
     * One file on one line.
     *
     * @param base the commit that the line starts after
     * @param side whether it has ended, so that its name may differ from one scan to the next
     */
    public record Line(
            String ref,
            @Nullable Base base,
            boolean side,
            List<Stay> past,
            @Nullable Tip tip) {
        public Line {
            ref = checkedRef(ref);
            past = List.copyOf(past);
        }

        public Stream<Dependency> dependencies() {
            return Stream.concat(
                    past.stream().map(Stay::dependency),
                    tip == null ? Stream.empty() : tip.held().stream().map(Held::dependency));
        }
    }

    /** @param lines each after those that it starts from */
    public record File(String source, List<Line> lines) {
        public File {
            Objects.requireNonNull(source);
            lines = List.copyOf(lines);
        }
    }

    /** A time for which a file could not be read. */
    public record Gap(String source, Moment began, Instant ended, String reason) {
        public Gap {
            Objects.requireNonNull(source);
            Objects.requireNonNull(checked(began).commit());
            checked(new Moment(ended, null));
            reason = Text.storable(reason, 1_000);
        }
    }

    /**
     * How far a branch has been read.
     *
     * @param cutAt the time of the oldest commit that was read, unless that is the repository's first
     */
    public record Branch(
            String ref,
            String commit,
            Instant time,
            @Nullable Instant cutAt) {
        public Branch {
            ref = checkedRef(ref);
            checked(new Moment(time, Objects.requireNonNull(commit)));
            if (cutAt != null) {
                checked(new Moment(cutAt, null));
            }
        }

        public Moment moment() {
            return new Moment(time, commit);
        }
    }

    /** @param from the commit up to which it had been read when this scan began */
    public record Advance(Branch to, @Nullable String from) {
        public Advance {
            Objects.requireNonNull(to);
        }
    }

    /**
     * Closes a scan. Until then nothing counts as read, so one that is cut off is simply repeated.
     *
     * @param ended the refs whose branch is dead or gone
     * @param forgotten the branches that are gone
     */
    public record End(List<Advance> branches, List<String> ended, List<String> forgotten) {
        public End {
            branches = List.copyOf(branches);
            ended = ended.stream().map(Scan::checkedRef).toList();
            forgotten = forgotten.stream().map(Scan::checkedRef).toList();
        }
    }

    /** What is stored in one transaction. Storing it again changes nothing. */
    public record Batch(
            String defaultRef,
            List<File> files,
            List<Gap> gaps,
            @Nullable End end) {
        public Batch {
            defaultRef = checkedRef(defaultRef);
            files = List.copyOf(files);
            gaps = List.copyOf(gaps);
        }
    }

    /** A source that the store holds now. */
    public record Source(
            String ref, String source, @Nullable String commit, boolean scanned) {}

    /** What the store knows before a scan. */
    public record Known(String defaultRef, List<Branch> branches, List<Source> sources) {}

    private static String checkedRef(String ref) {
        return Text.identifier("the ref", ref, MAX_NAME_LENGTH);
    }

    private static Moment checked(Moment moment) {
        if (moment.commit() != null) {
            Text.identifier("the commit", moment.commit(), MAX_NAME_LENGTH);
        }
        if (moment.at().isBefore(Instant.EPOCH) || moment.at().isAfter(LATEST)) {
            throw Refusal.invalid("a commit's time must lie between 1970 and the year 9999");
        }
        return moment;
    }
}
