package dev.reflag.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.function.Supplier;

/** The times from sending a write until it is answered, until search is right, and until its documents are written. */
record WriteTimes(Samples answered, Samples right, Samples written) {
    private static final long POLL_MILLIS = 20;

    WriteTimes() {
        this(new Samples(), new Samples(), new Samples());
    }

    /**
     * Searches until the answer is the expected one, which it has to be once the change is done.
     *
     * @param write sends the request, and returns its change without waiting for it
     */
    void add(int round, Service service, Supplier<JsonNode> write, String query, Answer expected)
            throws InterruptedException {
        long start = System.nanoTime();
        JsonNode change = write.get();
        answered.add(round, Samples.since(start));
        Answer given = service.search(query);
        while (!given.equals(expected) && Service.isPending(change)) {
            Thread.sleep(POLL_MILLIS);
            change = service.reread(change);
            given = service.search(query);
        }
        right.add(round, Samples.since(start));
        expected.require(query, given);
        service.done(change);
        written.add(round, Samples.since(start));
        expected.require(query, service.search(query));
    }

    /** Returns the work of writing the documents, for the caller to add its targets. */
    Report.Work report(Report report, String name, Samples baseline, Samples limit) {
        Report.Work first = report.work(name + ", until search is right");
        first.times(right, baseline, null);
        first.atLeast("Speed against the baseline", baseline.median() / right.median(), 25, "×");
        Report.Work second = report.work(name + ", until the documents are written");
        second.times(written, baseline, limit);
        second.figure("Speed against the baseline", baseline.median() / written.median(), "×");
        return second;
    }
}
