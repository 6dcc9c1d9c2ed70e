package io.skein.it.generated;

import java.math.BigDecimal;
import java.math.MathContext;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a database made of a query.
 *
 * @param rows in the order in which they came
 * @param state the SQLSTATE of an error, or empty
 */
record Answer(List<String> types, List<String> rows, String state, String message) {
    static final int MOST_ROWS = 200_000;
    private static final int ROWS_SHOWN = 12;
    private static final MathContext DIGITS = new MathContext(11);
    private static final Pattern NUMBER = Pattern.compile("-?[\\d.]+(e[+-]\\d+)?");
    private static final Pattern INTERVAL = Pattern.compile("(?:(-?\\d+) days? ?)?(?:([+-]?)(\\d+):(\\d+):([\\d.]+))?");

    static Answer of(SQLException error) {
        Throwable root = error;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        List<StackTraceElement> frames =
                "XX000".equals(error.getSQLState()) ? List.of(root.getStackTrace()) : List.of();
        String trace =
                frames.stream().limit(6).map(frame -> "\n    at " + frame).collect(Collectors.joining());
        return new Answer(List.of(), List.of(), String.valueOf(error.getSQLState()), error.getMessage() + trace);
    }

    /** The rows or the count of a statement that has run. */
    static Answer of(Statement statement, boolean exact) throws SQLException {
        try (ResultSet result = statement.getResultSet()) {
            return result == null
                    ? new Answer(List.of(), List.of("count " + Math.max(0, statement.getUpdateCount())), "", "")
                    : read(result, exact);
        }
    }

    private static Answer read(ResultSet result, boolean exact) throws SQLException {
        List<String> types = new ArrayList<>();
        for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
            types.add(result.getMetaData().getColumnTypeName(column));
        }
        List<String> rows = new ArrayList<>();
        while (result.next()) {
            StringJoiner row = new StringJoiner(" | ");
            for (int column = 1; column <= types.size(); column++) {
                String text = result.getString(column);
                row.add(text == null ? "NULL" : exact ? text : canonical(text, types.get(column - 1)));
            }
            rows.add(row.toString());
        }
        return new Answer(types, rows, rows.size() == MOST_ROWS ? "54000" : "", "");
    }

    /** One spelling for values that are equal. */
    private static String canonical(String text, String type) {
        if ((type.equals("numeric") || type.startsWith("float"))
                && NUMBER.matcher(text).matches()) {
            BigDecimal value = new BigDecimal(text);
            return (type.equals("numeric") ? value : value.round(DIGITS))
                    .stripTrailingZeros()
                    .toPlainString();
        }
        Matcher interval = INTERVAL.matcher(text);
        if (type.equals("interval") && interval.matches()) {
            Duration days = Duration.ofDays(interval.group(1) == null ? 0 : Long.parseLong(interval.group(1)));
            return (interval.group(3) == null
                            ? days
                            : days.plus(Duration.parse("%sPT%sH%sM%sS"
                                    .formatted(
                                            interval.group(2),
                                            interval.group(3),
                                            interval.group(4),
                                            interval.group(5)))))
                    .toString();
        }
        return type.equals("bpchar") ? text.stripTrailing() : text;
    }

    boolean failed() {
        return !state.isEmpty();
    }

    /** Whether it is an error that some rows raise, which another plan may never come to evaluate. */
    boolean dependsOnPlan() {
        return state.startsWith("21") || state.startsWith("22");
    }

    boolean breaksConstraint() {
        return state.startsWith("23");
    }

    boolean timedOut() {
        return state.equals("57014");
    }

    /** A documented limit. PostgreSQL has it too, unless the join also has an equality or is never run. */
    boolean refusesFullJoin() {
        return state.equals("0A000") && message.contains("both sides of a FULL JOIN");
    }

    boolean sameAs(Answer other, boolean ordered) {
        return state.equals(other.state)
                && types.equals(other.types)
                && (ordered ? rows.equals(other.rows) : without(other).isEmpty() && rows.size() == other.rows.size());
    }

    /** What this has and the other lacks, or else its first rows. */
    String describe(Answer other) {
        if (failed()) {
            return state + ": " + message;
        }
        List<String> own = without(other);
        return types + ", " + rows.size() + " rows" + (own.isEmpty() ? "" : ", of which only here")
                + (own.isEmpty() ? rows : own)
                        .stream().limit(ROWS_SHOWN).map(row -> "\n    " + row).collect(Collectors.joining());
    }

    private List<String> without(Answer other) {
        Map<String, Integer> counts = new HashMap<>();
        other.rows.forEach(row -> counts.merge(row, 1, Integer::sum));
        return rows.stream()
                .filter(row -> counts.merge(row, -1, Integer::sum) < 0)
                .toList();
    }
}
