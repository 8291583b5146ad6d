package dev.reflag.application.exposure;

import dev.reflag.application.access.Access;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.Text;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives the verdict that CI acts on. */
public final class Verdicts {
    private final Store store;

    public Verdicts(Store store) {
        this.store = store;
    }

    /** @param ref {@code main} if none */
    public Verdict of(Caller caller, TreePath path, @Nullable String ref) {
        String branch = ref == null ? Uploads.DEFAULT_REF : Text.identifier("the ref", ref, 255);
        return store.read(tx -> {
            Project project = new Access(tx.tree(), caller).project(path);
            List<Verdict.Reason> reasons = new ArrayList<>();
            reasons.addAll(exposures(tx, project, branch));
            reasons.addAll(knowledge(tx));
            reasons.addAll(coverage(tx, project, branch));
            return Verdict.of(reasons);
        });
    }

    private static List<Verdict.Reason> exposures(Tx tx, Project project, String ref) {
        Scope scope = Scope.project(project.id());
        List<Exposures.Hit> hits = ExposureReport.hits(tx, scope, null);
        List<Verdict.Reason> reasons = new ArrayList<>();
        Exposures.Position after = null;
        do {
            Exposures.Found found = tx.exposures()
                    .find(hits, new Exposures.Filter(scope, ref, null, true), after, ExposureReport.MAX_PAGE);
            found.items().forEach(exposure -> reasons.add(explain(exposure)));
            after = found.next();
        } while (after != null);
        return reasons;
    }

    private static Verdict.Reason explain(Exposure exposure) {
        String what = exposure.name() + (exposure.version() == null ? "" : " " + exposure.version()) + " in "
                + exposure.source()
                + (exposure.path().isEmpty() ? "" : " (through " + String.join(" > ", exposure.path()) + ")");
        String advisory = exposure.advisory();
        if (exposure.excepted()) {
            return new Verdict.Reason(
                    Verdict.Code.EXCEPTED, what + " matches " + advisory + ", and has an exception", exposure);
        }
        if (exposure.state() == Exposure.State.PAST) {
            String message = "past exposure: " + what + (exposure.match().flags() ? " matched " : " may have matched ")
                    + advisory + " from " + exposure.firstSeen() + " to " + exposure.lastSeen();
            return new Verdict.Reason(Verdict.Code.PAST_EXPOSURE, message, exposure);
        }
        return switch (exposure.match()) {
            case LISTED -> new Verdict.Reason(Verdict.Code.EXPOSED, what + " is listed by " + advisory, exposure);
            case RANGE -> new Verdict.Reason(Verdict.Code.EXPOSED, what + " is in a range of " + advisory, exposure);
            case UNVERSIONED ->
                new Verdict.Reason(
                        Verdict.Code.UNVERSIONED,
                        what + " has no version that can be compared with " + advisory,
                        exposure);
        };
    }

    private static List<Verdict.Reason> knowledge(Tx tx) {
        List<Verdict.Reason> reasons = new ArrayList<>();
        if (!tx.advisories().anyEverInForce()) {
            reasons.add(new Verdict.Reason(Verdict.Code.NO_ADVISORIES, "no advisories are loaded", null));
        }
        tx.checkpoints()
                .feed()
                .filter(feed -> feed.isStale(tx.now()))
                .ifPresent(feed -> reasons.add(new Verdict.Reason(
                        Verdict.Code.STALE_FEED,
                        feed.checked() == null
                                ? "the advisory feed is stale: it has never been read in full"
                                : "the advisory feed is stale: it was last read at " + feed.checked()
                                        + ", and its newest record is of " + feed.newestRecord(),
                        null)));
        return reasons;
    }

    private static List<Verdict.Reason> coverage(Tx tx, Project project, String ref) {
        List<Inventory.Snapshot> snapshots = tx.inventory().snapshots(List.of(project.id())).stream()
                .filter(snapshot -> snapshot.ref().equals(ref))
                .toList();
        List<Verdict.Reason> reasons = new ArrayList<>();
        if (snapshots.isEmpty()) {
            reasons.add(new Verdict.Reason(Verdict.Code.NO_SBOM, "no SBOM has been uploaded for ref " + ref, null));
        }
        snapshots.stream()
                .filter(snapshot -> snapshot.components() == 0)
                .forEach(snapshot -> reasons.add(new Verdict.Reason(
                        Verdict.Code.EMPTY_SBOM, "the SBOM for " + snapshot.source() + " is empty", null)));
        int unmatchable =
                snapshots.stream().mapToInt(Inventory.Snapshot::unmatchable).sum();
        int components =
                snapshots.stream().mapToInt(Inventory.Snapshot::components).sum();
        reasons.add(new Verdict.Reason(
                Verdict.Code.UNMATCHABLE,
                unmatchable + " of " + components + " components are unmatchable (no usable purl)",
                null));
        return reasons;
    }
}
