package dev.reflag.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** Six requests at once for the verdict of a project that has thousands of exposures. */
final class CrowdedVerdicts {
    private static final int AT_ONCE = 6;

    private final Http http;
    private final int exposures;
    private final Samples times = new Samples();
    private int asked;
    private int answered;
    private int capped;
    private long mostListed;

    CrowdedVerdicts(Http http, int exposures) {
        this.http = http;
        this.exposures = exposures;
    }

    /** A request that is refused counts as a missed target; a wrong answer stops the benchmark. */
    void time(int round) throws InterruptedException, ExecutionException {
        long start = System.nanoTime();
        List<Future<JsonNode>> requests = new ArrayList<>();
        for (int i = 0; i < AT_ONCE; i++) {
            requests.add(Parallel.start(() -> http.get("verdict?project=" + WatchedProjects.CROWDED_PROJECT)));
        }
        List<JsonNode> verdicts = new ArrayList<>();
        for (Future<JsonNode> request : requests) {
            try {
                verdicts.add(request.get());
            } catch (ExecutionException e) {
                if (!(e.getCause() instanceof UncheckedIOException refusal)) {
                    throw e;
                }
                Rig.say("no verdict: " + refusal.getMessage());
            }
        }
        times.add(round, Samples.since(start));
        asked += AT_ONCE;
        verdicts.forEach(this::check);
    }

    void report(Report.Work work) {
        work.figure("Until the last of the six", times.median(), "ms");
        work.atLeast("Answered, of " + asked, 100.0 * answered / asked, 100, "%");
        work.atLeast("With reasons capped and counted", 100.0 * capped / asked, 100, "%");
        work.figure("Exposures listed", (double) mostListed, "");
    }

    private void check(JsonNode verdict) {
        Rig.check("the crowded project's verdict", verdict.required("verdict").asText(), "exposed");
        long listed = 0;
        long counted = 0;
        for (JsonNode reason : verdict.required("reasons")) {
            if (reason.required("code").asText().equals("exposed")) {
                listed += reason.hasNonNull("exposure") ? 1 : 0;
                counted += reason.required("omitted").asLong();
            }
        }
        Rig.check("the exposures that the verdict lists and counts", listed + counted, exposures);
        answered++;
        capped += counted > 0 ? 1 : 0;
        mostListed = Math.max(mostListed, listed);
    }
}
