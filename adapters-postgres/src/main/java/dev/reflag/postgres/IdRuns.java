package dev.reflag.postgres;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;

/**
 * Ids as runs without gaps. Before version 17, PostgreSQL descends the index anew for each id of an {@code = ANY}, and
 * the rows of one upload have neighbouring ids, so a range for each run reads the same rows several times as fast.
 */
record IdRuns(List<Run> runs) {
    record Run(long first, long last) {}

    static IdRuns of(LongStream ids) {
        long[] ascending = ids.sorted().toArray();
        List<Run> runs = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < ascending.length; i++) {
            if (i == ascending.length - 1 || ascending[i + 1] - ascending[i] > 1) {
                runs.add(new Run(ascending[start], ascending[i]));
                start = i + 1;
            }
        }
        return new IdRuns(runs);
    }

    /** The rows that have these ids. They go by their table's name, so its fields read them. */
    Table<?> rows(Table<?> table, Field<Long> id, List<Field<?>> columns) {
        Unnested<Run> run = new Unnested<>("run", runs);
        Table<?> found = DSL.select(columns)
                .from(table)
                .where(id.between(run.column(id, Run::first), run.column(id, Run::last)))
                // OFFSET keeps the planner from making a join of it, for which it would guess the runs to be long.
                .offset(DSL.inline(0))
                .asTable(table);
        return run.table().crossJoin(DSL.lateral(found));
    }
}
