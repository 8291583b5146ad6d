package dev.reflag.application.exposure;

import dev.reflag.application.store.Scans;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.advisory.Circumstances;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.verdict.Doubt;
import dev.reflag.domain.verdict.Verdict;
import java.util.ArrayList;
import java.util.List;

/** Says where nobody has looked at the time that a question is about. */
final class HistoryDoubts {
    private HistoryDoubts() {}

    static List<Doubt> of(Tx tx, Scope scope, Circumstances asked) {
        List<Doubt> doubts = new ArrayList<>();
        tx.scans()
                .knownOnlyAfter(scope, asked.from())
                .ifPresent(
                        late -> doubts.add(
                                located(
                                        late,
                                        "its history is not known, or no longer kept, that far back. Read it from a full clone with: reflag scan")));
        tx.scans()
                .withGaps(scope, asked.from(), asked.to())
                .ifPresent(
                        gaps -> doubts.add(
                                located(
                                        gaps,
                                        "a lock file could not be read at that time. The project's page names the commits; check them by hand")));
        return doubts;
    }

    private static Doubt located(Scans.Some projects, String message) {
        return SharedDoubts.locate(
                new Doubt(Verdict.Code.UNKNOWN_HISTORY, message), projects.first(), projects.count());
    }
}
