package io.skein.exec.source.csv.detect;

import io.skein.core.error.SqlState;
import io.skein.core.type.value.Utf8;
import io.skein.exec.source.csv.Dialect;
import io.skein.exec.source.csv.RecordCursor;
import io.skein.exec.source.csv.RecordRange;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a file's table is.
 *
 * @param header the cells of the row of names, or none
 * @param headerIsNoData whether a row like the header cannot be data, and so is the header of a file joined to this one
 * @param rowWidths the numbers of fields that a row may have, which differ by delimiters at its end; the first is how
 *     many may hold values
 */
record Outline(
        Dialect dialect, RecordRange data, List<String> header, boolean headerIsNoData, List<Integer> rowWidths) {
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([\t -~])\"?[,;\t ]*");
    private static final int MOST_COLUMNS = 1600;

    static Outline of(CsvText text, ReadOptions options) {
        Sample sample = sample(text, options);
        TableStart start = new TableStart(text, sample);
        int top = options.skip == null ? start.top() : 0;
        SampleRow first = sample.rows().get(top);
        if (first.width() > MOST_COLUMNS) {
            throw SqlState.TOO_MANY_COLUMNS
                    .error("tables can have at most %d columns", MOST_COLUMNS)
                    .in(text.name() + ", line " + first.line());
        }
        int headerRows = options.header != null ? options.header : start.hasHeader(top) ? 1 : 0;
        List<Integer> widths = new ArrayList<>(List.of(first.width()));
        if (headerRows > 0) {
            widths.add(first.usedWidth());
            // If only some rows have a field more, they have a stray delimiter rather than a trailing one.
            if (sample.rows().stream().skip(top + 1L).noneMatch(row -> row.width() == first.width())) {
                widths.add(Math.max(sample.width(), first.usedWidth()));
            }
        }
        Outline outline = new Outline(
                sample.dialect(),
                after(text, RecordRange.ALL.from(first.offset(), first.line()), sample.dialect(), headerRows),
                headerRows > 0 ? first.cells() : List.of(),
                headerRows > 0 && first.width() > 1 && start.isSurelyHeader(top),
                widths);
        int footerRows = Objects.requireNonNullElse(options.footer, 0);
        return footerRows > 0 ? outline.withoutFooter(text, options, footerRows) : outline;
    }

    int width() {
        return rowWidths.get(0);
    }

    private static Sample sample(CsvText text, ReadOptions options) {
        Matcher hint;
        try (RecordCursor lines = text.records(RecordRange.ALL, Dialect.LINES)) {
            hint = SEPARATOR_LINE.matcher(lines.next() ? Utf8.decode(lines.data(), 0, lines.end(0)) : "");
        }
        Byte delimiter = options.delimiter;
        if (hint.matches() && delimiter == null) {
            delimiter = (byte) hint.group(1).charAt(0);
        }
        int skip = Math.max(Objects.requireNonNullElse(options.skip, 0), hint.matches() ? 1 : 0);
        RecordRange region = after(text, RecordRange.ALL, Dialect.LINES, skip);
        Sample sample = delimiter == null
                ? Sample.best(text, region, options)
                : Sample.read(text, region, options.dialect(delimiter));
        if (sample.rows().isEmpty()) {
            throw Objects.requireNonNullElse(sample.failure(), text.error(region.firstLine(), "the file is empty"));
        }
        return sample;
    }

    private static RecordRange after(CsvText text, RecordRange region, Dialect dialect, int skipped) {
        try (RecordCursor records = text.records(region, dialect)) {
            boolean more = records.next();
            for (int row = 0; row < skipped && more; row++) {
                more = records.next();
            }
            return region.from(records.offset(), records.line());
        }
    }

    private Outline withoutFooter(CsvText text, ReadOptions options, int footerRows) {
        Deque<Long> last = new ArrayDeque<>();
        try (DataRows rows = new DataRows(text, this, data, options)) {
            while (rows.nextOfAnyWidth()) {
                last.addLast(rows.offset());
                if (last.size() > footerRows) {
                    last.removeFirst();
                }
            }
        }
        return last.isEmpty()
                ? this
                : new Outline(dialect, data.upTo(last.getFirst()), header, headerIsNoData, rowWidths);
    }
}
