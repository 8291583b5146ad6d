package dev.reflag.postgres;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.HikariPoolMXBean;
import com.zaxxer.hikari.SQLExceptionOverride;
import dev.reflag.domain.Unavailable;
import java.sql.SQLException;
import javax.sql.DataSource;

/** A store's own connections, which follow the primary through a failover. */
final class Pool implements AutoCloseable {
    private final HikariDataSource source = new HikariDataSource();

    private Pool(PostgresSettings settings) {
        source.setPoolName("reflag");
        source.setJdbcUrl(settings.url());
        source.setUsername(settings.user());
        source.setPassword(settings.password());
        source.setMaximumPoolSize(settings.poolSize());
        source.setMinimumIdle(2);
        source.setConnectionTimeout(10_000);
        source.setValidationTimeout(2_000);
        source.setExceptionOverride(new ReadOnlyErrors());
        // The URL's own parameters outrank these.
        source.addDataSourceProperty("ApplicationName", StalledSessions.APPLICATION_NAME);
        source.addDataSourceProperty("targetServerType", "primary");
        // For each host, so that one that is gone leaves time to reach the next.
        source.addDataSourceProperty("connectTimeout", "4");
        source.addDataSourceProperty("tcpKeepAlive", "true");
        // Or a server that vanished without a word would hold a worker, and its heartbeat its task, for ever.
        source.addDataSourceProperty("socketTimeout", "900");
        // A plan cached for one array's length, or while a table was small, can be ruinous for the next.
        source.addDataSourceProperty("prepareThreshold", "0");
    }

    /** @throws Unavailable if no host answers and takes writes */
    static Pool open(PostgresSettings settings) {
        Pool pool = new Pool(settings);
        try {
            pool.source.getConnection().close();
            return pool;
        } catch (SQLException | RuntimeException e) {
            pool.close();
            throw new Unavailable("cannot connect to PostgreSQL at " + settings + ": " + Failures.cause(e), e);
        }
    }

    DataSource source() {
        return source;
    }

    /** Idle connections are closed now, and those in use when they come back. New ones look for the primary. */
    void replaceConnections() {
        HikariPoolMXBean started = source.getHikariPoolMXBean();
        if (started != null) {
            started.softEvictConnections();
        }
    }

    @Override
    public void close() {
        source.close();
    }

    /** A read-only connection passes the pool's own checks. If one is, so are the others to that server. */
    private final class ReadOnlyErrors implements SQLExceptionOverride {
        @java.lang.Override
        public SQLExceptionOverride.Override adjudicate(SQLException failure) {
            if (Failures.READ_ONLY.equals(failure.getSQLState())) {
                replaceConnections();
            }
            return SQLExceptionOverride.Override.CONTINUE_EVICT;
        }
    }
}
