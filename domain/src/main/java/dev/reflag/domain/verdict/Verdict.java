package dev.reflag.domain.verdict;

import dev.reflag.domain.advisory.Exposure;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether a project's ref is exposed. It is clean only when nothing stands in the way of knowing. */
public record Verdict(Answer verdict, List<Reason> reasons, Coverage coverage) {
    /** The most reasons of one code that a verdict spells out. One more counts the rest. */
    public static final int REASONS_PER_CODE = 100;

    /** Each outranks those before it. */
    public enum Answer {
        CLEAN,
        UNKNOWN,
        EXPOSED
    }

    /** A kind of reason, and the least that it makes the verdict. Gravest first. */
    public enum Code {
        EXPOSED(Answer.EXPOSED),
        UNVERSIONED(Answer.UNKNOWN),
        POSSIBLE_MATCH(Answer.UNKNOWN),
        NO_ADVISORIES(Answer.UNKNOWN),
        STALE_FEED(Answer.UNKNOWN),
        NO_SBOM(Answer.UNKNOWN),
        UNREADABLE_SOURCE(Answer.UNKNOWN),
        EMPTY_SBOM(Answer.UNKNOWN),
        UNCOVERED_ECOSYSTEM(Answer.UNKNOWN),
        NOTHING_CHECKED(Answer.UNKNOWN),
        /** Qualifies a search, and never a verdict. */
        UNKNOWN_ADVISORY(Answer.UNKNOWN),
        /** Qualifies the exposures of a time, and never a verdict. */
        UNKNOWN_HISTORY(Answer.UNKNOWN),
        STALE_SBOM(Answer.CLEAN),
        PAST_EXPOSURE(Answer.CLEAN),
        EXCEPTED(Answer.CLEAN),
        UNMATCHABLE(Answer.CLEAN);

        private final Answer answer;

        Code(Answer answer) {
            this.answer = answer;
        }

        public Answer answer() {
            return answer;
        }
    }

    /**
     * @param exposure the one that the message is about
     * @param omitted how many further reasons of its code this one stands for; 0 in one that is spelled out
     */
    public record Reason(
            Code code, String message, @Nullable Exposure exposure, long omitted) {
        public Reason(Code code, String message, @Nullable Exposure exposure) {
            this(code, message, exposure, 0);
        }

        public static Reason more(Code code, long omitted) {
            return new Reason(code, "and " + omitted + " more like the last", null, omitted);
        }
    }

    /** @param checked the components that are of a covered ecosystem */
    public record Coverage(int components, int checked) {}

    /** The reasons come in the order of their codes. */
    public static Verdict of(List<Reason> reasons, Coverage coverage) {
        List<Reason> kept = new ArrayList<>();
        for (Code code : Code.values()) {
            List<Reason> shown = reasons.stream()
                    .filter(reason -> reason.code() == code && reason.omitted() == 0)
                    .limit(REASONS_PER_CODE)
                    .toList();
            kept.addAll(shown);
            long omitted = count(reasons, code) - shown.size();
            if (omitted > 0) {
                kept.add(Reason.more(code, omitted));
            }
        }
        return new Verdict(
                kept.stream()
                        .map(reason -> reason.code().answer)
                        .max(Comparator.naturalOrder())
                        .orElse(Answer.CLEAN),
                kept,
                coverage);
    }

    /** With the omitted ones. */
    public long count(Code code) {
        return count(reasons, code);
    }

    private static long count(List<Reason> reasons, Code code) {
        return reasons.stream()
                .filter(reason -> reason.code() == code)
                .mapToLong(reason -> Math.max(1, reason.omitted()))
                .sum();
    }
}
