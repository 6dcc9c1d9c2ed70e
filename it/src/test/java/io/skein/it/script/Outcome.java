package io.skein.it.script;

import java.math.BigDecimal;
import java.math.MathContext;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/**
 * What a statement did, as the lines that follow it in a script.
 *
 * @param lines none for plain success; otherwise a marker, and for a query the column names and the rows
 * @param detail an error's message, which is shown but never compared
 */
record Outcome(List<String> lines, String detail) {
    static final String MARKER = "----";
    static final Outcome SUCCESS = new Outcome(List.of(), "");

    private static final String COUNT = MARKER + " count ";
    private static final String ERROR = MARKER + " error ";
    private static final int FIRST_ROW = 2;

    /** The last digits of a floating-point sum depend on the order of its terms. */
    private static final MathContext FLOATING_POINT_DIGITS = new MathContext(12);

    private static final Pattern LONG_FRACTION = Pattern.compile("-?(?=[\\d.]{14})\\d+\\.\\d+(e[+-]\\d+)?");

    static Outcome of(SQLException error) {
        String trace = error.getCause() == null ? "" : topFrames(error);
        return new Outcome(List.of(ERROR + error.getSQLState()), error.getMessage() + trace);
    }

    static Outcome count(int rows) {
        return new Outcome(List.of(COUNT + rows), "");
    }

    static Outcome of(ResultSet rows, boolean ordered) throws SQLException {
        ResultSetMetaData columns = rows.getMetaData();
        StringJoiner names = new StringJoiner(" | ");
        for (int column = 1; column <= columns.getColumnCount(); column++) {
            names.add(columns.getColumnLabel(column));
        }
        List<String> lines = new ArrayList<>(List.of(MARKER, line(names)));
        while (rows.next()) {
            StringJoiner values = new StringJoiner(" | ");
            for (int column = 1; column <= columns.getColumnCount(); column++) {
                values.add(cell(rows.getString(column), columns.getColumnType(column)));
            }
            lines.add(line(values));
        }
        Outcome outcome = new Outcome(lines, "");
        return ordered ? outcome : outcome.sorted();
    }

    boolean meets(Outcome expected, boolean ordered) {
        if (expected.lines.isEmpty()) {
            return lines.isEmpty() || lines.get(0).startsWith(COUNT);
        }
        return lines.equals(ordered ? expected.lines : expected.sorted().lines);
    }

    private Outcome sorted() {
        List<String> sorted = new ArrayList<>(lines);
        sorted.subList(Math.min(FIRST_ROW, sorted.size()), sorted.size()).sort(null);
        return new Outcome(sorted, detail);
    }

    private static String cell(String text, int type) {
        if (text == null) {
            return "NULL";
        }
        if (type == Types.DOUBLE && LONG_FRACTION.matcher(text).matches()) {
            BigDecimal rounded =
                    new BigDecimal(text).round(FLOATING_POINT_DIGITS).stripTrailingZeros();
            return text.contains("e") ? rounded.toString() : rounded.toPlainString();
        }
        return text.isEmpty() ? "(empty)" : text.replace("\n", "\\n").replace("\r", "\\r");
    }

    /** Editors drop spaces at the end of a line, and a blank line ends the rows, so such a line is closed with a bar. */
    private static String line(StringJoiner cells) {
        String line = cells.toString();
        return line.isEmpty() || !line.equals(line.stripTrailing()) ? line + "|" : line;
    }

    private static String topFrames(Throwable error) {
        if (error.getCause() != null) {
            return topFrames(error.getCause());
        }
        StringBuilder frames = new StringBuilder();
        List.of(error.getStackTrace()).stream().limit(4).forEach(frame -> frames.append("\n  at " + frame));
        return frames.toString();
    }
}
