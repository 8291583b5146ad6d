package dev.reflag.application.exposure;

import dev.reflag.domain.advisory.Exposure;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether a project's ref is exposed. It is clean only when nothing stands in the way of knowing. */
public record Verdict(Answer verdict, List<Reason> reasons) {
    /** Each outranks those before it. */
    public enum Answer {
        CLEAN,
        UNKNOWN,
        EXPOSED
    }

    /** A kind of reason, and the least that it makes the verdict. */
    public enum Code {
        EXPOSED(Answer.EXPOSED),
        UNVERSIONED(Answer.UNKNOWN),
        NO_ADVISORIES(Answer.UNKNOWN),
        STALE_FEED(Answer.UNKNOWN),
        NO_SBOM(Answer.UNKNOWN),
        EMPTY_SBOM(Answer.UNKNOWN),
        PAST_EXPOSURE(Answer.CLEAN),
        EXCEPTED(Answer.CLEAN),
        UNMATCHABLE(Answer.CLEAN);

        private final Answer answer;

        Code(Answer answer) {
            this.answer = answer;
        }
    }

    /** @param exposure the one that the message is about */
    public record Reason(
            Code code, String message, @Nullable Exposure exposure) {}

    /** The reasons come in the order of their codes, gravest first. */
    static Verdict of(List<Reason> reasons) {
        return new Verdict(
                reasons.stream()
                        .map(reason -> reason.code().answer)
                        .max(Comparator.naturalOrder())
                        .orElse(Answer.CLEAN),
                reasons.stream().sorted(Comparator.comparing(Reason::code)).toList());
    }
}
