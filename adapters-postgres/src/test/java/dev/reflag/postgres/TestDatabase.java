package dev.reflag.postgres;

import dev.reflag.engines.testing.TestEngines;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.jooq.Record1;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/** A schema of its own for each test, all in one database. */
record TestDatabase(String schema) {
    private static final String URL = TestEngines.newDatabase();

    static TestDatabase fresh() {
        return new TestDatabase("s" + UUID.randomUUID().toString().replace("-", ""));
    }

    String url() {
        return URL;
    }

    PostgresStore open() {
        return PostgresStore.open(PostgresSettings.of(URL).withSchema(schema));
    }

    /** In auto-commit mode, with the schema on its search path. */
    Connection connect() throws SQLException {
        Connection connection = DriverManager.getConnection(URL);
        connection.setSchema(schema);
        return connection;
    }

    void execute(String statement) throws SQLException {
        try (Connection connection = connect()) {
            Session.dsl(connection).execute(statement);
        }
    }

    /** The first column of each row, as the server's text. */
    List<String> query(String statement) throws SQLException {
        try (Connection connection = connect()) {
            return Session.dsl(connection)
                    .resultQuery(statement)
                    .coerce(DSL.field(DSL.name("first"), SQLDataType.CLOB))
                    .fetch(Record1::value1);
        }
    }
}
