package dev.reflag.benchmark;

import java.util.List;
import java.util.concurrent.Future;

/** The narrow advisory arrives and is withdrawn, again and again, from the start of a first import to its end. */
record UrgentRuns(Rig rig, Organisation organisation, Report report) {
    private static final int WARM_UP = 20;

    /** The pause between two advisories is this part of the import's time, so a stall of a tenth cannot go unseen. */
    private static final int PAUSES_AN_IMPORT = 40;

    void run() throws Exception {
        AdvisoryTables tables = AdvisoryTables.of(rig);
        FeedFile file = FeedFile.write(rig.folder(), organisation.scaled(200_000), List.of());
        Samples idle = new Samples();
        Samples alone = new Samples();
        Samples interrupted = new Samples();
        Samples beside = new Samples();
        for (int number = -2 * WARM_UP; number < WARM_UP; number++) {
            idle.add(number, send(number % 2 != 0));
        }
        for (int round = 0; round < rig.longRounds(); round++) {
            tables.empty();
            alone.add(round, file.load(rig.service(), "started"));
            tables.empty();
            Future<Double> loading = Parallel.start(() -> file.load(rig.service(), "started"));
            boolean withdraw = false;
            do {
                beside.add(round, send(withdraw));
                withdraw = !withdraw;
                Thread.sleep(Math.round(alone.min() / PAUSES_AN_IMPORT));
            } while (!loading.isDone());
            interrupted.add(round, loading.get());
            send(true);
        }
        Report.Work work = report.work("One advisory beside an import of " + Report.count(file.count()));
        work.figure("The import alone, at its fastest", alone.min(), "ms");
        work.figure("The import beside the advisories", interrupted.median(), "ms");
        work.figure("The advisory alone", idle.median(), "ms");
        work.figure("The advisory beside the import", beside.median(), "ms");
        work.figure("The slowest of " + beside.all().size(), beside.max(), "ms");
        work.atMost("That, as a share of the import alone", 100 * beside.max() / alone.min(), 10, "%");
    }

    private double send(boolean withdraw) throws Exception {
        double millis = Samples.time(() -> rig.service().write("advisories", AdvisoryRuns.record(false, withdraw)));
        Rig.check("flagged documents", rig.bare().flagged(rig), withdraw ? 0 : organisation.badRefs());
        return millis;
    }
}
