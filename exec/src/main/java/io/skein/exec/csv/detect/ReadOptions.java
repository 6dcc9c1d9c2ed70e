package io.skein.exec.csv.detect;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.setting.SettingFormat;
import io.skein.core.type.Bytes;
import io.skein.core.type.SqlType;
import io.skein.core.value.Encodings;
import io.skein.exec.csv.Dialect;
import io.skein.exec.csv.cell.Conventions;
import io.skein.exec.csv.cell.DateOrder;
import io.skein.exec.csv.cell.DecimalMark;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The options of {@code read_csv}. What is null is detected.
 *
 * @param skip lines at the start that are no part of the table
 * @param header rows of the header, of which the first has the names
 * @param footer rows at the end that are no data
 * @param types by column name
 */
public record ReadOptions(
        @Nullable Byte delimiter,
        byte quote,
        byte escape,
        @Nullable Charset encoding,
        @Nullable Integer skip,
        @Nullable Integer header,
        @Nullable Integer footer,
        @Nullable Bytes nullText,
        Conventions conventions,
        Map<String, SqlType> types,
        boolean allText,
        boolean verbatim,
        boolean padRows) {
    private static final List<String> NAMES = List.of(
            "delimiter",
            "quote",
            "escape",
            "encoding",
            "skip",
            "header",
            "footer",
            "null",
            "decimal_separator",
            "date_order",
            "types",
            "all_text",
            "verbatim",
            "pad_rows");

    public static final ReadOptions DEFAULTS = of(Map.of(), text -> Map.of());

    /** @param columnTypes parses the option {@code types} */
    public static ReadOptions of(Map<String, String> given, Function<String, Map<String, SqlType>> columnTypes) {
        for (String name : given.keySet()) {
            if (!NAMES.contains(name)) {
                throw SqlState.UNDEFINED_FUNCTION.error(
                        "read_csv has no option \"%s\"; its options are %s", name, String.join(", ", NAMES));
            }
        }
        Byte delimiter = read(given, "delimiter", ReadOptions::character);
        byte quote = Objects.requireNonNullElse(read(given, "quote", ReadOptions::character), (byte) '"');
        if (delimiter != null && delimiter == quote && quote != Dialect.NONE) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("the delimiter and the quote of read_csv must differ");
        }
        return new ReadOptions(
                delimiter,
                quote,
                Objects.requireNonNullElse(read(given, "escape", ReadOptions::character), quote),
                read(given, "encoding", (name, value) -> Encodings.ofFile(value)),
                read(given, "skip", ReadOptions::count),
                read(given, "header", ReadOptions::headerRows),
                read(given, "footer", ReadOptions::count),
                read(given, "null", (name, value) -> Bytes.utf8(value)),
                new Conventions(
                        read(given, "decimal_separator", ReadOptions::mark),
                        read(given, "date_order", ReadOptions::order)),
                given.containsKey("types") ? columnTypes.apply(given.get("types")) : Map.of(),
                flag(given, "all_text"),
                flag(given, "verbatim"),
                flag(given, "pad_rows"));
    }

    Dialect dialect(byte separator) {
        return new Dialect(separator, quote, escape);
    }

    private static <T> @Nullable T read(Map<String, String> given, String name, BiFunction<String, String, T> parser) {
        String value = given.get(name);
        return value == null ? null : parser.apply(name, value);
    }

    private static boolean flag(Map<String, String> given, String name) {
        return SettingFormat.flag().parse(name, given.getOrDefault(name, "off"));
    }

    private static byte character(String name, String value) {
        if (value.equals("\\t")) {
            return '\t';
        }
        if (!value.matches("[\\x01-\\x7f&&[^\r\n]]?")) {
            throw invalid(name, "one ASCII character, or empty for none", value);
        }
        return value.isEmpty() ? Dialect.NONE : (byte) value.charAt(0);
    }

    private static int count(String name, String value) {
        if (!value.matches("\\d{1,6}")) {
            throw invalid(name, "a number of rows below a million", value);
        }
        return Integer.parseInt(value);
    }

    private static int headerRows(String name, String value) {
        return value.matches("\\d+") ? count(name, value) : SettingFormat.flag().parse(name, value) ? 1 : 0;
    }

    private static DecimalMark mark(String name, String value) {
        return switch (value) {
            case "." -> DecimalMark.POINT;
            case "," -> DecimalMark.COMMA;
            default -> throw invalid(name, "'.' or ','", value);
        };
    }

    private static DateOrder order(String name, String value) {
        return Stream.of(DateOrder.values())
                .filter(order -> order.name().equalsIgnoreCase(value))
                .findFirst()
                .orElseThrow(() -> invalid(name, "'dmy', 'mdy' or 'ymd'", value));
    }

    private static SqlError invalid(String name, String expected, String value) {
        return SqlState.INVALID_PARAMETER_VALUE.error(
                "option %s of read_csv must be %s, not '%s'", name, expected, value);
    }
}
