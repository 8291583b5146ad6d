package dev.reflag.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.postgres.internal.schema.DefaultSchema;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.jooq.Table;
import org.junit.jupiter.api.Test;

/** jOOQ reads the migrations with a parser of its own, and skips what stands between its "ignore" marks. */
class GeneratedClassesTest {
    @Test
    void theyHaveTheColumnsOfTheMigratedTables() throws SQLException {
        TestDatabase database = TestDatabase.fresh();
        database.open().close();

        try (Connection connection = database.connect()) {
            assertThat(DefaultSchema.DEFAULT_SCHEMA.getTables())
                    .isNotEmpty()
                    .allSatisfy(table -> assertThat(columns(table))
                            .as(table.getName())
                            .isEqualTo(Session.dsl(connection)
                                    .fetch("""
                            SELECT attname || CASE WHEN attnotnull THEN ' NOT NULL' ELSE '' END FROM pg_attribute
                            WHERE attrelid = ?::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum
                            """, table.getName())
                                    .getValues(0, String.class)));
        }
    }

    private static List<String> columns(Table<?> table) {
        return table.fieldStream()
                .map(field -> field.getName() + (field.getDataType().nullable() ? "" : " NOT NULL"))
                .toList();
    }
}
