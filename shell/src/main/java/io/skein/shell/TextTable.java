package io.skein.shell;

import io.skein.Column;
import io.skein.Result;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jline.utils.WCWidth;

/** Writes a result in aligned columns. */
final class TextTable {
    /** Only about this many rows decide the widths, so that a large result can be printed as it arrives. */
    private static final int MEASURED_ROWS = 1000;

    private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x1f\\x7f-\\x9f]");

    private final Result result;
    private final List<Column> columns;
    private final Writer output;
    private final int[] widths;

    TextTable(Result result, OutputStream output) {
        this.result = result;
        this.columns = result.columns();
        this.output = new BufferedWriter(new OutputStreamWriter(output, StandardCharsets.UTF_8));
        this.widths = new int[columns.size()];
    }

    void write() throws SQLException, IOException {
        List<String> header =
                columns.stream().map(column -> visible(column.name())).toList();
        List<List<String>> rows = new ArrayList<>();
        boolean more = true;
        while (more && rows.size() < MEASURED_ROWS) {
            more = addBatch(rows);
        }
        widen(header);
        rows.forEach(this::widen);
        writeLine(header);
        output.write(Arrays.stream(widths).mapToObj("-"::repeat).collect(Collectors.joining("-+-", "", "\n")));
        long count = 0;
        while (!rows.isEmpty()) {
            count += rows.size();
            for (List<String> row : rows) {
                writeLine(row);
            }
            rows.clear();
            output.flush();
            more = more && addBatch(rows);
        }
        output.write("(" + count + (count == 1 ? " row)\n\n" : " rows)\n\n"));
        output.flush();
    }

    /** Writes each row as a record, with a line for each column. */
    void writeRecords() throws SQLException, IOException {
        List<String> names =
                columns.stream().map(column -> visible(column.name())).toList();
        int nameWidth = names.stream().mapToInt(TextTable::width).max().orElse(0);
        long count = 0;
        for (List<List<String>> rows = new ArrayList<>(); addBatch(rows); rows.clear()) {
            for (List<String> row : rows) {
                output.write("-[ RECORD " + ++count + " ]-\n");
                for (int column = 0; column < row.size(); column++) {
                    output.write(names.get(column) + " ".repeat(nameWidth - width(names.get(column))) + " | "
                            + row.get(column) + "\n");
                }
            }
        }
        output.write(count == 0 ? "(0 rows)\n\n" : "\n");
        output.flush();
    }

    /** Returns false if there is no further batch. */
    private boolean addBatch(List<List<String>> rows) throws SQLException {
        if (!result.nextBatch()) {
            return false;
        }
        List<List<String>> values = new ArrayList<>();
        for (int column = 0; column < widths.length; column++) {
            values.add(result.values(column, String.class));
        }
        for (int row = 0; row < result.size(); row++) {
            List<String> cells = new ArrayList<>();
            for (List<String> column : values) {
                cells.add(visible(Objects.requireNonNullElse(column.get(row), "NULL")));
            }
            rows.add(cells);
        }
        return true;
    }

    /** A value must neither break its row nor send the terminal commands. */
    private static String visible(String value) {
        return CONTROL.matcher(value).replaceAll(control -> switch (control.group()) {
            case "\n" -> "\\\\n";
            case "\r" -> "\\\\r";
            case "\t" -> "\\\\t";
            default -> "\\\\x%02X".formatted((int) control.group().charAt(0));
        });
    }

    private static int width(String cell) {
        return cell.codePoints().map(WCWidth::wcwidth).sum();
    }

    private void widen(List<String> cells) {
        Arrays.setAll(widths, column -> Math.max(widths[column], width(cells.get(column))));
    }

    private void writeLine(List<String> cells) throws IOException {
        StringJoiner line = new StringJoiner(" | ");
        for (int column = 0; column < widths.length; column++) {
            String cell = cells.get(column);
            String padding = " ".repeat(Math.max(0, widths[column] - width(cell)));
            line.add(Number.class.isAssignableFrom(columns.get(column).type()) ? padding + cell : cell + padding);
        }
        output.append(line.toString().stripTrailing()).append('\n');
    }
}
