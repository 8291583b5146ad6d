package dev.reflag.client.internal.inventory;

import dev.reflag.client.internal.Failure;
import dev.reflag.domain.verdict.Unread;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Makes one verdict of those of a command's files. Each of those sees its own file beside whatever was stored for the
 * others, and what is about to be replaced must not count.
 */
record JointVerdict(List<Uploaded> results) {
    private static final String NOTHING_CHECKED = "nothing_checked";

    static Verdict verdictOf(Uploaded result) {
        return Optional.ofNullable(result.verdict())
                .orElseThrow(() -> new Failure("the service's answer holds no verdict; it is older than this client"));
    }

    /** The coverage is that of the last file's verdict. */
    Verdict verdict() {
        Uploaded last = results.get(results.size() - 1);
        List<String> answers = new ArrayList<>();
        List<Reason> reasons = new ArrayList<>();
        for (Uploaded result : results) {
            Verdict own = verdictOf(result);
            List<Reason> kept = own.reasons().stream()
                    .filter(reason -> counts(reason, result))
                    .toList();
            boolean whole = kept.size() == own.reasons().size();
            answers.add(whole ? own.verdict() : gravest(kept.stream().map(Reason::answer)));
            // Each verdict ends with a total for the ref, and one is enough.
            kept.stream()
                    .filter(reason -> !reason.code().equals("unmatchable") || result.equals(last))
                    .forEach(reasons::add);
        }
        return new Verdict(
                gravest(answers.stream()),
                last.project(),
                last.ref(),
                withoutRepeats(reasons),
                verdictOf(last).coverage());
    }

    private boolean counts(Reason reason, Uploaded result) {
        if (reason.code().equals(NOTHING_CHECKED)) {
            // Said of an image's system packages alone, it does not hold once another file brings the application's.
            return result.unmatchable() == result.components()
                    || results.stream()
                            .allMatch(other -> verdictOf(other).reasons().stream()
                                    .anyMatch(each -> each.code().equals(NOTHING_CHECKED)));
        }
        if (reason.message().startsWith(Unread.START)) {
            // It holds no longer once the files have replaced all of the ref's lock files.
            return results.stream().allMatch(other -> verdictOf(other).reasons().contains(reason));
        }
        return reason.source()
                .map(source -> source.equals(result.source())
                        || results.stream().noneMatch(other -> source.equals(other.source())))
                .orElse(true);
    }

    private static String gravest(Stream<String> answers) {
        return answers.max(Comparator.comparingInt(Verdict::gravity)).orElse(Verdict.CLEAN);
    }

    private static List<Reason> withoutRepeats(List<Reason> reasons) {
        return reasons.stream()
                .distinct()
                .sorted(Comparator.comparingInt(reason -> -Verdict.gravity(reason.answer())))
                .toList();
    }
}
