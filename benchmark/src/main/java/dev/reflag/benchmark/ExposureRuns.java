package dev.reflag.benchmark;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Reads of exposures while there are 1,000, 10,000 and 100,000 of them. Each round passes through all three sizes, so
 * that the machine's drift reaches them alike.
 */
record ExposureRuns(Rig rig, Organisation organisation, Report report) {
    private static final Pattern EXPOSED_PROJECTS = Pattern.compile("(\\d[\\d,]*) projects? depends? on malware now");

    /** The advisories that bring the exposures up to a size, and the timed reads at that size. */
    private record Size(
            int exposures, long projects, List<Outbreak> added, Samples overview, Samples export, Samples page) {
        Size(int exposures, long projects, Outbreak... added) {
            this(exposures, projects, List.of(added), new Samples(), new Samples(), new Samples());
        }
    }

    void run() throws Exception {
        WatchedProjects watched = new WatchedProjects(rig, organisation);
        Outbreak ofGroups = watched.uploadGroups();
        Outbreak ofCrowded = watched.uploadCrowded();
        UsedVersions versions = new UsedVersions(rig, Reset.SCRATCH);
        int unit = organisation.scaled(1_000);
        Outbreak first = versions.take("MAL-2091", unit);
        Size small = new Size(unit, versions.exposedProjects(), first);
        Outbreak second = versions.take("MAL-2092", 9L * unit);
        Size medium = new Size(10 * unit, versions.exposedProjects(), second);
        Outbreak third = versions.take("MAL-2093", 90L * unit - watched.crowdedExposures());
        Size large = new Size(100 * unit, versions.exposedProjects() + 1, third, ofCrowded);
        List<Size> sizes = List.of(small, medium, large);

        Service service = rig.service();
        Browser browser = new Browser(service);
        AdvisoryTables tables = AdvisoryTables.of(rig);
        GroupReads reads = new GroupReads(service.http());
        CrowdedVerdicts verdicts = new CrowdedVerdicts(service.http(), watched.crowdedExposures());
        for (int round = -1; round < rig.longRounds(); round++) {
            for (Size size : sizes) {
                size.added.forEach(outbreak -> outbreak.publish(service));
                tables.vacuum();
                time(round, size, browser);
                if (size.equals(large)) {
                    verdicts.time(round);
                }
                if (!size.equals(small)) {
                    ofGroups.publish(service);
                    rig.settle();
                    reads.time(round, size.equals(large));
                    ofGroups.withdraw(service);
                }
            }
            sizes.forEach(size -> size.added.forEach(outbreak -> outbreak.withdraw(service)));
            reads.checkClean();
        }

        reads.report(report.work("Reads in a group, with " + span(medium, large) + " elsewhere"));
        Report.Work all = report.work("Reads of all of " + span(medium, large));
        all.growth("The export", medium.export, large.export, 12.0);
        all.growth("The first page, with the exact total", medium.page, large.page, null);
        report.work("The overview, with " + span(small, large)).growth("The page", small.overview, large.overview, 5.0);
        verdicts.report(report.work("Six verdicts at once, of a project with "
                + Report.count(watched.crowdedExposures()) + " of " + Report.count(large.exposures) + " exposures"));
    }

    private void time(int round, Size size, Browser browser) throws Exception {
        Http http = rig.service().http();
        size.overview.repeat(
                round,
                10,
                () -> browser.open("/"),
                page -> Rig.check(
                        "the overview's exposed projects",
                        Browser.find(EXPOSED_PROJECTS, page),
                        Report.count(size.projects)));
        size.page.repeat(round, 10, () -> http.get("exposures"), page -> {
            Rig.check("the total of exposures", page.required("total").asLong(), size.exposures);
            Rig.check("the rows of exposures", page.required("items").size(), Math.min(100, size.exposures));
        });
        size.export.repeat(round, 3, () -> http.bytes("exposures?format=ndjson"), bytes -> {
            List<String> lines =
                    new String(bytes, StandardCharsets.UTF_8).lines().toList();
            Rig.check("exported rows", lines.size(), size.exposures);
            Rig.check("different exported rows", lines.stream().distinct().count(), size.exposures);
        });
    }

    private static String span(Size from, Size to) {
        return Report.count(from.exposures) + " and then " + Report.count(to.exposures) + " exposures";
    }
}
