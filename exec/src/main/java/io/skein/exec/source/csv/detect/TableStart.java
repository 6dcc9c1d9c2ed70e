package io.skein.exec.source.csv.detect;

import io.skein.core.error.SqlError;
import io.skein.exec.source.csv.cell.Cell;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Tells from a file's first rows where its table starts, and whether with a header. The evidence for a header is a word
 * above a column of numbers or dates. A row that could be data is never passed over: the error names the option.
 */
final class TableStart {
    private static final Pattern YEAR = Pattern.compile("(19|20)\\d\\d");
    private static final Pattern DIGITS = Pattern.compile("\\d+");

    private final CsvText text;
    private final List<SampleRow> rows;
    private final int width;

    TableStart(CsvText text, Sample sample) {
        this.text = text;
        this.rows = sample.rows();
        this.width = sample.width();
    }

    /** The index of the table's first row. Only remarks and titles may stand above it. */
    int top() {
        int top = 0;
        while (top < rows.size() - 1 && mayBeTitle(rows.get(top), rows.get(top + 1))) {
            top++;
        }
        SampleRow first = rows.get(top);
        List<SampleRow> above = rows.subList(0, top);
        int remarks = (int) above.stream()
                .takeWhile(row -> row.isRemark() && !isShapedLike(row, first))
                .count();
        // Bare lines may as well be a table of one column, so each needs its own evidence: a gap, or a sure header.
        long titles = above.stream()
                .filter(row -> !row.isRemark() && !row.isLabelled())
                .count();
        boolean setOff = width > 1
                && first.afterGap()
                && first.typed() == 0
                && below(top).stream().limit(1).noneMatch(SampleRow::afterGap);
        int evidence = (setOff ? 1 : 0) + (isSurelyHeader(top) ? 1 : 0);
        if (remarks == top || evidence >= Math.max(titles, 1)) {
            return top;
        }
        if (first.typed() > 0 && rows.subList(remarks, top).stream().allMatch(row -> row.width() == width)) {
            return remarks;
        }
        throw text.error(
                rows.get(remarks).line(),
                ("this row may be a title or a part of the table; give skip => %d to start the table on line %d,"
                                + " skip => %d to start it here, or delimiter => '' for a single column")
                        .formatted(
                                first.line() - 1,
                                first.line(),
                                rows.get(remarks).line() - 1));
    }

    boolean hasHeader(int top) {
        SampleRow first = rows.get(top);
        boolean namesValues = hasWordAboveValues(top, top + 1);
        if (first.typed() > 0) {
            if (namesValues || namesPeriods(top, 1)) {
                throw headerOrData(first);
            }
            return false;
        }
        requireNoSecondHeader(top);
        if (!namesValues && anyColumn(first, column -> resemblesData(top, column))) {
            throw headerOrData(first);
        }
        return true;
    }

    /** Whether the row has no value, and a word above a column of values. No row of data is like it. */
    boolean isSurelyHeader(int index) {
        return rows.get(index).typed() == 0 && hasWordAboveValues(index, index + 1);
    }

    private boolean mayBeTitle(SampleRow row, SampleRow next) {
        if (width == 1) {
            return row.text(0).startsWith("# ") || (row.typed() == 0 && next.afterGap() && row.equals(rows.get(0)));
        }
        boolean sentence = row.isProse() && (row.width() != width || (next.afterGap() && !next.isProse()));
        // In a table of two columns, a header often names only the second.
        boolean oneCell = row.filled() == 1
                && row.typed() == 0
                && (width > 2 || row.kind(0).isWord());
        return row.isRemark()
                || row.isLabelled()
                || oneCell
                || (sentence && row.kind(0).isWord());
    }

    private boolean isShapedLike(SampleRow row, SampleRow other) {
        return row.width() == width && (!row.isProse() || other.isProse());
    }

    /** The rows under the first may be units or more names, or the first may be a title. */
    private void requireNoSecondHeader(int top) {
        int values = top + 1;
        while (values < rows.size() && rows.get(values).typed() == 0) {
            values++;
        }
        // A single value below many words proves nothing.
        int last = rows.size() - values > 1 || values == top + 2 ? values - 1 : top;
        while (last > top && !hasWordAboveValues(last, values)) {
            last--;
        }
        if (last == top && top + 1 < rows.size()) {
            SampleRow second = rows.get(top + 1);
            boolean belowTitle = second.typed() == 0 && rows.get(top).isProse() && !second.isProse();
            last += belowTitle || namesPeriods(top + 1, 2) ? 1 : 0;
        }
        if (last > top) {
            long line = rows.get(last).line();
            throw text.error(
                    line,
                    ("this row may be data or a part of the header; give skip => %d to take the names from it,"
                                    + " header => %d to drop it, or header => 1 to keep it as data")
                            .formatted(line - 1, last - top + 1));
        }
    }

    /** What starts with a digit is a code or a damaged value rather than a name. */
    private boolean hasWordAboveValues(int index, int firstValues) {
        SampleRow row = rows.get(index);
        return anyColumn(
                row,
                column -> row.kind(column).isWord()
                        && !DIGITS.matcher(row.text(column)).lookingAt()
                        && holdsValues(row, column, firstValues));
    }

    private boolean holdsValues(SampleRow header, int column, int from) {
        List<Cell.Kind> kinds = below(from - 1).stream()
                .filter(row -> !row.cells().equals(header.cells()))
                .map(row -> row.kind(column))
                .toList();
        return kinds.stream().filter(Cell.Kind::isTyped).count()
                > 2 * kinds.stream().filter(Cell.Kind.TEXT::equals).count();
    }

    /** Whether a cell is a missing value, or recurs below it apart from its digits. Row numbers often have no name. */
    private boolean resemblesData(int top, int column) {
        if (!rows.get(top).kind(column).isWord()) {
            return (column > 0 || rows.get(top).kind(0) != Cell.Kind.EMPTY)
                    && holdsValues(rows.get(top), column, top + 1);
        }
        String shape = shape(rows.get(top), column);
        return below(top).stream().anyMatch(row -> shape(row, column).equals(shape));
    }

    /** Whether it alone has years or dates for all its values, as the header of a table with a column for each has. */
    private boolean namesPeriods(int index, int least) {
        return hasOnlyPeriods(rows.get(index), least)
                && !below(index).isEmpty()
                && below(index).stream().noneMatch(row -> hasOnlyPeriods(row, least));
    }

    private static boolean hasOnlyPeriods(SampleRow row, int least) {
        return row.typed() >= least
                && !anyColumn(
                        row,
                        column -> row.kind(column).isTyped()
                                && row.kind(column) != Cell.Kind.DATE
                                && !YEAR.matcher(row.text(column)).matches());
    }

    private static String shape(SampleRow row, int column) {
        return DIGITS.matcher(row.text(column)).replaceAll("0");
    }

    private static boolean anyColumn(SampleRow row, IntPredicate test) {
        return IntStream.range(0, row.width()).anyMatch(test);
    }

    private List<SampleRow> below(int index) {
        return rows.subList(index + 1, rows.size());
    }

    private SqlError headerOrData(SampleRow row) {
        return text.error(row.line(), "this row may be a header or data; give header => true or false");
    }
}
