package dev.reflag.postgres;

import static dev.reflag.postgres.ExposureRows.ADVISORY;
import static dev.reflag.postgres.ExposureRows.ARCHIVED;
import static dev.reflag.postgres.ExposureRows.DELETED;
import static dev.reflag.postgres.ExposureRows.DEV;
import static dev.reflag.postgres.ExposureRows.EXCEPTED;
import static dev.reflag.postgres.ExposureRows.FIRST_COMMIT;
import static dev.reflag.postgres.ExposureRows.FIRST_SEEN;
import static dev.reflag.postgres.ExposureRows.LAST_COMMIT;
import static dev.reflag.postgres.ExposureRows.LAST_SEEN;
import static dev.reflag.postgres.ExposureRows.MATCH;
import static dev.reflag.postgres.ExposureRows.NAME;
import static dev.reflag.postgres.ExposureRows.ON_DEFAULT_REF;
import static dev.reflag.postgres.ExposureRows.PATH;
import static dev.reflag.postgres.ExposureRows.PROJECT;
import static dev.reflag.postgres.ExposureRows.PROJECT_ID;
import static dev.reflag.postgres.ExposureRows.REF;
import static dev.reflag.postgres.ExposureRows.REF_ID;
import static dev.reflag.postgres.ExposureRows.REMOVED_AT;
import static dev.reflag.postgres.ExposureRows.REMOVED_COMMIT;
import static dev.reflag.postgres.ExposureRows.SOURCE_ID;
import static dev.reflag.postgres.ExposureRows.VERSION;
import static dev.reflag.postgres.ExposureRows.VERSION_ID;
import static dev.reflag.postgres.internal.schema.Tables.ADVISORY_MATCHES;
import static dev.reflag.postgres.internal.schema.Tables.EXEMPTIONS;
import static dev.reflag.postgres.internal.schema.Tables.FIRST_MATCHES;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_COMPONENTS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_COMPONENT_VERSIONS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_SOURCES;

import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.store.Exposures;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.advisory.Match;
import dev.reflag.postgres.internal.schema.tables.FirstMatches;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jooq.Condition;
import org.jooq.Cursor;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.OrderField;
import org.jooq.Record;
import org.jooq.Records;
import org.jooq.ResultQuery;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;
import org.jspecify.annotations.Nullable;

/** Reads {@link ExposureRows}. Sources and ecosystems are looked up last, for the rows that are returned. */
record PostgresExposures(DSLContext dsl) implements Exposures {
    private static final int ROWS_AT_ONCE = 2_000;
    private static final Field<String> ADVISORY_IN_ORDER = ADVISORY.collate("C");
    private static final List<OrderField<?>> ORDER = List.of(ADVISORY_IN_ORDER, PROJECT_ID, REF_ID);
    private static final Field<Boolean> IS_CURRENT = DSL.field(REMOVED_AT.isNull());
    private static final Condition FLAGS = MATCH.ne(DSL.inline(Match.UNVERSIONED.name()));
    private static final Field<Long> TOTAL = DSL.field(DSL.name("total"), SQLDataType.BIGINT);
    private static final Field<Integer> PLACE = DSL.field(DSL.name("place"), SQLDataType.INTEGER);
    private static final Field<String> SOURCE = DSL.field(
                    DSL.select(SBOM_SOURCES.NAME).from(SBOM_SOURCES).where(SBOM_SOURCES.ID.eq(SOURCE_ID)))
            .as("source");
    private static final Field<String> ECOSYSTEM = DSL.field(DSL.select(SBOM_COMPONENTS.PURL_TYPE)
                    .from(SBOM_COMPONENT_VERSIONS)
                    .join(SBOM_COMPONENTS)
                    .on(SBOM_COMPONENTS.ID.eq(SBOM_COMPONENT_VERSIONS.COMPONENT_ID))
                    .where(SBOM_COMPONENT_VERSIONS.ID.eq(VERSION_ID)))
            .as("ecosystem");
    private static final List<Field<?>> SHOWN = List.of(
            ADVISORY,
            MATCH,
            VERSION_ID,
            REF_ID,
            PROJECT_ID,
            PROJECT,
            DELETED,
            SOURCE_ID,
            REF,
            NAME,
            VERSION,
            PATH,
            FIRST_SEEN,
            FIRST_COMMIT,
            LAST_SEEN,
            LAST_COMMIT,
            REMOVED_AT,
            REMOVED_COMMIT,
            EXCEPTED,
            ON_DEFAULT_REF,
            ARCHIVED,
            DEV);

    private record Kind(boolean current, Match match, boolean excepted) {}

