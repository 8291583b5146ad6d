package dev.reflag.application.testing;

import dev.reflag.application.store.Store;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;

/** The fakes are quick, so they get many more random histories than an engine does. */
class ManyHistoriesTest extends ScansContract {
    @Override
    protected Store newStore() {
        return new InMemoryStore();
    }

    @RepeatedTest(200)
    void randomHistory(RepetitionInfo run) {
        checkRandomHistory(1 + run.getCurrentRepetition());
    }
}
