package io.skein.exec.source.csv.detect;

import io.skein.core.error.SqlError;
import io.skein.exec.source.csv.cell.Cell;
import io.skein.exec.source.csv.cell.ColumnProfile;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Watches a table's rows for an end that may be no data: totals, or notes or another table below an empty row. */
final class Footer {
    /** Totals may be followed by an average, a count or a source. */
    private static final int MOST_ROWS = 5;

    private static final String[] TOTAL_WORDS = {
        "total", "totals", "subtotal", "grand total", "sum", "summe", "gesamt", "totale"
    };

    private final ColumnProfile[] columns;
    private long rows;
    private @Nullable Start totals;
    private @Nullable Start notes;

    private record Start(long line, long rowsBefore) {}

    Footer(ColumnProfile[] columns) {
        this.columns = columns;
    }

    /** Takes a row before the columns' profiles do. */
    void add(DataRows row) {
        if (totals == null && isTotal(row)) {
            totals = new Start(row.line(), rows);
        }
        if (notes == null && rows > 0 && row.isAfterGap() && isNote(row)) {
            notes = new Start(row.line(), rows);
        }
        rows++;
    }

    /** Whether the footer of the rows that follow, which have no gap, has nothing to tell but their number. */
    boolean canAppend(Footer later) {
        return totals != null || later.totals == null;
    }

    void append(Footer later) {
        rows += later.rows;
    }

    void requireNone(CsvText text) {
        // Totals further up are data, as in statistics that list them beside their parts.
        if (totals != null && rows - totals.rowsBefore <= Math.min(MOST_ROWS, totals.rowsBefore)) {
            throw doubt(text, totals, "totals");
        }
        if (notes != null) {
            throw doubt(text, notes, "a note or the header of another table");
        }
    }

    private SqlError doubt(CsvText text, Start start, String what) {
        return text.error(
                start.line,
                "this row looks like %s; give footer => %d to end the table above it, or footer => 0 to keep it"
                        .formatted(what, rows - start.rowsBefore));
    }

    /** Whether the row has such a label, numbers and no other words. */
    private boolean isTotal(DataRows row) {
        int first = 0;
        while (first < columns.length - 1 && row.cell(first).isAbsent()) {
            first++;
        }
        for (String word : TOTAL_WORDS) {
            if (row.cell(first).startsWithWord(word)) {
                return count(row, Cell.Kind.NUMBER) > 0 && count(row, Cell.Kind.TEXT) == 1;
            }
        }
        return false;
    }

    /** Whether it has no value, but a word in a column of values or in its first cell alone. */
    private boolean isNote(DataRows row) {
        boolean strayWord = false;
        int filled = 0;
        for (int field = 0; field < columns.length; field++) {
            Cell.Kind kind = row.cell(field).kind();
            if (kind.isTyped()) {
                return false;
            }
            strayWord |= kind == Cell.Kind.TEXT && columns[field].holdsNoWords();
            filled += kind == Cell.Kind.EMPTY ? 0 : 1;
        }
        return columns.length > 1 && (strayWord || (filled == 1 && !row.cell(0).isAbsent()));
    }

    private long count(DataRows row, Cell.Kind kind) {
        return IntStream.range(0, columns.length)
                .filter(field -> row.cell(field).kind() == kind)
                .count();
    }
}
