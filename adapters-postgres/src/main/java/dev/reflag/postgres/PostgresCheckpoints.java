package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.CHECKPOINTS;
import static dev.reflag.postgres.internal.schema.Tables.FEED_STATE;
import static dev.reflag.postgres.internal.schema.Tables.PATH_DEPARTURES;

import dev.reflag.application.store.Checkpoints;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.postgres.internal.schema.tables.records.CheckpointsRecord;
import dev.reflag.postgres.internal.schema.tables.records.FeedStateRecord;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jooq.QuantifiedSelect;
import org.jooq.Record1;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** The tables {@code checkpoints}, {@code path_departures} and {@code feed_state}. */
record PostgresCheckpoints(DSLContext dsl) implements Checkpoints {
    private static final int THE_FEED = 1;

    @Override
    public boolean setIfNotAfter(String name, Instant ifNotAfter, Instant to) {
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
    public Map<String, Instant> marks(Collection<String> names) {
        return dsl.selectFrom(CHECKPOINTS)
                .where(CHECKPOINTS.NAME_KEY.eq(anyKey(names.stream())))
                .fetchMap(CHECKPOINTS.NAME, CHECKPOINTS.MARK);
    }

    @Override
    public void purgeMarks(String prefix, Instant before) {
        dsl.deleteFrom(CHECKPOINTS)
                .where(CHECKPOINTS.NAME.startsWith(prefix), CHECKPOINTS.MARK.lt(before))
                .execute();
    }

    @Override
    public void addDeparture(Departure departure) {
        dsl.insertInto(PATH_DEPARTURES)
                .set(PATH_DEPARTURES.FROM_KEY, Keys.of(departure.from().toString()))
                .set(PATH_DEPARTURES.FROM_PATH, departure.from().toString())
                .set(PATH_DEPARTURES.TO_PATH, Objects.toString(departure.to(), null))
                .set(PATH_DEPARTURES.HAPPENED_AT, departure.at())
                .set(PATH_DEPARTURES.REVISION, departure.revision())
                .execute();
    }

    @Override
    public List<Departure> departures(TreePath path) {
        Stream<String> paths = IntStream.rangeClosed(1, path.depth())
                .mapToObj(depth -> path.prefix(depth).toString());
        return dsl.selectFrom(PATH_DEPARTURES)
                .where(PATH_DEPARTURES.FROM_KEY.eq(anyKey(paths)))
                .orderBy(PATH_DEPARTURES.HAPPENED_AT, PATH_DEPARTURES.REVISION)
                .fetch(row -> new Departure(
                        TreePath.parse(row.getFromPath()),
                        row.getHappenedAt(),
                        row.getRevision(),
                        row.getToPath() == null ? null : TreePath.parse(row.getToPath())));
    }

    @Override
    public Optional<Feed> feed() {
        return dsl.fetchOptional(FEED_STATE)
                .map(row -> new Feed(
                        row.getUrl(),
                        row.getCheckedAt(),
                        row.getNewestRecord(),
                        row.getStaleAt(),
                        row.getError(),
                        List.of(row.getEcosystems())));
    }

    @Override
    public void setFeed(@Nullable Feed feed) {
        if (feed == null) {
            dsl.deleteFrom(FEED_STATE).execute();
            return;
        }
        FeedStateRecord row = new FeedStateRecord(
                THE_FEED,
                feed.url(),
                feed.checked(),
                feed.newestRecord(),
                feed.staleAt(),
                feed.error(),
                feed.ecosystems().toArray(String[]::new));
        dsl.insertInto(FEED_STATE)
                .set(row)
                .onConflict(FEED_STATE.ID)
                .doUpdate()
                .set(row)
                .execute();
    }

    private static QuantifiedSelect<Record1<UUID>> anyKey(Stream<String> names) {
        return DSL.any(names.map(name -> Keys.of(name)).toArray(UUID[]::new));
    }
}