    @Override
    public List<Reach> reaches(Stored matches, Filter filter) {
        Field<Boolean> current = DSL.boolOr(FLAGS.and(REMOVED_AT.isNull()));
        Field<Long[]> flagged = SqlArrays.readByDriver(DSL.arrayAgg(REF_ID).filterWhere(FLAGS));
        Field<Long[]> uncertain = SqlArrays.readByDriver(DSL.arrayAgg(REF_ID).filterWhere(FLAGS.not()));
        return dsl.select(ADVISORY, PROJECT_ID, PROJECT, DELETED, current, flagged, uncertain, DSL.min(FIRST_SEEN))
                .from(new ExposureRows(dsl, matches, filter).table())
                .where(standing(filter))
                .groupBy(PROJECT_ID, ADVISORY, PROJECT, DELETED)
                .fetch(row -> new Reach(
                        row.value1(),
                        row.value2(),
                        row.value3(),
                        row.value4(),
                        row.value5(),
                        PostgresResponses.footprint(row.value6(), row.value7(), row.value8())));
    }

    @Override
    public List<Timing> timings(Stored matches, Filter filter) {
        FirstMatches first = FIRST_MATCHES.as("first");
        // The exposure's columns are named without their table, so the subquery must have none of the same name.
        Field<Instant> matched = DSL.field(DSL.select(first.MATCHED_AT)
                .from(first)
                .where(
                        first.COMPONENT_VERSION_ID.eq(VERSION_ID),
                        first.ADVISORY_XID.eq(ADVISORY),
                        first.FLAGS.eq(DSL.field(FLAGS))));
        Field<Instant> detected = DSL.greatest(DSL.coalesce(ExposureRows.STORED_AT, FIRST_SEEN), matched);
        return dsl.select(PROJECT_ID, REF_ID, DSL.field(FLAGS), FIRST_SEEN, REMOVED_AT, detected)
                .from(new ExposureRows(dsl, matches, filter).table())
                .where(standing(filter))
                .fetch(Records.mapping(Timing::new));
    }

    @Override
    public Found find(Selection matches, Filter filter, @Nullable Position after, int limit) {
        if (isEmpty(matches)) {
            return new Found(0, List.of(), null);
        }
        Table<?> rows = new ExposureRows(dsl, matches, filter).table();
        Condition rest = after == null
                ? DSL.noCondition()
                : DSL.row(ADVISORY_IN_ORDER, PROJECT_ID, REF_ID).gt(after.advisory(), after.projectId(), after.refId());
        List<Record> page = described(DSL.select(SHOWN)
                        .from(rows)
                        .where(standing(filter), rest)
                        .orderBy(ORDER)
                        .limit(limit + 1))
                .fetch();
        boolean more = page.size() > limit;
        return new Found(
                after == null && !more ? page.size() : dsl.fetchCount(rows, standing(filter)),
                page.stream().limit(limit).map(PostgresExposures::exposure).toList(),
                more ? position(page.get(limit - 1)) : null);
    }

    @Override
    public void forEach(Selection matches, Filter filter, Consumer<Exposure> reader) {
        try (Cursor<Record> rows = described(DSL.select(SHOWN)
                        .from(new ExposureRows(dsl, matches, filter).table())
                        .where(standing(filter)))
                .fetchSize(MemoryBudget.rowsPerStep(new PostgresRefs(dsl).widestRow(), ROWS_AT_ONCE))
                .fetchLazy()) {
            rows.forEach(row -> reader.accept(exposure(row)));
        }
    }

    @Override
    public List<Sample> samples(Selection matches, Filter filter, @Nullable String replacedSource, int limit) {
        if (isEmpty(matches)) {
            return List.of();
        }
        Condition replaced = replacedSource == null
                ? DSL.falseCondition()
                : REMOVED_AT
                        .isNull()
                        .andExists(DSL.selectOne()
                                .from(SBOM_SOURCES)
                                .where(SBOM_SOURCES.ID.eq(SOURCE_ID), SBOM_SOURCES.NAME.eq(replacedSource)));
        Table<?> ranked = DSL.select(SHOWN)
                .select(
                        DSL.count()
                                .over()
                                .partitionBy(IS_CURRENT, MATCH, EXCEPTED)
                                .as(TOTAL),
                        DSL.rowNumber()
                                .over()
                                .partitionBy(IS_CURRENT, MATCH, EXCEPTED)
                                .orderBy(ORDER)
                                .as(PLACE))
                .from(new ExposureRows(dsl, matches, filter).table())
                .where(standing(filter), replaced.not())
                .asTable("ranked");
        Map<Kind, List<Record>> byKind = dsl.select(SHOWN)
                .select(SOURCE, ECOSYSTEM, TOTAL)
                .from(ranked)
                .where(PLACE.le(limit))
                .orderBy(ORDER)
                .fetchGroups(
                        row -> new Kind(row.get(REMOVED_AT) == null, Match.valueOf(row.get(MATCH)), row.get(EXCEPTED)),
                        row -> row);
        return byKind.values().stream()
                .map(rows -> new Sample(
                        rows.get(0).get(TOTAL),
                        rows.stream().map(PostgresExposures::exposure).toList()))
                .toList();
    }

