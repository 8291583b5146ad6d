package dev.reflag.web.pages.advisories;

import dev.reflag.application.advisories.Catalogue;
import dev.reflag.application.advisories.ExemptionDesk;
import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.exposure.Summary;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.Exemption;
import dev.reflag.domain.advisory.VersionRange;
import dev.reflag.domain.verdict.Doubt;
import dev.reflag.web.pages.exposure.Chart;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Paging;
import dev.reflag.web.pages.site.Tile;
import dev.reflag.web.pages.site.Tone;
import dev.reflag.web.pages.site.Visit;
import dev.reflag.web.pages.site.Words;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One advisory: whom it reaches, when, and what was decided about it.
 *
 * @param exposures the first page, with those that an exception excuses
 */
public record AdvisoryPage(
        Advisory advisory,
        List<Catalogue.Event> timeline,
        Summary summary,
        ExposureReport.Page exposures,
        List<ExemptionDesk.Listing> exceptions,
        List<Doubt> doubts)
        implements Page {
    private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://[^\\s\\p{Cntrl}]+");

    /** Anybody can publish an advisory, and a {@code javascript:} address would run as this site. */
    public static boolean isWebAddress(String url) {
        return WEB_ADDRESS.matcher(url).matches();
    }

    /** The listed versions and the ranges, in one line. */
    public static String versions(AffectedPackage affected) {
        return Stream.concat(
                        affected.listed().stream(), affected.ranges().stream().map(AdvisoryPage::describe))
                .collect(Collectors.joining(", "));
    }

    @Override
    public String template() {
        return "advisories/advisory.jte";
    }

    public Chart chart() {
        return new Chart(summary.overTime(), null);
    }

    public List<Tile> tiles() {
        List<Summary.Reach> reach = summary.advisories();
        long refs = reach.stream().mapToLong(Summary.Reach::currentRefs).sum();
        long unversioned = reach.stream().mapToLong(Summary.Reach::unversioned).sum();
        String dependencies = Words.count(refs, "flagged dependency", "flagged dependencies");
        return List.of(
                Tile.counting("Exposed now", summary.currentProjects(), "Projects, with " + dependencies, Tone.BAD),
                Tile.counting("Exposed earlier", summary.pastProjects(), "Projects that no longer are", Tone.DOUBT),
                Tile.counting("Cannot tell", unversioned, "Projects with no comparable version", Tone.DOUBT));
    }

    private static boolean concerns(Exemption exemption, Catalogue.Details details) {
        String named = exemption.advisory();
        return named == null
                ? details.advisory().affected().stream().anyMatch(each -> exemption.concerns(each.id()))
                : details.family().isCalled(named);
    }

    private static String describe(VersionRange range) {
        return range.equals(VersionRange.ALL)
                ? "all versions"
                : range.events().stream()
                        .map(event -> sign(event.bound()) + event.version())
                        .collect(Collectors.joining(" "));
    }

    private static String sign(VersionRange.Bound bound) {
        return switch (bound) {
            case INTRODUCED -> "≥";
            case INTRODUCED_AFTER -> ">";
            case FIXED, LIMIT -> "<";
            case LAST_AFFECTED -> "≤";
        };
    }

    /** Answers the requests for this page. */
    public record Controller(Catalogue catalogue, Doubts doubts, ExemptionDesk exemptions, ExposureReport exposures) {
        public void show(Visit visit) {
            Caller caller = visit.caller();
            Catalogue.Details details = catalogue.get(caller, visit.entered("id"));
            Advisory advisory = details.advisory();
            ExposureReport.Query flagged = new ExposureReport.Query(null, null, null, advisory.id(), null, false);
            ExposureReport.Query all = new ExposureReport.Query(null, null, null, advisory.id(), null, true);
            List<Doubt> doubts = this.doubts.ofExposures(caller, all).doubts();
            visit.show(new AdvisoryPage(
                    advisory,
                    details.timeline(),
                    exposures.summary(caller, flagged),
                    exposures.find(caller, all, null, Paging.ROWS),
                    exemptions.list(caller).stream()
                            .filter(listing -> concerns(listing.exemption(), details))
                            .toList(),
                    doubts));
        }
    }
}
