package io.skein.it.limit;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The shapes in which programs generate SQL, each at a size that they really reach, over a table of 1 to 100. */
enum Shape {
    PARENTHESES(5000, n -> "SELECT " + "(".repeat(n) + "1" + ")".repeat(n), n -> 1),
    OPERATORS(2000, n -> "SELECT n" + " + n".repeat(n - 1) + " FROM t WHERE n = 1", n -> n),
    CALLS(500, n -> "SELECT " + "abs(".repeat(n) + "n" + ")".repeat(n) + " FROM t WHERE n = 7", n -> 7),
    OR_TERMS(3000, n -> "SELECT count(*) FROM t WHERE " + list(n, " OR ", i -> "n = " + 2 * i + " AND n > 0"), n -> 50),
    CASE_ARMS(
            3000,
            n -> "SELECT sum(CASE n " + list(n, " ", i -> "WHEN " + i + " THEN " + i) + " END) FROM t",
            n -> 5050),
    NESTED_CASES(
            300,
            n -> "SELECT sum(" + list(n, " ", i -> "CASE WHEN n = " + i + " THEN 1 ELSE") + " 0" + " END".repeat(n)
                    + ") FROM t",
            n -> 100),
    UNION_BRANCHES(
            2000, n -> "SELECT (SELECT count(*) FROM (" + list(n, " UNION ALL ", i -> "SELECT " + i) + ") q)", n -> n),
    RECURSION_SEEDS(
            1000,
            n -> "WITH RECURSIVE r(n) AS (" + list(n, " UNION ALL ", i -> "SELECT " + i)
                    + " UNION ALL SELECT -n FROM r WHERE n > 0) SELECT count(*) FROM r",
            n -> 2 * n - 1),
    SUBQUERIES(
            300,
            n -> "SELECT max(n) FROM " + "(SELECT n + 1 AS n FROM ".repeat(n) + "t" + " WHERE n > 0) q".repeat(n),
            n -> 100 + n),
    IN_SUBQUERIES(
            100, n -> "SELECT count(*) FROM t" + " WHERE n IN (SELECT n FROM t".repeat(n) + ")".repeat(n), n -> 100),
    JOINS(200, n -> "SELECT count(*) FROM t" + list(n, "", i -> " JOIN t t" + i + " ON t" + i + ".n = t.n"), n -> 100),
    LEFT_JOINS(
            100,
            n -> "SELECT count(t9.n) FROM t" + list(n, "", i -> " LEFT JOIN t t" + i + " ON t" + i + ".n = t.n + " + i),
            n -> 91),
    COMMON_TABLES(
            100,
            n -> "WITH c0 AS (TABLE t), "
                    + list(n, ", ", i -> "c%d AS (SELECT n FROM c%d JOIN c%2$d b USING (n))".formatted(i + 1, i))
                    + " SELECT count(*) FROM c" + n,
            n -> 100),
    COLUMNS(1600, n -> "SELECT " + list(n, ", ", i -> "sum(n + " + i + ")") + " FROM t", n -> 5050),
    IN_LITERALS(100_000, n -> "SELECT count(*) FROM t WHERE n IN (" + list(n, ",", i -> "" + 2 * i) + ")", n -> 50),
    IN_PARAMETERS(100_000, n -> "SELECT count(*) FROM t WHERE n IN (" + list(n, ",", i -> "?") + ")", n -> 50),
    VALUES_ROWS(10_000, n -> "SELECT count(*) FROM (VALUES " + list(n, ",", i -> "(" + i + ", 'x')") + ") v", n -> n);

    final int usualSize;
    final IntFunction<String> text;
    final IntUnaryOperator answer;

    Shape(int usualSize, IntFunction<String> text, IntUnaryOperator answer) {
        this.usualSize = usualSize;
        this.text = text;
        this.answer = answer;
    }

    static String list(int count, String separator, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(separator));
    }

    static Connection connect() throws SQLException {
        Connection connection = DriverManager.getConnection("jdbc:skein:mem:");
        outcome(connection, "CREATE TABLE t (n int PRIMARY KEY); INSERT INTO t SELECT generate_series(1, 100)");
        return connection;
    }

    /** The first value, or the SQLSTATE. The parameters are the even numbers. */
    static String outcome(Connection connection, String sql) {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            long parameters = sql.chars().filter(character -> character == '?').count();
            for (int i = 1; i <= parameters; i++) {
                statement.setInt(i, 2 * i);
            }
            return statement.execute() && statement.getResultSet().next()
                    ? statement.getResultSet().getString(1)
                    : "";
        } catch (SQLException error) {
            for (Throwable cause = error; cause != null; cause = cause.getCause()) {
                if (cause instanceof VirtualMachineError) {
                    throw new AssertionError("the JVM's limit was reached before ours", error);
                }
            }
            return "error " + error.getSQLState();
        }
    }
}
