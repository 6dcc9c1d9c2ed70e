package io.skein.exec.source.csv.detect;

import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.exec.source.csv.RecordRange;
import io.skein.exec.source.csv.cell.ColumnProfile;
import io.skein.exec.source.csv.cell.ColumnVerdict;
import io.skein.exec.source.csv.cell.DecimalMark;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Reads every row of a table, to learn its columns and to divide it for parallel scans. */
final class Survey {
    private static final int REGION_BYTES = 1 << 20;

    private final CsvText text;
    private final Outline outline;
    private final ReadOptions options;
    private final ColumnProfile[] profiles;
    private final List<RecordRange> regions = new ArrayList<>();
    private long rows;
    private long firstLineOfNulls;

    Survey(CsvText text, Outline outline, ReadOptions options) {
        this.text = text;
        this.outline = outline;
        this.options = options;
        this.profiles = new ColumnProfile[outline.width()];
        Arrays.setAll(profiles, field -> new ColumnProfile(options.conventions));
    }

    Detection run() {
        long regionBytes = text.isSeekable() ? REGION_BYTES : Long.MAX_VALUE;
        RecordRange rest = outline.data();
        Footer footer = new Footer(profiles);
        try (DataRows data = new DataRows(text, outline, rest, options)) {
            while (data.next()) {
                if (data.offset() - rest.start() >= regionBytes) {
                    regions.add(rest.upTo(data.offset()));
                    rest = rest.from(data.offset(), data.line());
                }
                footer.add(data);
                add(data);
            }
        }
        regions.add(rest);
        if (options.footer == null) {
            footer.requireNone(text);
        }
        if (firstLineOfNulls > 0 && options.keepEmptyRows == null) {
            throw text.error(
                    firstLineOfNulls, "this row may be a gap or a row of NULLs; give keep_empty_rows => false or true");
        }
        return new Detection(text.input(), options, outline, columns(), List.copyOf(regions), rows);
    }

    private void add(DataRows data) {
        long line = data.line();
        if (firstLineOfNulls == 0) {
            firstLineOfNulls = data.lineOfNulls();
        }
        for (int field = 0; field < profiles.length; field++) {
            profiles[field].add(data.cell(field), line);
        }
        rows++;
    }

    private List<Detection.Column> columns() {
        Set<DecimalMark> marks = marksOfFile();
        HeaderNames names = new HeaderNames(options.verbatim);
        Map<String, SqlType> types = new LinkedHashMap<>();
        options.types.forEach((name, type) -> types.put(options.verbatim ? name : HeaderNames.tidy(name), type));
        List<Detection.Column> columns = new ArrayList<>();
        for (int field = 0; field < namedOrFilledWidth(); field++) {
            String name = names.add(heading(field), field);
            SqlType type = types.containsKey(name) ? types.remove(name) : options.allText ? BuiltinTypes.TEXT : null;
            columns.add(new Detection.Column(
                    name, new ColumnVerdict(text.name(), name, profiles[field], type).conclude(marks)));
        }
        if (!types.isEmpty()) {
            throw SqlState.UNDEFINED_COLUMN.error(
                    "the option types names %s, but the columns of \"%s\" are %s",
                    types.keySet(),
                    text.name(),
                    columns.stream().map(Detection.Column::name).toList());
        }
        return columns;
    }

    /** Delimiters at the end of each row make no columns. */
    private int namedOrFilledWidth() {
        int width = profiles.length;
        while (width > 1 && heading(width - 1).isBlank() && profiles[width - 1].isEmpty()) {
            width--;
        }
        return width;
    }

    private String heading(int field) {
        return outline.header().isEmpty() ? "" : outline.header().get(field);
    }

    /** Spreadsheets write semicolons where the comma is the decimal mark, and commas only where it is not. */
    private Set<DecimalMark> marksOfFile() {
        Set<DecimalMark> marks = EnumSet.noneOf(DecimalMark.class);
        Stream.of(profiles)
                .map(ColumnProfile::markOfNumbers)
                .filter(Objects::nonNull)
                .forEach(marks::add);
        byte delimiter = outline.dialect().delimiter();
        if (delimiter == ',' || (delimiter != ';' && marks.isEmpty())) {
            marks.add(DecimalMark.POINT);
        }
        return marks;
    }
}
