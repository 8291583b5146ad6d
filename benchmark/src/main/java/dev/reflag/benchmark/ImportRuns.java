package dev.reflag.benchmark;

import java.util.List;

/** A feed's worth of advisories into empty tables, beside {@code COPY} of the very rows that the import stored. */
record ImportRuns(Rig rig, Organisation organisation, Report report) {
    static final int ADVISORIES = 365_000;

    void run() throws Exception {
        AdvisoryTables tables = AdvisoryTables.of(rig);
        FeedFile file = FeedFile.write(rig.folder(), organisation.scaled(ADVISORIES), List.of());
        Samples first = new Samples();
        Samples again = new Samples();
        Samples copy = new Samples();
        // This import is the warm-up too.
        file.load(rig.service(), "started");
        tables.dump();
        for (int round = 0; round < rig.longRounds(); round++) {
            tables.empty();
            copy.add(round, Samples.time(tables::restore));
            Rig.check("copied advisories", rig.number("SELECT count(*) FROM pm_malware_advisories"), file.count());
            tables.empty();
            first.add(round, file.load(rig.service(), "started"));
            long rowsBefore = tables.rowVersions();
            long documentsBefore = rig.bare().documentsWritten(rig);
            rig.settle();
            again.add(round, file.load(rig.service(), "unchanged"));
            Rig.check("the advisories' row versions", tables.rowVersions(), rowsBefore);
            Rig.check("documents written", rig.bare().documentsWritten(rig), documentsBefore);
        }
        Report.Work work = report.work("First import of " + Report.count(file.count()) + " advisories");
        work.times(first, null, copy);
        work.atLeast("Share of the rate of COPY", 100 * copy.median() / first.median(), 100 / 3.0, "%");

        report.work("The same import again (no row or document written)").times(again, null, null);
    }
}
