package dev.reflag.postgres;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.Statement;
import javax.sql.DataSource;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;

/** Charges what a thread does to the cost that the thread has named. The queue's polling thus counts nowhere. */
final class RecordingDataSource {
    private final ThreadLocal<@Nullable Cost> current = new ThreadLocal<>();
    private final DataSource pool;
    private final String schema;

    RecordingDataSource(DataSource pool, String schema) {
        this.pool = pool;
        this.schema = schema;
    }

    @FunctionalInterface
    private interface Call {
        Object proceed() throws Throwable;
    }

    @FunctionalInterface
    private interface Interceptor {
        Object intercept(String method, Call call) throws Throwable;
    }

    DataSource source() {
        return intercept(DataSource.class, pool, (method, call) -> {
            Object result = call.proceed();
            Cost cost = current.get();
            return cost != null && result instanceof Connection connection ? recording(connection, cost) : result;
        });
    }

    void charge(@Nullable Cost cost, Runnable operation) {
        current.set(cost);
        try {
            operation.run();
        } finally {
            current.remove();
        }
    }

    private Connection recording(Connection connection, Cost cost) {
        DSLContext dsl = Session.dsl(connection);
        // The counters of a transaction include whatever its session has not reported yet.
        dsl.execute("SELECT pg_stat_force_next_flush()");
        return intercept(Connection.class, connection, (method, call) -> {
            if (method.equals("commit")) {
                cost.countTransaction(dsl, schema);
            }
            Object result = call.proceed();
            if (result instanceof PreparedStatement prepared) {
                return counting(PreparedStatement.class, prepared, "execute", cost);
            }
            if (result instanceof Statement plain) {
                return counting(Statement.class, plain, "execute", cost);
            }
            return result instanceof PGConnection driver
                    ? counting(PGConnection.class, driver, "getCopyAPI", cost)
                    : result;
        });
    }

    private static <T> T counting(Class<T> type, T target, String methodPrefix, Cost cost) {
        return intercept(type, target, (method, call) -> {
            if (method.startsWith(methodPrefix)) {
                cost.countStatement();
            }
            return call.proceed();
        });
    }

    private static <T> T intercept(Class<T> type, T target, Interceptor interceptor) {
        return type.cast(Proxy.newProxyInstance(
                RecordingDataSource.class.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) ->
                        interceptor.intercept(method.getName(), () -> invoke(target, method, arguments))));
    }

    private static Object invoke(Object target, Method method, Object[] arguments) throws Throwable {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}
