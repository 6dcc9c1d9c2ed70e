package io.skein.exec.csv.detect;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.value.Utf8;
import io.skein.exec.csv.Dialect;
import io.skein.exec.csv.RecordCursor;
import io.skein.exec.csv.Region;
import io.skein.exec.csv.cell.Cell;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the table in a file: its delimiter, what stands above it, its header and what stands below it. */
final class Outliner {
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([\t -~])\"?[,;\t ]*");
    private static final Pattern YEAR = Pattern.compile("\\s*(19|20)\\d\\d\\s*");
    private static final int MOST_COLUMNS = 1600;
    private static final int MOST_TITLE_ROWS = 50;

    private final CsvText text;
    private final ReadOptions options;
    private final Region region;
    private final Sample sample;
    private final List<SampleRow> rows;
    private final int fullest;

    private Outliner(CsvText text, ReadOptions options, Region region, Sample sample) {
        this.text = text;
        this.options = options;
        this.region = region;
        this.sample = sample;
        this.rows = sample.rows();
        this.fullest = rows.stream()
                .filter(row -> row.width() == sample.width())
                .mapToInt(SampleRow::filled)
                .max()
                .orElse(0);
    }

    static Outline outline(CsvText text, ReadOptions options) {
        Byte delimiter = options.delimiter();
        Region region;
        try (RecordCursor lines = text.records(Region.ALL, Dialect.LINES)) {
            boolean more = lines.next();
            Matcher hint = SEPARATOR_LINE.matcher(more ? Utf8.decode(lines.data(), 0, lines.end(0)) : "");
            if (hint.matches() && delimiter == null) {
                delimiter = (byte) hint.group(1).charAt(0);
            }
            int skip = Math.max(Objects.requireNonNullElse(options.skip(), 0), hint.matches() ? 1 : 0);
            for (int line = 0; line < skip && more; line++) {
                more = lines.next();
            }
            region = Region.ALL.from(lines.offset(), lines.line());
        }
        Sample sample = delimiter == null
                ? Sample.best(text, region, options)
                : Sample.read(text, region, options.dialect(delimiter));
        if (sample.rows().isEmpty()) {
            throw Objects.requireNonNullElse(sample.failure(), text.error(region.firstLine(), "the file is empty"));
        }
        return new Outliner(text, options, region, sample).outline();
    }

    private Outline outline() {
        int top = options.skip() == null ? top() : 0;
        SampleRow first = rows.get(top);
        if (first.width() > MOST_COLUMNS) {
            throw SqlState.TOO_MANY_COLUMNS
                    .error("tables can have at most %d columns", MOST_COLUMNS)
                    .in(text.name() + ", line " + first.line());
        }
        int headerRows = options.header() != null ? options.header() : headerRows(top);
        List<Integer> widths = new ArrayList<>(List.of(first.width()));
        if (headerRows > 0) {
            widths.add(first.usedWidth());
        }
        if (headerRows > 0 && sample.width() >= first.usedWidth() && noneBelowHasWidthOf(top)) {
            widths.add(sample.width());
        }
        Outline outline = new Outline(
                sample.dialect(),
                after(first, headerRows),
                headerRows > 0 ? first.cells() : List.of(),
                first.width(),
                widths);
        int footerRows = Objects.requireNonNullElse(options.footer(), 0);
        return footerRows > 0 || rows.get(0).isFence() ? withoutFooter(outline, footerRows) : outline;
    }

    /** If only some rows have a field more, they have a stray delimiter rather than a trailing one. */
    private boolean noneBelowHasWidthOf(int top) {
        return below(top).stream().noneMatch(row -> row.width() == rows.get(top).width());
    }

    /** The index of the table's first row. */
    private int top() {
        int top = 0;
        while (top < Math.min(rows.size() - 1, MOST_TITLE_ROWS) && isTitle(top)) {
            top++;
        }
        List<SampleRow> above = rows.subList(0, top);
        if (above.stream().allMatch(SampleRow::isRemark) && above.stream().noneMatch(this::hasCommonWidth)) {
            requireNoTitleOfOneColumn(top);
            return top;
        }
        SampleRow first = rows.get(top);
        boolean padded = above.stream().allMatch(this::hasCommonWidth);
        if (first.typed() > 0 && !namesTypedColumn(top)) {
            if (padded && !first.afterGap()) {
                return 0;
            }
            if (!first.afterGap() && !Objects.equals(options.header(), 0)) {
                throw titleOrHeader(top);
            }
        }
        SampleRow nearest = rows.get(top - 1);
        boolean setOff = first.afterGap() || nearest.isRemark() || hasCommonWidth(nearest);
        if (!setOff
                && !namesTypedColumn(top)
                && options.header() == null
                && (sample.width() == 2 || nearest.filled() > 1)) {
            throw titleOrHeader(top);
        }
        return top;
    }

    private boolean isTitle(int index) {
        SampleRow row = rows.get(index);
        SampleRow next = rows.get(index + 1);
        if (row.isFence() || (row.isRemark() && !hasCommonWidth(row))) {
            return true;
        }
        if (sample.width() == 1) {
            return row.typed() == 0
                    && next.kind(0) == Cell.Kind.TEXT
                    && (row.first().startsWith("# ") || (next.afterGap() && namesTypedColumn(index + 1)));
        }
        if (row.filled() >= fullest || (hasCommonWidth(row) && row.typed() == row.filled())) {
            return false;
        }
        boolean namesFollow = next.typed() == 0 && next.filled() == fullest;
        if (hasCommonWidth(row) && row.kind(0) == Cell.Kind.EMPTY && row.filled() == row.width() - 1) {
            // A header with no name for its column of row labels.
            return false;
        }
        return 2 * row.filled() <= fullest
                || row.first().endsWith(":")
                || row.isRemark()
                || row.width() < sample.width()
                || (namesFollow && (next.afterGap() || namesTypedColumn(index + 1)));
    }

    private void requireNoTitleOfOneColumn(int top) {
        if (sample.width() == 1
                && rows.size() > top + 2
                && rows.get(top + 1).afterGap()
                && !rows.get(top + 2).afterGap()
                && rows.get(top).typed() + rows.get(top + 1).typed() == 0) {
            throw titleOrHeader(top + 1);
        }
    }

    private SqlError titleOrHeader(int top) {
        return text.error(
                rows.get(top - 1).line(),
                "this row may be a title, or the header of rows that do not match it; give skip => %d for a title,"
                                .formatted(rows.get(top).line() - 1)
                        + " skip => 0 for a header, or delimiter => '' for a single column");
    }

    private int headerRows(int top) {
        SampleRow first = rows.get(top);
        if (namesTypedColumn(top) || (first.typed() == 0 && !leavesTypedColumnUnnamed(top))) {
            requireNoSecondHeaderRow(top);
            return 1;
        }
        if (first.typed() == 0
                || (looksLikePeriods(first)
                        && !below(top).isEmpty()
                        && below(top).stream().noneMatch(Outliner::looksLikePeriods))) {
            throw text.error(first.line(), "this row may be a header or data; give header => true or false");
        }
        return 0;
    }

    /** Whether the row has a word on top of some column of numbers, dates or the like. */
    private boolean namesTypedColumn(int index) {
        return IntStream.range(0, rows.get(index).width())
                .anyMatch(column -> rows.get(index).kind(column) == Cell.Kind.TEXT && isTypedBelow(index, column));
    }

    /** As a row of data does whose values are missing. The first column may hold row numbers, which have no name. */
    private boolean leavesTypedColumnUnnamed(int index) {
        SampleRow row = rows.get(index);
        return IntStream.range(1, row.width())
                .anyMatch(column -> (row.kind(column) == Cell.Kind.EMPTY || row.kind(column) == Cell.Kind.MISSING)
                        && isTypedBelow(index, column));
    }

    private boolean isTypedBelow(int index, int column) {
        long typed =
                below(index).stream().filter(row -> row.kind(column).isTyped()).count();
        long words = below(index).stream()
                .filter(row -> row.kind(column) == Cell.Kind.TEXT)
                .count();
        return typed > 2 * words;
    }

    /** Whether all its values are years or dates, as in the header of a table with a column for each. */
    private static boolean looksLikePeriods(SampleRow row) {
        long periods = IntStream.range(0, row.width())
                .filter(column -> row.kind(column) == Cell.Kind.DATE
                        || YEAR.matcher(row.cells().get(column)).matches())
                .count();
        return periods > 0 && periods == row.typed();
    }

    /** Units stand under the names of the columns of numbers, and nothing under the others. */
    private void requireNoSecondHeaderRow(int top) {
        if (rows.size() < top + 3 || rows.get(top + 1).typed() > 0) {
            return;
        }
        SampleRow second = rows.get(top + 1);
        long overNumbers = IntStream.range(0, second.width())
                .filter(column -> second.kind(column) != Cell.Kind.EMPTY && isTypedBelow(top + 1, column))
                .count();
        boolean nothingElse = overNumbers == second.filled() && second.width() > 1;
        boolean hasWords = namesTypedColumn(top + 1);
        if ((hasWords && overNumbers > 1) || (nothingElse && (hasWords || second.filled() < second.width()))) {
            throw text.error(
                    second.line(),
                    "this row has words above columns of values, as units or a second header do; give header => 2 to"
                            + " drop it, skip => %d to take the names from it, or header => 1 to keep it as data"
                                    .formatted(second.line() - 1));
        }
    }

    private boolean hasCommonWidth(SampleRow row) {
        return row.width() == sample.width();
    }

    private List<SampleRow> below(int index) {
        return rows.subList(index + 1, rows.size());
    }

    private Region after(SampleRow first, int skipped) {
        try (RecordCursor records = text.records(region.from(first.offset(), first.line()), sample.dialect())) {
            boolean more = records.next();
            for (int row = 0; row < skipped && more; row++) {
                more = records.next();
            }
            return region.from(records.offset(), records.line());
        }
    }

    /** Cuts off so many rows, and before that the fence that closes the table. */
    private Outline withoutFooter(Outline outline, int footerRows) {
        Deque<Long> last = new ArrayDeque<>();
        byte[] fence = "```".getBytes(StandardCharsets.UTF_8);
        boolean endsInFence = false;
        try (DataRows data = new DataRows(text, outline, outline.data(), options)) {
            while (data.nextOfAnyWidth()) {
                endsInFence = data.cell(0).holds(fence);
                last.addLast(data.offset());
                if (last.size() > footerRows + 1) {
                    last.removeFirst();
                }
            }
        }
        if (!endsInFence && last.size() > footerRows) {
            last.removeFirst();
        }
        return last.isEmpty() ? outline : outline.endingAt(last.getFirst());
    }
}
