package io.skein.exec.source.csv.detect;

import static java.util.Objects.requireNonNullElse;

import io.skein.core.error.SqlState;
import io.skein.core.setting.SettingFormat;
import io.skein.core.type.SqlType;
import io.skein.core.type.value.Encodings;
import io.skein.core.vector.Bytes;
import io.skein.exec.source.csv.Dialect;
import io.skein.exec.source.csv.cell.Conventions;
import io.skein.exec.source.csv.cell.DateOrder;
import io.skein.exec.source.csv.cell.DecimalMark;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The options of {@code read_csv}. What is null is detected. */
final class ReadOptions {
    final @Nullable Byte delimiter;
    final byte quote;
    final @Nullable Charset encoding;
    /** Lines at the start that are no part of the table. */
    final @Nullable Integer skip;
    /** Rows of the header, of which the first has the names. */
    final @Nullable Integer header;
    /** Rows at the end that are no data. */
    final @Nullable Integer footer;

    final @Nullable Bytes nullText;
    final Conventions conventions;
    final Map<String, SqlType> types;
    final boolean allText;
    final boolean verbatim;
    final boolean padRows;
    final @Nullable Boolean keepEmptyRows;

    private final byte escape;
    private final Map<String, String> given;
    private final List<String> known = new ArrayList<>();

    /** @param columnTypes parses the option {@code types} */
    ReadOptions(Map<String, String> given, Function<String, Map<String, SqlType>> columnTypes) {
        this.given = given;
        delimiter = read("delimiter", ReadOptions::character);
        quote = requireNonNullElse(read("quote", ReadOptions::character), (byte) '"');
        escape = requireNonNullElse(read("escape", ReadOptions::character), quote);
        encoding = read("encoding", (name, value) -> Encodings.ofFile(value));
        skip = read("skip", ReadOptions::count);
        header = read("header", ReadOptions::headerRows);
        footer = read("footer", ReadOptions::count);
        nullText = read("null", (name, value) -> Bytes.utf8(value));
        conventions = new Conventions(
                read("decimal_separator", ReadOptions::mark),
                read("date_order", ReadOptions::order),
                read("first_year", ReadOptions::year));
        types = requireNonNullElse(read("types", (name, value) -> columnTypes.apply(value)), Map.of());
        allText = requireNonNullElse(flag("all_text"), false);
        verbatim = requireNonNullElse(flag("verbatim"), false);
        padRows = requireNonNullElse(flag("pad_rows"), false);
        keepEmptyRows = flag("keep_empty_rows");
        for (String name : given.keySet()) {
            if (!known.contains(name)) {
                throw SqlState.UNDEFINED_FUNCTION.error(
                        "read_csv has no option \"%s\"; its options are %s", name, String.join(", ", known));
            }
        }
        if (delimiter != null && delimiter == quote && quote != Dialect.NONE) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("the delimiter and the quote of read_csv must differ");
        }
    }

    Dialect dialect(byte separator) {
        return new Dialect(separator, quote, escape);
    }

    private <T> @Nullable T read(String name, BiFunction<String, String, T> parser) {
        known.add(name);
        String value = given.get(name);
        return value == null ? null : parser.apply(name, value);
    }

    private @Nullable Boolean flag(String name) {
        return read(name, SettingFormat.flag()::parse);
    }

    private static byte character(String name, String value) {
        String valid = checked(
                name,
                value.equals("\\t") ? "\t" : value,
                "[\\x01-\\x7f&&[^\r\n]]?",
                "one ASCII character, or empty for none");
        return valid.isEmpty() ? Dialect.NONE : (byte) valid.charAt(0);
    }

    private static int count(String name, String value) {
        return Integer.parseInt(checked(name, value, "\\d{1,6}", "a number of rows below a million"));
    }

    private static int year(String name, String value) {
        return Integer.parseInt(checked(name, value, "[1-8]\\d{3}", "a year of four digits"));
    }

    private static int headerRows(String name, String value) {
        return value.matches("\\d+") ? count(name, value) : SettingFormat.flag().parse(name, value) ? 1 : 0;
    }

    private static DecimalMark mark(String name, String value) {
        return checked(name, value, "[.,]", "'.' or ','").equals(".") ? DecimalMark.POINT : DecimalMark.COMMA;
    }

    private static DateOrder order(String name, String value) {
        return DateOrder.valueOf(
                checked(name, value, "(?i)dmy|mdy|ymd", "'dmy', 'mdy' or 'ymd'").toUpperCase(Locale.ROOT));
    }

    private static String checked(String name, String value, String pattern, String expected) {
        if (!value.matches(pattern)) {
            throw SqlState.INVALID_PARAMETER_VALUE.error(
                    "option %s of read_csv must be %s, not '%s'", name, expected, value);
        }
        return value;
    }
}
