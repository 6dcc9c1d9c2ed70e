package io.skein.jmh.shell;

import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Batch;
import io.skein.exec.source.file.ByteSink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jline.utils.WCWidth;

/** Writes a result in aligned columns. */
final class TextTable {
    /** Widths come from at least this many rows, and not from all, so that a large result streams. */
    private static final int MEASURED_ROWS = 1000;

    private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x1f\\x7f-\\x9f]");
    private static final Set<TypeKind> NUMBERS = Set.of(
            TypeKind.SMALLINT, TypeKind.INTEGER, TypeKind.BIGINT, TypeKind.NUMERIC, TypeKind.REAL, TypeKind.DOUBLE);

    private final ByteSink output;
    private final List<TextForm> forms;
    private final int[] widths;
    private final TextBuffer text = new TextBuffer();

    TextTable(ByteSink output, List<SqlType> types, Zone zone) {
        this.output = output;
        this.forms = types.stream().map(type -> TextForm.of(type, zone)).toList();
        this.widths = new int[types.size()];
    }

    void write(List<String> names, Supplier<Batch> batches) {
        List<String> header = names.stream().map(TextTable::visible).toList();
        List<List<String>> rows = new ArrayList<>();
        boolean more = true;
        while (more && rows.size() < MEASURED_ROWS) {
            more = add(batches.get(), rows);
        }
        widen(header);
        rows.forEach(this::widen);
        append(header);
        text.append(Arrays.stream(widths).mapToObj("-"::repeat).collect(Collectors.joining("-+-", "", "\n")));
        long count = 0;
        while (!rows.isEmpty()) {
            count += rows.size();
            rows.forEach(this::append);
            rows.clear();
            flush();
            more = more && add(batches.get(), rows);
        }
        text.append("(" + count + (count == 1 ? " row)\n\n" : " rows)\n\n"));
        flush();
        output.commit();
    }

    private boolean add(Batch batch, List<List<String>> rows) {
        TextBuffer value = new TextBuffer();
        for (int row = 0; row < batch.size(); row++) {
            List<String> cells = new ArrayList<>();
            for (int column = 0; column < widths.length; column++) {
                if (batch.column(column).isNull(row)) {
                    cells.add("NULL");
                } else {
                    forms.get(column).print(batch.column(column), row, value.clear());
                    cells.add(visible(value.toString()));
                }
            }
            rows.add(cells);
        }
        return batch.hasRows();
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

    private void append(List<String> cells) {
        StringJoiner line = new StringJoiner(" | ");
        for (int column = 0; column < widths.length; column++) {
            String cell = cells.get(column);
            String padding = " ".repeat(Math.max(0, widths[column] - width(cell)));
            line.add(NUMBERS.contains(forms.get(column).type().kind()) ? padding + cell : cell + padding);
        }
        text.append(line.toString().stripTrailing()).append('\n');
    }

    private void flush() {
        output.write(text.data(), text.length());
        text.clear();
    }
}
