package dev.reflag.postgres;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Ids as runs without gaps. Before version 17, PostgreSQL descends the index anew for each id of an {@code = ANY}, and
 * the rows of one upload have neighbouring ids, so a range for each run reads the same rows several times as fast.
 */
record IdRuns(Sql.Elements firsts, Sql.Elements lasts) {
    static IdRuns of(LongStream ids) {
        long[] ascending = ids.sorted().toArray();
        List<Long> firsts = new ArrayList<>();
        List<Long> lasts = new ArrayList<>();
        for (int i = 0; i < ascending.length; i++) {
            if (i == 0 || ascending[i] - ascending[i - 1] > 1) {
                firsts.add(ascending[i]);
            }
            if (i == ascending.length - 1 || ascending[i + 1] - ascending[i] > 1) {
                lasts.add(ascending[i]);
            }
        }
        return new IdRuns(Sql.longs(firsts), Sql.longs(lasts));
    }

    /** Visits the rows that have these ids. {@code select} ends with a table that has the column {@code id}. */
    void each(Sql sql, String select, Sql.Visitor visitor) {
        // OFFSET keeps the planner from making a join of it, for which it would guess the runs to be long.
        sql.each(
                "SELECT found.* FROM unnest(?, ?) run(first, last) CROSS JOIN LATERAL (" + select
                        + " WHERE id BETWEEN run.first AND run.last OFFSET 0) found",
                visitor,
                firsts,
                lasts);
    }
}
