package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.SBOM_OCCURRENCE_REFS;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class UnnestedTest {
    private record Row(long id, @Nullable String purl, List<String> path) {}

    @Test
    void rowsComeBackAsTheyWereSent() throws SQLException {
        List<Row> sent = List.of(
                new Row(1, "a \"quoted\", {braced} back\\slash ?", List.of("NULL", "", "{a,\"b\"}\\")),
                new Row(2, null, List.of()),
                new Row(3, "NULL", List.of("größe")));
        Unnested<Row> rows = new Unnested<>("sent", sent);
        Field<Long> id = rows.column(SBOM_OCCURRENCE_REFS.ID, Row::id);
        Field<String> purl = rows.column(SBOM_OCCURRENCE_REFS.PURL, Row::purl);
        Field<String[]> path = rows.arrayColumn(SBOM_OCCURRENCE_REFS.PATH, Row::path);

        try (Connection connection = TestDatabase.fresh().connect()) {
            assertThat(DSL.using(connection)
                            .select(id, purl, path)
                            .from(rows.table())
                            .where(SqlArrays.isAny(id, List.of(1L, 2L, 3L)), DSL.not(SqlArrays.isAny(purl, List.of())))
                            .fetch(row -> new Row(row.get(id), row.get(purl), List.of(row.get(path)))))
                    .isEqualTo(sent);
        }
    }
}
