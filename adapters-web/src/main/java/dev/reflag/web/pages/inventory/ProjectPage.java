package dev.reflag.web.pages.inventory;

import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.exposure.Verdicts;
import dev.reflag.application.history.ScanIntake;
import dev.reflag.application.incidents.IncidentBoard;
import dev.reflag.application.incidents.ProjectResponse;
import dev.reflag.application.incidents.Selection;
import dev.reflag.application.inventory.Holdings;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.webhooks.Owners;
import dev.reflag.domain.Slice;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.incident.Contact;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.domain.verdict.Doubt;
import dev.reflag.domain.verdict.Verdict;
import dev.reflag.web.export.CycloneDxExport;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Paging;
import dev.reflag.web.pages.site.Tone;
import dev.reflag.web.pages.site.Visit;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One project: the verdict on one of its refs, and its SBOMs.
 *
 * @param exposedRefs all that are exposed now, so that one clean ref does not pass for a clean project
 */
public record ProjectPage(
        Doubts.Standing standing,
        String ref,
        Verdict verdict,
        List<Inventory.Snapshot> snapshots,
        Set<String> exposedRefs,
        ScanIntake.Coverage history,
        List<ProjectResponse> responses,
        @Nullable Contact owner)
        implements Page {
    private static final int MATCHES_SPELLED_OUT = 3;

    public Project project() {
        return standing.project();
    }

    /** What is in doubt about a ref's SBOMs. */
    public List<Verdict.Code> doubtsOf(String anyRef) {
        return standing.byRef().getOrDefault(anyRef, List.of()).stream()
                .map(Doubt::code)
                .distinct()
                .toList();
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
                verdict.count(Verdict.Code.PAST_EXPOSURE) > 0
                        ? Tone.DOUBT
                        : excepted() > 0
                                        || !exposedRefs.isEmpty()
                                        || !standing.doubts().isEmpty()
                                        || !doubtsOf(ref).isEmpty()
                                ? Tone.PLAIN
                                : Tone.GOOD;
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

    /** Why the verdict is what it is: the first matches, and all else that the table of exposures does not show. */
    public List<Verdict.Reason> remarks() {
        return Stream.concat(
                        verdict.reasons().stream()
                                .filter(reason -> reason.code() == Verdict.Code.EXPOSED)
                                .limit(MATCHES_SPELLED_OUT),
                        verdict.reasons().stream()
                                .filter(reason -> reason.code() == Verdict.Code.UNVERSIONED
                                        || (reason.exposure() == null
                                                && reason.omitted() == 0
                                                && reason.code() != Verdict.Code.UNMATCHABLE))
                                .limit(Paging.ROWS))
                .toList();
    }

    /** The current matches that {@link #remarks} does not spell out. */
    public long matchesLeftOut() {
        return Math.max(0, verdict.count(Verdict.Code.EXPOSED) - MATCHES_SPELLED_OUT);
    }

    public long excepted() {
        return verdict.count(Verdict.Code.EXCEPTED);
    }

    public List<String> otherExposedRefs() {
        return exposedRefs.stream().filter(other -> !other.equals(ref)).toList();
    }

    /** The one that speaks for the project, unless another is exposed and it is not. */
    private static String openingRef(Doubts.Standing standing, Set<String> exposedRefs) {
        String main = standing.main() == null
                ? standing.project().defaultRef()
                : standing.main().ref();
        return exposedRefs.contains(main)
                ? main
                : exposedRefs.stream().findFirst().orElse(main);
    }

    /** Answers the requests for this page. */
    public record Controller(
            Doubts doubts,
            ExposureReport exposures,
            Holdings holdings,
            IncidentBoard incidents,
            Owners owners,
            ScanIntake scans,
            Verdicts verdicts) {
        public void show(Visit visit) {
            TreePath path = visit.given().requiredPath("project");
            Doubts.Standing standing = doubts.ofProject(visit.caller(), path);
            Set<String> exposed = exposedRefs(visit, path);
            String ref = Objects.requireNonNullElseGet(visit.text("ref"), () -> openingRef(standing, exposed));
            visit.show(new ProjectPage(
                    standing,
                    ref,
                    verdicts.of(visit.caller(), path, ref),
                    holdings.snapshots(visit.caller(), path),
                    exposed,
                    scans.coverage(visit.caller(), path),
                    incidents
                            .responses(
                                    visit.caller(), new Selection(null, null, path, null, null), null, Slice.MAX_LIMIT)
                            .items()
                            .stream()
                            .filter(each -> !each.involvement().deleted())
                            .toList(),
                    owners.of(visit.caller(), path).orElse(null)));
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
