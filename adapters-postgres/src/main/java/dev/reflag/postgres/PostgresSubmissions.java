package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.FORM_SUBMISSIONS;

import dev.reflag.application.store.Submissions;
import java.util.Optional;
import java.util.UUID;

/** The table {@code form_submissions}. */
record PostgresSubmissions(Session session) implements Submissions {
    @Override
    public Optional<UUID> take(String key) {
        session.lock("form " + key, false);
        return session.dsl()
                .select(FORM_SUBMISSIONS.CHANGE_ID)
                .from(FORM_SUBMISSIONS)
                .where(FORM_SUBMISSIONS.FORM_KEY.eq(key))
                .fetchOptional(FORM_SUBMISSIONS.CHANGE_ID);
    }

    @Override
    public void record(String key, UUID changeId) {
        session.dsl()
                .insertInto(FORM_SUBMISSIONS)
                .set(FORM_SUBMISSIONS.FORM_KEY, key)
                .set(FORM_SUBMISSIONS.CHANGE_ID, changeId)
                .execute();
    }
}
