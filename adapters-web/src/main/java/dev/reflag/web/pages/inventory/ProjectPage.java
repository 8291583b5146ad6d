package dev.reflag.web.pages.inventory;

import dev.reflag.application.Reflag;
import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.store.Inventory;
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

/**
 * One project: the verdict on one of its refs, and its SBOMs.
 *
 * @param exposedRefs all that are exposed now, so that one clean ref does not pass for a clean project
 */
public record ProjectPage(
        Project project, String ref, Verdict verdict, List<Inventory.Snapshot> snapshots, Set<String> exposedRefs)
        implements Page {
    public static void show(Visit visit) {
        Reflag reflag = visit.reflag();
        TreePath path = visit.given().requiredPath("project");
        List<Inventory.Snapshot> snapshots = reflag.holdings().snapshots(visit.caller(), path);
        String ref = Objects.requireNonNullElseGet(visit.text("ref"), () -> defaultRef(snapshots));
        visit.show(new ProjectPage(
                reflag.directory().project(visit.caller(), path),
                ref,
                reflag.verdicts().of(visit.caller(), path, ref),
                snapshots,
                exposedRefs(visit, path)));
    }

    public static void export(Visit visit) {
        TreePath path = visit.given().requiredPath("project");
        String ref = visit.given().required("ref");
        CycloneDxExport.answer(visit.context(), visit.reflag().holdings(), visit.caller(), path, ref, null);
    }

    @Override
    public String template() {
        return "inventory/project.jte";
    }

    public Tone tone() {
        return switch (verdict.verdict()) {
            case EXPOSED -> Tone.BAD;
            case UNKNOWN -> Tone.DOUBT;
            case CLEAN ->
                count(Verdict.Code.PAST_EXPOSURE) > 0
                        ? Tone.DOUBT
                        : excepted() + count(Verdict.Code.STALE_SBOM) > 0 ? Tone.PLAIN : Tone.GOOD;
        };
    }

    public String headline() {
        return switch (verdict.verdict()) {
            case EXPOSED -> "Exposed";
            case UNKNOWN -> "Unknown";
            case CLEAN -> count(Verdict.Code.PAST_EXPOSURE) > 0 ? "Clean now, but exposed earlier" : "Clean";
        };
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
                        || (reason.exposure() == null && reason.code() != Verdict.Code.UNMATCHABLE))
                .limit(Paging.ROWS)
                .toList();
    }

    public long excepted() {
        return count(Verdict.Code.EXCEPTED);
    }

    public List<String> otherExposedRefs() {
        return exposedRefs.stream().filter(other -> !other.equals(ref)).toList();
    }

    private static Set<String> exposedRefs(Visit visit, TreePath path) {
        ExposureReport.Query current = new ExposureReport.Query(null, path, null, null, Exposure.State.CURRENT, false);
        Set<String> refs = new TreeSet<>();
        String cursor = null;
        do {
            ExposureReport.Page found =
                    visit.reflag().exposures().find(visit.caller(), current, cursor, ExposureReport.MAX_PAGE);
            found.items().stream()
                    .filter(exposure -> exposure.match().flags())
                    .forEach(exposure -> refs.add(exposure.ref()));
            cursor = found.next();
        } while (cursor != null);
        return refs;
    }

    private long count(Verdict.Code code) {
        return verdict.reasons().stream()
                .filter(reason -> reason.code() == code)
                .count();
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
}
