package dev.reflag.application;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class ConvergenceTest {
    @Property(tries = 60, seed = "1", shrinking = ShrinkingMode.OFF)
    void searchEqualsANaiveModelInWhateverOrderTheWorkIsDone(@ForAll long seed) {
        RandomRun run = new RandomRun(seed);
        for (int i = 0; i < 60; i++) {
            run.act();
            run.checkPromises();
        }
        run.finish();
    }
}
