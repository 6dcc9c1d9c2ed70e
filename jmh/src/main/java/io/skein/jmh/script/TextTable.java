package io.skein.jmh.script;

import java.io.PrintStream;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints a result in aligned columns. */
final class TextTable {
    /** Widths come from this many rows, so that a large result streams. */
    private static final int MEASURED_ROWS = 1000;

    private final ResultSet rows;
    private final int[] widths;

    TextTable(ResultSet rows) throws SQLException {
        this.rows = rows;
        this.widths = new int[rows.getMetaData().getColumnCount()];
    }

    void print(PrintStream out) throws SQLException {
        String[] names = new String[widths.length];
        for (int i = 0; i < names.length; i++) {
            names[i] = rows.getMetaData().getColumnLabel(i + 1);
        }
        widen(names);
        List<String[]> first = new ArrayList<>();
        while (first.size() < MEASURED_ROWS && rows.next()) {
            first.add(cells());
        }
        first.forEach(this::widen);

        out.println(line(names));
        out.println(Arrays.stream(widths).mapToObj("-"::repeat).collect(Collectors.joining("-+-")));
        first.forEach(cells -> out.println(line(cells)));
        long count = first.size();
        for (; rows.next(); count++) {
            out.println(line(cells()));
        }
        out.printf("(%d %s)%n%n", count, count == 1 ? "row" : "rows");
    }

    private String[] cells() throws SQLException {
        String[] cells = new String[widths.length];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = Objects.requireNonNullElse(rows.getString(i + 1), "NULL");
        }
        return cells;
    }

    private void widen(String[] cells) {
        Arrays.setAll(widths, i -> Math.max(widths[i], cells[i].length()));
    }

    private String line(String[] cells) {
        return IntStream.range(0, cells.length)
                .mapToObj(i -> cells[i] + " ".repeat(Math.max(0, widths[i] - cells[i].length())))
                .collect(Collectors.joining(" | "))
                .stripTrailing();
    }
}