    @Override
    public long countExcepted(Selection matches, Filter filter) {
        if (matches instanceof Stored && !dsl.fetchExists(EXEMPTIONS, PostgresMatches.IN_FORCE)) {
            return 0;
        }
        return dsl.fetchCount(
                new ExposureRows(dsl, matches, filter).withExemptions().table(), DSL.condition(EXCEPTED));
    }

    @Override
    public List<Span> spans(Selection matches, Filter filter) {
        Field<Instant> from = DSL.min(FIRST_SEEN);
        Field<Integer> refs = DSL.count();
        return dsl.select(ADVISORY, PROJECT_ID, MATCH, from, REMOVED_AT, refs)
                .from(new ExposureRows(dsl, matches, filter).table())
                .where(standing(filter))
                .groupBy(PROJECT_ID, ADVISORY, MATCH, REMOVED_AT)
                .fetch(row -> new Span(
                        row.get(ADVISORY),
                        row.get(PROJECT_ID),
                        Match.valueOf(row.get(MATCH)),
                        row.get(from),
                        row.get(REMOVED_AT),
                        row.get(refs)));
    }

    @Override
    public List<Sighting> sightings(Selection matches, Filter filter) {
        return isEmpty(matches)
                ? List.of()
                : dsl.select(ADVISORY, VERSION_ID, MATCH, PROJECT_ID, REF_ID, IS_CURRENT)
                        .from(new ExposureRows(dsl, matches, filter).table())
                        .where(standing(filter))
                        .fetch(row -> new Sighting(
                                new Hit(row.get(ADVISORY), row.get(VERSION_ID), Match.valueOf(row.get(MATCH))),
                                row.get(PROJECT_ID),
                                row.get(REF_ID),
                                state(row.get(IS_CURRENT))));
    }

    @Override
    public List<Exposure> describe(Selection matches, List<Sighting> sightings, Filter filter) {
        return sightings.isEmpty()
                ? List.of()
                : described(DSL.select(SHOWN)
                                .from(new ExposureRows(dsl, matches, filter).table())
                                .where(
                                        standing(filter),
                                        SqlArrays.isAny(
                                                REF_ID,
                                                sightings.stream()
                                                        .map(Sighting::refId)
                                                        .toList())))
                        .fetch(PostgresExposures::exposure);
    }

    private ResultQuery<Record> described(Select<Record> rows) {
        return dsl.select(SHOWN)
                .select(SOURCE, ECOSYSTEM)
                .from(rows.asTable("chosen"))
                .orderBy(ORDER);
    }

    /** Asks only where there usually are none: planning the join takes far longer than that. */
    private boolean isEmpty(Selection matches) {
        return matches instanceof Given given
                ? given.rows().isEmpty()
                : ((Stored) matches).unversionedOnly()
                        && !dsl.fetchExists(ADVISORY_MATCHES, PostgresMatches.UNVERSIONED);
    }

    private static Condition standing(Filter filter) {
        return filter.excepted() ? DSL.noCondition() : DSL.not(DSL.condition(EXCEPTED));
    }

    private static Position position(Record row) {
        return new Position(row.get(ADVISORY), row.get(PROJECT_ID), row.get(REF_ID));
    }

    private static Exposure.State state(boolean current) {
        return current ? Exposure.State.CURRENT : Exposure.State.PAST;
    }

    private static Exposure exposure(Record row) {
        return new Exposure(
                row.get(ADVISORY),
                row.get(PROJECT),
                row.get(REF),
                row.get(SOURCE),
                row.get(ECOSYSTEM),
                row.get(NAME),
                row.get(VERSION).isEmpty() ? null : row.get(VERSION),
                Match.valueOf(row.get(MATCH)),
                state(row.get(REMOVED_AT) == null),
                row.get(FIRST_SEEN),
                row.get(LAST_SEEN),
                row.get(FIRST_COMMIT),
                row.get(LAST_COMMIT),
                row.get(REMOVED_AT),
                row.get(REMOVED_COMMIT),
                List.of(row.get(PATH)),
                row.get(EXCEPTED),
                row.get(DELETED),
                row.get(ON_DEFAULT_REF),
                row.get(ARCHIVED),
                row.get(DEV));
    }
}
