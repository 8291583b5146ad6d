package dev.reflag.postgres;

import dev.reflag.postgres.internal.schema.DefaultSchema;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.exception.DataAccessException;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps Reflag's schema from changing what the table names in a host's own statements mean. */
final class HostSearchPath {
    private static final Logger LOG = LoggerFactory.getLogger(HostSearchPath.class);
    private static final String USERS_SCHEMA = "$user";
    private static final Pattern ENTRY = Pattern.compile("\"((?:[^\"]|\"\")*)\"|[^,\\s]+");

    // The server's catalogues, for which no class is generated. Unlike information_schema, they hide nothing.
    private static final Table<?> SCHEMAS = DSL.table(DSL.name("pg_catalog", "pg_namespace"));
    private static final Field<Long> SCHEMA_ID = DSL.field(DSL.name("pg_namespace", "oid"), SQLDataType.BIGINT);
    private static final Field<String> SCHEMA = DSL.field(DSL.name("nspname"), SQLDataType.CLOB);
    private static final Table<?> RELATIONS = DSL.table(DSL.name("pg_catalog", "pg_class"));
    private static final Field<Long> RELATION_SCHEMA_ID = DSL.field(DSL.name("relnamespace"), SQLDataType.BIGINT);
    private static final Field<String> RELATION = DSL.field(DSL.name("relname"), SQLDataType.CLOB);

    private HostSearchPath() {}

    /** An installation that is there already only gets a warning, since refusing it would lock its data away. */
    static void requireUnharmed(DataSource host, Schema schema) {
        try (Connection connection = host.getConnection()) {
            check(Session.dsl(connection), schema.name());
        } catch (SQLException | DataAccessException e) {
            throw Failures.translate(e);
        }
    }

    private static void check(DSLContext dsl, String schema) {
        String user = dsl.select(DSL.currentUser()).fetchSingle().value1();
        List<String> entries = entries(SessionSettings.get(dsl, "search_path"));
        List<String> path = entries.stream()
                .map(entry -> entry.equals(USERS_SCHEMA) ? user : entry)
                .toList();
        int position = path.indexOf(schema);
        if (position < 0) {
            return;
        }
        if (entries.get(position).equals(USERS_SCHEMA) && !dsl.fetchExists(SCHEMAS, SCHEMA.eq(schema))) {
            throw refusal(
                    schema,
                    "is named after the database user, so creating it would put it on the search path"
                            + " (\"$user\"), where it would hide the host's tables and take in its new ones");
        }
        List<String> hidden = relations(
                dsl,
                path.stream()
                        .skip(position)
                        .filter(later -> !later.equals(schema))
                        .toList(),
                DefaultSchema.DEFAULT_SCHEMA.getTables().stream()
                        .map(Table::getName)
                        .toList());
        if (hidden.isEmpty()) {
            return;
        }
        if (relations(dsl, List.of(schema), List.of(Schema.HISTORY_TABLE)).isEmpty()) {
            throw refusal(
                    schema, "is on the search path, where Reflag's tables would hide " + String.join(", ", hidden));
        }
        LOG.warn(
                "Reflag's schema '{}' hides {} on the search path; set the pool's search_path to the host's own schemas",
                schema,
                String.join(", ", hidden));
    }

    /** As the server reads them: a name in quotes is taken as it is, and any other in lower case. */
    private static List<String> entries(String searchPath) {
        return ENTRY.matcher(searchPath)
                .results()
                .map(entry -> entry.group(1) == null
                        ? entry.group().toLowerCase(Locale.ROOT)
                        : entry.group(1).replace("\"\"", "\""))
                .toList();
    }

    private static List<String> relations(DSLContext dsl, List<String> schemas, List<String> names) {
        return dsl.select(SCHEMA, RELATION)
                .from(RELATIONS)
                .join(SCHEMAS)
                .on(SCHEMA_ID.eq(RELATION_SCHEMA_ID))
                .where(SCHEMA.in(schemas), RELATION.in(names))
                .orderBy(SCHEMA, RELATION)
                .fetch(row -> row.value1() + "." + row.value2());
    }

    private static IllegalArgumentException refusal(String schema, String problem) {
        return new IllegalArgumentException("the PostgreSQL schema '" + schema + "' " + problem
                + ". Choose another name, such as '" + schema + "_store'. Nothing was changed");
    }
}
