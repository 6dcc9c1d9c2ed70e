package io.skein.exec.csv.detect;

import io.skein.core.error.SqlError;
import io.skein.exec.csv.cell.Cell;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Watches a table's rows for an end that may be no data: totals, or notes below an empty row. */
final class Footer {
    /** Totals may be followed by an average, a count or a source. */
    private static final int MOST_ROWS = 5;

    private static final String[] TOTAL_WORDS = {
        "total", "totals", "subtotal", "grand total", "sum", "summe", "gesamt", "totale"
    };

    private final int width;
    private long rows;
    private @Nullable Start totals;
    private @Nullable Start notes;

    private record Start(long line, long rowsBefore) {}

    Footer(int width) {
        this.width = width;
    }

    void add(DataRows row) {
        if (totals == null && isTotal(row)) {
            totals = new Start(row.line(), rows);
        }
        if (notes != null && !isNote(row)) {
            notes = null;
        } else if (notes == null && row.isAfterGap() && isNote(row)) {
            notes = new Start(row.line(), rows);
        }
        rows++;
    }

    void requireNone(CsvText text) {
        // Totals further up are data, as in statistics that list them beside their parts.
        if (totals != null && rows - totals.rowsBefore <= Math.min(MOST_ROWS, totals.rowsBefore)) {
            throw doubt(text, totals, "totals");
        }
        if (notes != null && notes.rowsBefore > 0) {
            throw doubt(text, notes, "a note");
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
        while (first < width - 1 && row.cell(first).isAbsent()) {
            first++;
        }
        if (!isTotalLabel(row.cell(first))) {
            return false;
        }
        List<Cell.Kind> kinds = kinds(row);
        return kinds.contains(Cell.Kind.NUMBER) && Collections.frequency(kinds, Cell.Kind.TEXT) == 1;
    }

    private static boolean isTotalLabel(Cell cell) {
        for (String word : TOTAL_WORDS) {
            if (cell.startsWithWord(word)) {
                return true;
            }
        }
        return false;
    }

    /** A spreadsheet pads a line of text with empty cells. */
    private boolean isNote(DataRows row) {
        return width > 1
                && row.cell(1).isAbsent()
                && row.cell(0).kind() == Cell.Kind.TEXT
                && Collections.frequency(kinds(row), Cell.Kind.EMPTY) == width - 1;
    }

    private List<Cell.Kind> kinds(DataRows row) {
        return IntStream.range(0, width)
                .mapToObj(field -> row.cell(field).kind())
                .toList();
    }
}
