package dev.reflag.postgres;

import org.jspecify.annotations.Nullable;

/**
 * How to reach the database.
 *
 * @param url a JDBC URL, which may hold the credentials and TLS options; of several hosts, the primary is used
 * @param schema where Reflag's tables live, created if missing; none means the connection's current schema
 * @param poolSize the most connections, of which one listens for notifications
 */
public record PostgresSettings(
        String url,
        @Nullable String user,
        @Nullable String password,
        @Nullable String schema,
        int poolSize) {
    public static final int DEFAULT_POOL_SIZE = 16;
    private static final int SMALLEST_POOL = 4;

    public PostgresSettings {
        if (!url.startsWith("jdbc:postgresql:")) {
            throw new IllegalArgumentException("the PostgreSQL URL must start with jdbc:postgresql:");
        }
        if (poolSize < SMALLEST_POOL) {
            throw new IllegalArgumentException(
                    "the PostgreSQL pool needs at least " + SMALLEST_POOL + " connections, not " + poolSize);
        }
    }

    public static PostgresSettings of(String url) {
        return new PostgresSettings(url, null, null, null, DEFAULT_POOL_SIZE);
    }

    public PostgresSettings withSchema(String name) {
        return new PostgresSettings(url, user, password, name, poolSize);
    }

    /** Without the URL's parameters, which can hold the password. */
    @Override
    public String toString() {
        return url.replaceFirst("\\?.*", "");
    }
}
