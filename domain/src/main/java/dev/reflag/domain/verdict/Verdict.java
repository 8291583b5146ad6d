package dev.reflag.domain.verdict;

import dev.reflag.domain.advisory.Exposure;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Whether a project's ref is exposed. It is clean only when nothing stands in the way of knowing. */
public record Verdict(Answer verdict, List<Reason> reasons, Coverage coverage) {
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
        EMPTY_SBOM(Answer.UNKNOWN),
        UNCOVERED_ECOSYSTEM(Answer.UNKNOWN),
        NOTHING_CHECKED(Answer.UNKNOWN),
        /** Qualifies a search, and never a verdict. */
        UNKNOWN_ADVISORY(Answer.UNKNOWN),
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

    /** @param exposure the one that the message is about */
    public record Reason(
            Code code, String message, @Nullable Exposure exposure) {}

    /** @param checked the components that are of a covered ecosystem */
    public record Coverage(int components, int checked) {}

    /** The reasons come in the order of their codes. */
    public static Verdict of(List<Reason> reasons, Coverage coverage) {
        return new Verdict(
                reasons.stream()
                        .map(reason -> reason.code().answer)
                        .max(Comparator.naturalOrder())
                        .orElse(Answer.CLEAN),
                reasons.stream().sorted(Comparator.comparing(Reason::code)).toList(),
                coverage);
    }

    /** The same verdict with at most so many reasons of each code, and one more that counts the rest. */
    public Verdict shortened(int perCode) {
        List<Reason> kept = new ArrayList<>();
        reasons.stream().collect(Collectors.groupingBy(Reason::code)).forEach((code, all) -> {
            kept.addAll(all.subList(0, Math.min(perCode, all.size())));
            if (all.size() > perCode) {
                kept.add(new Reason(code, "and " + (all.size() - perCode) + " more of this kind", null));
            }
        });
        return of(kept, coverage);
    }
}
