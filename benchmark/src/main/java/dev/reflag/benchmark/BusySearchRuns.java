package dev.reflag.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.concurrent.Future;

/** The same searches with the same answers, while the handlers work a large change off and while they are idle. */
record BusySearchRuns(Rig rig, Organisation organisation, Report report) {
    private static final int WARM_UP_SEARCHES = 300;
    private static final int IDLE_SEARCHES = 50;
    private static final String IN_GROUP = "group=" + Organisation.SEARCHED_GROUP + "&";
    private static final String BY_MALWARE = IN_GROUP + "malware=true";

    private record Search(String name, String query, Answer expected, Samples idle, Samples busy) {
        double time(Service service) {
            long start = System.nanoTime();
            Answer given = service.search(query);
            double millis = Samples.since(start);
            expected.require(query, given);
            return millis;
        }
    }

    /** From the commit of the wide advisory until it is done. */
    void besideFlags() throws Exception {
        AdvisoryRuns advisories = new AdvisoryRuns(rig, organisation, report);
        List<Search> searches = searches("name=" + Organisation.POPULAR);
        for (int round = -1; round < rig.rounds(); round++) {
            rig.settle();
            JsonNode change = rig.service().http().post("advisories", AdvisoryRuns.record(true, false));
            during(round, searches, Parallel.start(() -> rig.service().done(change)));
            Rig.check("flagged documents", rig.bare().flagged(rig), organisation.popularRefs());
            idle(round, searches);
            advisories.clear();
        }
        report(Report.count(organisation.popularRefs()) + " flags are", searches);
    }

    /** From the import's first byte until it is done. It flags refs too, but none in the searched group. */
    void besideImport() throws Exception {
        AdvisoryTables tables = AdvisoryTables.of(rig);
        int flags = organisation.scaled(5_000);
        Outbreak elsewhere = new UsedVersions(rig, Organisation.SEARCHED_GROUP).take("MAL-2097", flags);
        FeedFile file =
                FeedFile.write(rig.folder(), organisation.scaled(ImportRuns.ADVISORIES), elsewhere.records(false));
        List<Search> searches = searches("name=" + Organisation.POPULAR + "&version=" + Organisation.BAD_VERSION);
        rig.service().write("advisories", AdvisoryRuns.record(false, false));
        idle(-1, searches);
        // One import lasts for hundreds of searches, so one is enough.
        idle(0, searches);
        idle(0, searches);
        during(0, searches, Parallel.start(() -> file.load(rig.service(), "started")));
        Rig.check("flagged documents", rig.bare().flagged(rig), (long) organisation.badRefs() + flags);
        tables.vacuum();
        idle(0, searches);
        idle(0, searches);
        elsewhere.withdraw(rig.service());
        new AdvisoryRuns(rig, organisation, report).clear();
        report("a first import of " + Report.count(file.count()) + " advisories is", searches);
    }

    /** @param flagged a search for the refs that the advisory will flag, which is asked before it does */
    private List<Search> searches(String flagged) {
        Answer expected = rig.service().search(IN_GROUP + flagged).flaggedBy(AdvisoryRuns.ID);
        if (expected.total() == 0) {
            throw new IllegalStateException("at this scale the searched group has nothing to flag");
        }
        return List.of(
                new Search("By malware", BY_MALWARE, expected, new Samples(), new Samples()),
                new Search("By name", IN_GROUP + flagged, expected, new Samples(), new Samples()));
    }

    private void during(int round, List<Search> searches, Future<?> work) throws Exception {
        while (!work.isDone()) {
            for (Search search : searches) {
                if (!work.isDone()) {
                    search.busy.add(round, search.time(rig.service()));
                }
            }
        }
        work.get();
    }

    private void idle(int round, List<Search> searches) throws Exception {
        rig.settle();
        for (int i = 0; i < (round < 0 ? WARM_UP_SEARCHES : IDLE_SEARCHES); i++) {
            searches.forEach(search -> search.idle.add(round, search.time(rig.service())));
        }
    }

    private void report(String what, List<Search> searches) {
        Report.Work work = report.work("Search in a group while " + what + " in flight");
        for (Search search : searches) {
            if (search.busy.all().isEmpty()) {
                throw new IllegalStateException("at this scale the work is over too soon to search beside it");
            }
            double idle = search.idle.percentile(95);
            double busy = search.busy.percentile(95);
            work.figure(search.name + ": p95 when idle", idle, "ms");
            work.figure(search.name + ": p95 of " + search.busy.all().size() + " in flight", busy, "ms");
            work.atMost(search.name + ": against idle", busy / idle, 3, "×");
        }
    }
}
