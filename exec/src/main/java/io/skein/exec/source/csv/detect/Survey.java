package io.skein.exec.source.csv.detect;

import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.exec.runtime.schedule.WorkerPool;
import io.skein.exec.source.csv.RecordRange;
import io.skein.exec.source.csv.cell.ColumnProfile;
import io.skein.exec.source.csv.cell.ColumnVerdict;
import io.skein.exec.source.csv.cell.DecimalMark;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads every row of a table, to learn its columns and to divide it for parallel scans. */
final class Survey {
    private final CsvText text;
    private final Outline outline;
    private final ReadOptions options;
    private final long regionBytes;
    private final @Nullable SurveysAhead ahead;
    private final TableProfile profile;
    private final List<RecordRange> regions = new ArrayList<>();

    private RecordRange lastRegion;

    Survey(CsvText text, Outline outline, ReadOptions options, WorkerPool pool, int regionBytes) {
        boolean seekable = text.isSeekable();
        this.text = text;
        this.outline = outline;
        this.options = options;
        this.regionBytes = seekable ? regionBytes : Long.MAX_VALUE;
        this.ahead =
                seekable && pool.workers() > 0 ? new SurveysAhead(text, outline, options, pool, regionBytes) : null;
        this.profile = new TableProfile(
                Stream.generate(() -> new ColumnProfile(options.conventions)).limit(outline.width()));
        this.lastRegion = outline.data();
    }

    Detection run() {
        RecordRange rest = outline.data();
        while (rest != null) {
            rest = read(rest);
        }
        regions.add(lastRegion);
        if (options.footer == null) {
            profile.footer.requireNone(text);
        }
        if (profile.firstLineOfNulls() > 0 && options.keepEmptyRows == null) {
            throw text.error(
                    profile.firstLineOfNulls(),
                    "this row may be a gap or a row of NULLs; give keep_empty_rows => false or true");
        }
        return new Detection(text.input(), options, outline, columns(), List.copyOf(regions), profile.rows());
    }

    /** Reads rows until it meets some that workers have read. Returns what follows those, or null at the table's end. */
    private @Nullable RecordRange read(RecordRange rest) {
        try (DataRows data = new DataRows(text, outline, rest, options)) {
            while (data.next()) {
                divideAt(data.offset(), data.line());
                RegionSurvey done = data.isAfterGap() ? null : appendRegionAt(data.offset(), data.line());
                if (done != null) {
                    return rest.from(done.region.end(), data.line() + done.lines());
                }
                profile.add(data);
            }
            return null;
        }
    }

    private @Nullable RegionSurvey appendRegionAt(long offset, long line) {
        RegionSurvey done = ahead == null ? null : ahead.take(offset, profile);
        return done != null && profile.tryAppend(done.profile, line) ? done : null;
    }

    private void divideAt(long offset, long line) {
        if (offset - lastRegion.start() >= regionBytes) {
            regions.add(lastRegion.upTo(offset));
            lastRegion = lastRegion.from(offset, line);
        }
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
                    name, new ColumnVerdict(text.name(), name, profile.columns[field], type).conclude(marks)));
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
        int width = outline.width();
        while (width > 1 && heading(width - 1).isBlank() && profile.columns[width - 1].isEmpty()) {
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
        Stream.of(profile.columns)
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
