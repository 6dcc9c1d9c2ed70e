package io.skein.exec.client.jdbc;

import io.skein.core.error.SqlState;
import io.skein.exec.client.jdbc.base.Calls;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import io.skein.exec.command.EscapedCall;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.CallableStatement;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A {@link CallableStatement}: a prepared query of the function, whose row holds the OUT parameters. It is a proxy, since
 * each of the interface's hundred methods has a twin in {@link PreparedStatement} or {@link ResultSet}.
 */
final class CallHandler implements InvocationHandler {

    private final @Nullable EscapedCall call;
    private final NavigableSet<Integer> outputs = new TreeSet<>();
    private final Map<Integer, Setter> inputs = new TreeMap<>();
    private String sql;
    private PreparedStatement statement;
    private @Nullable ResultSet row;

    private record Setter(Method method, Object[] arguments) {}

    private CallHandler(SkeinConnection connection, String text) throws SQLException {
        this.call = Calls.get(() -> EscapedCall.in(text));
        this.sql = call == null ? text : call.toQuery();
        this.statement = connection.prepareStatement(sql);
    }

    static CallableStatement prepare(SkeinConnection connection, String sql) throws SQLException {
        return (CallableStatement) Proxy.newProxyInstance(
                CallHandler.class.getClassLoader(),
                new Class<?>[] {CallableStatement.class},
                new CallHandler(connection, sql));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] given) throws Throwable {
        Object[] arguments = given == null ? new Object[0] : given;
        String name = method.getName();
        try {
            if (method.getDeclaringClass() == Object.class) {
                return name.equals("equals") ? (Object) (proxy == arguments[0]) : method.invoke(this, arguments);
            } else if (method.getDeclaringClass() == CallableStatement.class) {
                return onOutput(method, arguments);
            } else if (method.getDeclaringClass() == PreparedStatement.class && name.startsWith("set")) {
                inputs.put((Integer) arguments[0], new Setter(method, arguments));
                return null;
            } else if (name.equals("clearParameters")) {
                inputs.clear();
            } else if (method.getDeclaringClass() == PreparedStatement.class
                    && (name.startsWith("execute") || name.equals("addBatch"))) {
                bindInputs();
                if (name.contains("Update") || (name.equals("execute") && !outputs.isEmpty())) {
                    int count = executeForOutputs();
                    return name.equals("execute")
                            ? (Object) false
                            : name.equals("executeUpdate") ? (Object) count : (Object) (long) count;
                }
            } else if (name.equals("getResultSet") && row != null) {
                return null;
            }
            return method.invoke(statement, arguments);
        } catch (InvocationTargetException failure) {
            throw Objects.requireNonNullElse(failure.getCause(), failure);
        }
    }

    private @Nullable Object onOutput(Method method, Object[] arguments)
            throws SQLException, ReflectiveOperationException {
        if (arguments.length > 0 && !(arguments[0] instanceof Integer)) {
            throw SqlExceptions.unsupported("choosing a parameter by its name");
        }
        if (method.getName().equals("registerOutParameter")) {
            outputs.add((Integer) arguments[0]);
            return null;
        }
        if (row == null || (arguments.length > 0 && !outputs.contains(arguments[0]))) {
            throw SqlExceptions.of(
                    SqlState.NO_DATA,
                    "the parameter has no value: register it as an OUT parameter, and execute the call");
        }
        if (arguments.length > 0) {
            arguments[0] = outputs.headSet((Integer) arguments[0], true).size();
        }
        return ResultSet.class
                .getMethod(method.getName(), method.getParameterTypes())
                .invoke(row, arguments);
    }

    private int executeForOutputs() throws SQLException {
        row = statement.execute() ? statement.getResultSet() : null;
        if (!outputs.isEmpty() && (row == null || !row.next())) {
            throw SqlExceptions.of(SqlState.NO_DATA, "the call returned no row");
        }
        return Math.max(0, statement.getUpdateCount());
    }

    /** A function takes no argument for an OUT parameter, so the query leaves those out and the others move up. */
    private void bindInputs() throws SQLException, ReflectiveOperationException {
        row = null;
        NavigableSet<Integer> omitted = new TreeSet<>();
        if (call != null) {
            int number = 1;
            if (call.returnsValue()) {
                omitted.add(number++);
            }
            List<String> kept = new ArrayList<>();
            for (String argument : call.arguments()) {
                if (argument.strip().equals("?") && outputs.contains(number) && !inputs.containsKey(number)) {
                    omitted.add(number);
                } else {
                    kept.add(argument);
                }
                number += EscapedCall.countParameters(argument);
            }
            switchTo(new EscapedCall(false, call.name(), kept).toQuery());
        }
        statement.clearParameters();
        for (Map.Entry<Integer, Setter> input : inputs.entrySet()) {
            Object[] arguments = input.getValue().arguments.clone();
            arguments[0] = input.getKey() - omitted.headSet(input.getKey()).size();
            input.getValue().method.invoke(statement, arguments);
        }
    }

    private void switchTo(String query) throws SQLException {
        if (!query.equals(sql)) {
            PreparedStatement changed = statement.getConnection().prepareStatement(query);
            changed.setQueryTimeout(statement.getQueryTimeout());
            changed.setMaxRows(statement.getMaxRows());
            statement.close();
            statement = changed;
            sql = query;
        }
    }
}
