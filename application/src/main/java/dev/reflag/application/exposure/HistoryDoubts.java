package dev.reflag.application.exposure;

import dev.reflag.application.store.Tx;
import dev.reflag.domain.advisory.Circumstances;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.verdict.Doubt;
import dev.reflag.domain.verdict.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Says where nobody has looked at the time that a question is about. */
public final class HistoryDoubts {
    private static final Doubt TOO_SHORT = new Doubt(
            Verdict.Code.UNKNOWN_HISTORY,
            "its history is not known, or no longer kept, that far back. Read it from a full clone with: reflag scan");
    private static final Doubt GAPS = new Doubt(
            Verdict.Code.UNKNOWN_HISTORY,
            "a lock file could not be read at that time. The project's page names the commits; check them by hand");

    private HistoryDoubts() {}

    /** The paths of the projects that each concerns, in order. */
    public static Map<Doubt, List<String>> byDoubt(Tx tx, Scope scope, Circumstances asked) {
        Map<Doubt, List<String>> projects = new LinkedHashMap<>();
        projects.put(TOO_SHORT, tx.scans().knownOnlyAfter(scope, asked.from()));
        projects.put(GAPS, tx.scans().withGaps(scope, asked.from(), asked.to()));
        projects.values().removeIf(List::isEmpty);
        return projects;
    }

    /** Each once, with an example. */
    static List<Doubt> of(Tx tx, Scope scope, Circumstances asked) {
        return byDoubt(tx, scope, asked).entrySet().stream()
                .map(each -> SharedDoubts.locate(
                        each.getKey(), each.getValue().get(0), each.getValue().size()))
                .toList();
    }
}
