package dev.reflag.web.pages.inventory;

import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.exposure.Verdicts;
import dev.reflag.application.inventory.Holdings;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.tree.Directory;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.domain.verdict.Verdict;
import dev.reflag.web.export.CycloneDxExport;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Paging;
import dev.reflag.web.pages.site.Tone;
import dev.reflag.web.pages.site.Visit;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * One project: the verdict on one of its refs, and its SBOMs.
 *
 * @param exposedRefs all that are exposed now, so that one clean ref does not pass for a clean project
 */
public record ProjectPage(
        Project project, String ref, Verdict verdict, List<Inventory.Snapshot> snapshots, Set<String> exposedRefs)
        implements Page {

    @Override
    public String template() {
        return "inventory/project.jte";
    }

    public Tone tone() {
        return switch (verdict.verdict()) {
            case EXPOSED -> Tone.BAD;
            case UNKNOWN -> Tone.DOUBT;
            case CLEAN ->
                verdict.count(Verdict.Code.PAST_EXPOSURE) > 0
                        ? Tone.DOUBT
                        : excepted() + verdict.count(Verdict.Code.STALE_SBOM) > 0 ? Tone.PLAIN : Tone.GOOD;
        };
    }

    public String headline() {
        return switch (verdict.verdict()) {
            case EXPOSED -> "Exposed";
            case UNKNOWN -> "Unknown";
            case CLEAN -> verdict.count(Verdict.Code.PAST_EXPOSURE) > 0 ? "Clean now, but exposed earlier" : "Clean";
        };
    }

    public long exposureCount() {
        return Stream.of(
                        Verdict.Code.EXPOSED,
                        Verdict.Code.UNVERSIONED,
                        Verdict.Code.PAST_EXPOSURE,
                        Verdict.Code.EXCEPTED)
                .mapToLong(verdict::count)
                .sum();
    }

    public List<Exposure> exposures() {
        return verdict.reasons().stream()
                .map(Verdict.Reason::exposure)
                .filter(Objects::nonNull)
                .toList();
    }

    /** The reasons that the table of exposures and the count of checked components do not show. */
    public List<Verdict.Reason> remarks() {
        return verdict.reasons().stream()
                .filter(reason -> reason.code() == Verdict.Code.UNVERSIONED
                        || (reason.exposure() == null
                                && reason.omitted() == 0
                                && reason.code() != Verdict.Code.UNMATCHABLE))
                .limit(Paging.ROWS)
                .toList();
    }

    public long excepted() {
        return verdict.count(Verdict.Code.EXCEPTED);
    }

    public List<String> otherExposedRefs() {
        return exposedRefs.stream().filter(other -> !other.equals(ref)).toList();
    }

    /** The usual one, unless the project has only others: then the one uploaded last. */
    private static String defaultRef(List<Inventory.Snapshot> snapshots) {
        return snapshots.stream()
                .max(Comparator.comparing(
                                (Inventory.Snapshot snapshot) -> snapshot.ref().equals(Uploads.DEFAULT_REF))
                        .thenComparing(Inventory.Snapshot::seen))
                .map(Inventory.Snapshot::ref)
                .orElse(Uploads.DEFAULT_REF);
    }

    /** Answers the requests for this page. */
    public record Controller(Directory directory, ExposureReport exposures, Holdings holdings, Verdicts verdicts) {
        public void show(Visit visit) {
            TreePath path = visit.given().requiredPath("project");
            List<Inventory.Snapshot> snapshots = holdings.snapshots(visit.caller(), path);
            String ref = Objects.requireNonNullElseGet(visit.text("ref"), () -> defaultRef(snapshots));
            visit.show(new ProjectPage(
                    directory.project(visit.caller(), path),
                    ref,
                    verdicts.of(visit.caller(), path, ref),
                    snapshots,
                    exposedRefs(visit, path)));
        }

        public void export(Visit visit) {
            TreePath path = visit.given().requiredPath("project");
            String ref = visit.given().required("ref");
            CycloneDxExport.answer(visit.context(), holdings, visit.caller(), path, ref, null);
        }

        private Set<String> exposedRefs(Visit visit, TreePath path) {
            ExposureReport.Query current =
                    new ExposureReport.Query(null, path, null, null, Exposure.State.CURRENT, false);
            Set<String> refs = new TreeSet<>();
            exposures.forEach(visit.caller(), current, exposure -> {
                if (exposure.match().flags()) {
                    refs.add(exposure.ref());
                }
            });
            return refs;
        }
    }
}
