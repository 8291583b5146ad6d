package dev.reflag.postgres;

import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import org.jooq.BindingGetResultSetContext;
import org.jooq.BindingSetStatementContext;
import org.jooq.Converter;
import org.jooq.Converters;
import org.jooq.Field;
import org.jooq.impl.AbstractBinding;
import org.jooq.impl.DSL;

/** Reads a column of text arrays that has few different values. The driver is slow to parse one, so each is parsed once. */
final class RepeatedArrays extends AbstractBinding<String[], String[]> {
    private static final long serialVersionUID = 1;

    private final transient Map<String, String[]> byText = new HashMap<>();

    private RepeatedArrays() {}

    /** For one statement to select, in the place of a column that is never null. */
    static Field<String[]> of(Field<String[]> column) {
        return DSL.field(column.getQualifiedName(), column.getDataType().asConvertedDataType(new RepeatedArrays()));
    }

    @Override
    public Converter<String[], String[]> converter() {
        return Converters.identity(String[].class);
    }

    @Override
    public void get(BindingGetResultSetContext<String[]> context) throws SQLException {
        String text = context.resultSet().getString(context.index());
        String[] parsed = byText.get(text);
        if (parsed == null) {
            parsed = (String[]) context.resultSet().getArray(context.index()).getArray();
            byText.put(text, parsed);
        }
        context.value(parsed);
    }

    @Override
    public void set(BindingSetStatementContext<String[]> context) {
        throw new UnsupportedOperationException("this field is only for reading");
    }
}
