package dev.reflag.application.testing;

import dev.reflag.application.store.Generations;
import org.jspecify.annotations.Nullable;

record InMemoryGenerations(Tables tables) implements Generations {
    @Override
    public State state() {
        return tables.generations;
    }

    @Override
    public State lock() {
        return state();
    }

    @Override
    public State nextVersion(long floor) {
        State was = state();
        tables.generations = new State(was.installation(), Math.max(was.version(), floor) + 1, was.live(), was.build());
        return state();
    }

    @Override
    public void save(@Nullable String live, @Nullable Build build) {
        tables.generations = new State(state().installation(), state().version(), live, build);
    }
}
