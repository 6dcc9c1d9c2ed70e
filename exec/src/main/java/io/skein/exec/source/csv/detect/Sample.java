package io.skein.exec.source.csv.detect;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.value.Utf8;
import io.skein.exec.source.csv.Dialect;
import io.skein.exec.source.csv.RecordCursor;
import io.skein.exec.source.csv.RecordRange;
import io.skein.exec.source.csv.cell.Cell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The first rows of a file as one delimiter splits them.
 *
 * @param width the most common number of fields, among rows that have several if any do
 * @param failure what ended the sample early
 */
record Sample(
        Dialect dialect,
        List<SampleRow> rows,
        int width,
        @Nullable SqlError failure) {
    /** In the order of preference: the rarer a character is in values, the more its regularity says. */
    private static final byte[] DELIMITERS = {'\t', ';', ',', '|'};

    private static final int MOST_ROWS = 500;
    private static final int MOST_CELLS = 50_000;
    private static final int MOST_BYTES = 1 << 20;
    private static final int LEAST_ROWS = 3;

    /** The sample of the delimiter that splits most rows alike. A file of one column has no delimiter. */
    static Sample best(CsvText text, RecordRange region, ReadOptions options) {
        List<Sample> ranked = IntStream.range(0, DELIMITERS.length)
                .filter(index -> DELIMITERS[index] != options.quote)
                .mapToObj(index -> read(text, region, options.dialect(DELIMITERS[index])))
                .filter(Sample::isTable)
                .sorted(Comparator.comparingLong(Sample::regularRows).reversed())
                .toList();
        if (ranked.isEmpty()) {
            return read(text, region, options.dialect(Dialect.NONE));
        }
        Sample best = ranked.get(0);
        if (ranked.size() > 1 && best.tiesWith(ranked.get(1))) {
            throw text.error(
                    best.rows.get(0).line(),
                    "the delimiter may be '%c' or '%c'; say which with delimiter => '...'"
                            .formatted(
                                    best.dialect.delimiter(),
                                    ranked.get(1).dialect.delimiter()));
        }
        return best;
    }

    static Sample read(CsvText text, RecordRange region, Dialect dialect) {
        List<SampleRow> rows = new ArrayList<>();
        SqlError failure = null;
        try (RecordCursor records = text.records(region, dialect)) {
            boolean afterGap = false;
            int cells = 0;
            while (rows.size() < MOST_ROWS && records.next()) {
                SampleRow row = row(records, afterGap);
                afterGap = row.filled() == 0;
                if (!afterGap) {
                    rows.add(row);
                    cells += row.width();
                }
                if (rows.size() >= LEAST_ROWS && (cells > MOST_CELLS || row.offset() - region.start() > MOST_BYTES)) {
                    break;
                }
            }
        } catch (SqlError error) {
            // With the wrong delimiter, quotes stand in the wrong places.
            if (error.state() != SqlState.BAD_COPY_FILE_FORMAT && error.state() != SqlState.TOO_MANY_COLUMNS) {
                throw error;
            }
            failure = error;
        }
        return new Sample(dialect, rows, commonWidth(rows), failure);
    }

    /** Of equally common widths, that of the later rows: titles come first. */
    private static int commonWidth(List<SampleRow> rows) {
        Map<Integer, Integer> counts = new HashMap<>();
        int common = 1;
        for (SampleRow row : rows) {
            if (row.width() > 1 && counts.merge(row.width(), 1, Integer::sum) >= counts.getOrDefault(common, 0)) {
                common = row.width();
            }
        }
        return common;
    }

    private static SampleRow row(RecordCursor records, boolean afterGap) {
        List<String> cells = new ArrayList<>();
        List<Cell.Kind> kinds = new ArrayList<>();
        Cell cell = new Cell();
        for (int field = 0; field < records.width(); field++) {
            int start = records.start(field);
            cells.add(Utf8.decode(records.data(), start, records.end(field) - start));
            Cell.Kind kind =
                    cell.trimmed(records.data(), start, records.end(field)).kind();
            // Columns are called t and f too.
            kinds.add(kind == Cell.Kind.BOOLEAN && cell.text().length() == 1 ? Cell.Kind.TEXT : kind);
        }
        return new SampleRow(records.offset(), records.line(), afterGap, cells, kinds);
    }

    /** Whether the delimiter splits the first row, or else half of all rows. */
    private boolean isTable() {
        List<SampleRow> plain = rows.stream().filter(row -> !row.isRemark()).toList();
        return width > 1 && (plain.isEmpty() || plain.get(0).width() > 1 || 2 * regularRows() >= plain.size());
    }

    private long regularRows() {
        return rows.stream().filter(row -> row.width() == width).count();
    }

    private boolean tiesWith(Sample other) {
        return dialect.delimiter() != '\t' && regularRows() == other.regularRows() && width <= other.width;
    }
}
