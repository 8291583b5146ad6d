package dev.reflag.postgres;

import java.lang.reflect.Array;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jooq.BindingGetResultSetContext;
import org.jooq.BindingSetStatementContext;
import org.jooq.Condition;
import org.jooq.Converter;
import org.jooq.Converters;
import org.jooq.DataType;
import org.jooq.Field;
import org.jooq.Record1;
import org.jooq.Select;
import org.jooq.impl.AbstractBinding;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;

/**
 * Any number of values as one parameter, so that a statement's text does not grow with them. The driver encodes the
 * array: jOOQ's own binding would write it out as text, for the server to parse again.
 */
final class SqlArrays {
    private static final Map<Class<?>, DataType<?>> BY_ELEMENT = Map.of(
            Long.class, arrayType(SQLDataType.BIGINT, "int8"),
            Integer.class, arrayType(SQLDataType.INTEGER, "int4"),
            Boolean.class, arrayType(SQLDataType.BOOLEAN, "bool"),
            String.class, arrayType(SQLDataType.CLOB, "text"),
            UUID.class, arrayType(SQLDataType.UUID, "uuid"));

    private SqlArrays() {}

    /** {@code column = ANY(?)} */
    static <T> Condition isAny(Field<T> column, Collection<T> values) {
        return column.eq(DSL.any(arrayOf(column, values)));
    }

    /** {@code column = ANY(ARRAY(query))}: the query runs first and once, where {@code IN} would become a join. */
    static <T> Condition isAny(Field<T> column, Select<? extends Record1<T>> query) {
        return column.eq(DSL.any(DSL.array(query)));
    }

    /** {@code unnest(array)} in a select list: one row for each element. */
    static <T> Field<T> elementsOf(Field<T[]> array, Field<T> like) {
        return DSL.function("unnest", like.getDataType(), array);
    }

    /** For reading many rows of ids: jOOQ's own binding converts each element by itself. */
    static Field<Long[]> readByDriver(Field<Long[]> ids) {
        return ids.coerce(arrayOf(DSL.inline(0L), List.of()).getDataType());
    }

    /** An array of values of the column's type. */
    @SuppressWarnings("unchecked") // The map gives each class the type of its arrays.
    static <T> Field<T[]> arrayOf(Field<T> column, Collection<? extends @Nullable T> values) {
        DataType<T[]> type = (DataType<T[]>) Objects.requireNonNull(BY_ELEMENT.get(column.getType()), column::getName);
        T[] elements = (T[]) Array.newInstance(column.getType(), values.size());
        return DSL.val(values.toArray(elements), type);
    }

    private static <T> DataType<T[]> arrayType(DataType<T> element, String name) {
        DataType<T[]> array = element.array();
        return array.asConvertedDataType(new DriverArray<>(array.getType(), name));
    }

    private static final class DriverArray<A> extends AbstractBinding<A, A> {
        private static final long serialVersionUID = 1;

        private final Class<A> type;
        private final String elementType;

        DriverArray(Class<A> type, String elementType) {
            this.type = type;
            this.elementType = elementType;
        }

        @Override
        public Converter<A, A> converter() {
            return Converters.identity(type);
        }

        @Override
        public void set(BindingSetStatementContext<A> context) throws SQLException {
            PGConnection driver = context.statement().getConnection().unwrap(PGConnection.class);
            context.statement().setArray(context.index(), driver.createArrayOf(elementType, context.value()));
        }

        @Override
        public void get(BindingGetResultSetContext<A> context) throws SQLException {
            java.sql.Array array = context.resultSet().getArray(context.index());
            context.value(array == null ? null : type.cast(array.getArray()));
        }
    }
}
