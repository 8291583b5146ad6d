package dev.reflag.postgres;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.util.Optional;
import java.util.function.Supplier;
import javax.sql.DataSource;

/** Lets db-scheduler, which asks for a connection for every statement, take part in our transactions. */
final class BoundDataSource {
    private BoundDataSource() {}

    static DataSource of(DataSource pool, Supplier<Optional<Connection>> current) {
        return proxy(DataSource.class, (self, method, arguments) -> {
            Optional<Connection> open = method.getName().equals("getConnection") ? current.get() : Optional.empty();
            return open.isPresent() ? keptOpen(open.get()) : forward(pool, method, arguments);
        });
    }

    private static Connection keptOpen(Connection connection) {
        return proxy(
                Connection.class,
                (self, method, arguments) ->
                        method.getName().equals("close") ? null : forward(connection, method, arguments));
    }

    private static Object forward(Object target, Method method, Object[] arguments) throws Throwable {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(
                Proxy.newProxyInstance(BoundDataSource.class.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
