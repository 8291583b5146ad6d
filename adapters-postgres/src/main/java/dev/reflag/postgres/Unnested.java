package dev.reflag.postgres;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jooq.Field;
import org.jooq.Name;
import org.jooq.Record;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;
import org.jspecify.annotations.Nullable;

/**
 * Objects as the rows of a table, sent as one array for each column: {@code unnest(?, ?, ...)}. Ask for the columns
 * first, and then for the table.
 */
final class Unnested<R> {
    private static final Field<String> TEXT = DSL.field(DSL.name("text"), SQLDataType.CLOB);

    private final Name alias;
    private final Collection<R> rows;
    private final List<Field<?>> arrays = new ArrayList<>();
    private final List<Name> names = new ArrayList<>();

    Unnested(String alias, Collection<R> rows) {
        this.alias = DSL.name(alias);
        this.rows = rows;
    }

    /** @param like a column of the same type */
    <T> Field<T> column(Field<T> like, Function<R, @Nullable T> value) {
        List<@Nullable T> values = new ArrayList<>(rows.size());
        rows.forEach(row -> values.add(value.apply(row)));
        Name name = DSL.name(like.getName() + "_" + names.size());
        arrays.add(SqlArrays.arrayOf(like, values));
        names.add(name);
        return DSL.field(alias.append(name), like.getDataType());
    }

    /** An array of arrays would be flattened, so each travels as text. */
    <T> Field<T[]> arrayColumn(Field<T[]> like, Function<R, List<T>> value) {
        return column(TEXT, row -> Copy.arrayLiteral(value.apply(row))).cast(like);
    }

    Table<Record> table() {
        // jOOQ's unnest takes one array only.
        return DSL.table("unnest({0})", DSL.list(arrays)).as(alias, names);
    }
}
