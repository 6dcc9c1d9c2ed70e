package io.skein.core.function.format;

import static io.skein.core.function.FunctionProperty.COARSENS;
import static io.skein.core.type.builtin.BuiltinTypes.BIGINT;
import static io.skein.core.type.builtin.BuiltinTypes.DATE;
import static io.skein.core.type.builtin.BuiltinTypes.DOUBLE;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.INTERVAL;
import static io.skein.core.type.builtin.BuiltinTypes.NUMERIC;
import static io.skein.core.type.builtin.BuiltinTypes.REAL;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;
import static io.skein.core.type.builtin.BuiltinTypes.TIMESTAMP;
import static io.skein.core.type.builtin.BuiltinTypes.TIMESTAMPTZ;

import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.Calendar;
import io.skein.core.vector.Numeric;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** The functions that take a template. */
public final class Formatting {
    private static final List<String> SIZE_UNITS = List.of("bytes", "kB", "MB", "GB", "TB", "PB");
    private static final BigDecimal LARGEST_SIZE_IN_UNITS = BigDecimal.valueOf(10 * 1024);

    private static final int MANY_ROWS = 256;

    private Formatting() {}

    public static void define(Family family) {
        for (SqlType type : List.of(TIMESTAMP, TIMESTAMPTZ, INTERVAL)) {
            family.function("to_char", TEXT, type, TEXT)
                    .with(COARSENS)
                    .stableIfZoned(type)
                    .rows(Formatting::printTime);
        }
        for (SqlType type : List.of(INTEGER, BIGINT, NUMERIC, REAL, DOUBLE)) {
            family.function("to_char", TEXT, type, TEXT).with(COARSENS).texts(Formatting::printNumber);
        }
        family.function("to_date", DATE, TEXT, TEXT).longs(row -> readTime(row).date());
        family.function("to_timestamp", TIMESTAMPTZ, TEXT, TEXT)
                .stable()
                .longs(row -> readTime(row).timestamp());
        family.function("to_number", NUMERIC, TEXT, TEXT)
                .numerics(row -> row.length(1) == 0 ? null : NumberReader.read(numberTemplate(row), row.text(0)));
        family.function("pg_size_pretty", TEXT, BIGINT).total().texts(row -> size(Numeric.of(row.getLong(0), 0)));
        family.function("pg_size_pretty", TEXT, NUMERIC).total().texts(row -> size(row.numeric(0)));
    }

    private static List<TimeToken> timeTemplate(Row row) {
        return row.prepared(1, first -> TimeToken.parse(first.text(1)));
    }

    private static NumberTemplate numberTemplate(Row row) {
        return row.prepared(1, first -> new NumberTemplate(first.text(1)));
    }

    private static TimeReader readTime(Row row) {
        return new TimeReader(timeTemplate(row), row.text(0), row.zone());
    }

    private static void printTime(Row row) {
        TypeKind kind = row.type(0).kind();
        boolean finite = kind == TypeKind.INTERVAL ? row.interval(0).isFinite() : Calendar.isFinite(row.getLong(0));
        if (!finite || row.length(1) == 0) {
            row.setNull();
            return;
        }
        TimePrinter printer = row.prepared(1, first -> new TimePrinter(TimeToken.parse(first.text(1))));
        if (row.index() == MANY_ROWS) {
            printer.rememberDays();
        }
        if (kind == TypeKind.INTERVAL) {
            printer.load(row.interval(0));
        } else {
            printer.load(row.getLong(0), kind == TypeKind.TIMESTAMPTZ ? row.zone() : null);
        }
        TextBuffer out = row.buffer();
        printer.print(out);
        row.setBytes(out);
    }

    private static String printNumber(Row row) {
        NumberTemplate template = numberTemplate(row);
        TypeKind kind = row.type(0).kind();
        return switch (row.type(0).layout()) {
            case LONG -> NumberPrinter.print(row.getLong(0), kind, template);
            case DOUBLE -> NumberPrinter.print(row.getDouble(0), kind, template);
            default -> NumberPrinter.print(row.numeric(0), template);
        };
    }

    private static String size(Numeric bytes) {
        int unit = bytes.isFinite() ? 0 : SIZE_UNITS.size() - 1;
        BigDecimal amount = bytes.value();
        while (unit < SIZE_UNITS.size() - 1 && amount.abs().compareTo(LARGEST_SIZE_IN_UNITS) >= 0) {
            unit++;
            amount = bytes.value().divide(BigDecimal.valueOf(1L << (10 * unit)), 0, RoundingMode.HALF_UP);
        }
        return (bytes.isFinite() ? amount.toPlainString() : bytes.toString()) + " " + SIZE_UNITS.get(unit);
    }
}
