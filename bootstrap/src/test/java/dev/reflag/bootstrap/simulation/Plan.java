package dev.reflag.bootstrap.simulation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * What a run does. The seed fixes each client's choices and the order of the faults; how they interleave is up to the
 * machine.
 *
 * @param rounds each ends with a comparison, since later writes would mend what an earlier fault broke
 */
record Plan(long seed, int operations, List<Mishap> mishaps, int rounds) {
    /** Every kind once, the slow ones first, so that a dead node's lease runs out during the others. */
    static Plan brief(long seed) {
        return new Plan(seed, 400, List.of(Mishap.values()), 1);
    }

    static Plan full(long seed) {
        List<Mishap> mishaps = new ArrayList<>();
        for (Mishap mishap : Mishap.values()) {
            mishaps.addAll(Collections.nCopies(mishap.inLongRun(), mishap));
        }
        Collections.shuffle(mishaps, new Random(seed));
        return new Plan(seed, 10_000, mishaps, 10);
    }
}
