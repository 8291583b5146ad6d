package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.CHECKPOINTS;
import static dev.reflag.postgres.internal.schema.Tables.FEED_STATE;

import dev.reflag.application.store.Checkpoints;
import dev.reflag.postgres.internal.schema.tables.records.CheckpointsRecord;
import dev.reflag.postgres.internal.schema.tables.records.FeedStateRecord;
import java.time.Instant;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/** The tables {@code checkpoints} and {@code feed_state}. */
record PostgresCheckpoints(DSLContext dsl) implements Checkpoints {
    private static final int THE_FEED = 1;

    @Override
    public boolean advance(String name, Instant ifNotAfter, Instant to) {
        return dsl.insertInto(CHECKPOINTS)
                        .set(new CheckpointsRecord(Keys.of(name), name, to))
                        .onConflict(CHECKPOINTS.NAME_KEY)
                        .doUpdate()
                        .set(CHECKPOINTS.MARK, to)
                        .where(CHECKPOINTS.MARK.le(ifNotAfter))
                        .execute()
                > 0;
    }

    @Override
    public Optional<Feed> feed() {
        return dsl.fetchOptional(FEED_STATE)
                .map(row -> new Feed(
                        row.getUrl(), row.getCheckedAt(), row.getNewestRecord(), row.getStaleAt(), row.getError()));
    }

    @Override
    public void setFeed(@Nullable Feed feed) {
        if (feed == null) {
            dsl.deleteFrom(FEED_STATE).execute();
            return;
        }
        FeedStateRecord row = new FeedStateRecord(
                THE_FEED, feed.url(), feed.checked(), feed.newestRecord(), feed.staleAt(), feed.error());
        dsl.insertInto(FEED_STATE)
                .set(row)
                .onConflict(FEED_STATE.ID)
                .doUpdate()
                .set(row)
                .execute();
    }
}
