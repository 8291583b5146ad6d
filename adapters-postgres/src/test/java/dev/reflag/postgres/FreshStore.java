package dev.reflag.postgres;

import org.junit.jupiter.api.AfterEach;

/** Gives each test an open store in a schema of its own. */
abstract class FreshStore {
    final TestDatabase database = TestDatabase.fresh();
    final PostgresStore store = database.open();

    @AfterEach
    final void closeStore() {
        store.close();
    }
}
