package io.skein.core.function.text;

import static io.skein.core.function.FunctionProperty.COARSENS;
import static io.skein.core.type.builtin.BuiltinTypes.BOOLEAN;
import static io.skein.core.type.builtin.BuiltinTypes.BYTEA;
import static io.skein.core.type.builtin.BuiltinTypes.CHAR;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.GeneratedRows;
import io.skein.core.function.family.Ranges;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.ByteSearch;
import java.util.Arrays;
import java.util.List;

/** Functions that measure a string, or find or cut out a part of it. Text counts in characters, bytea in bytes. */
public final class Substrings {
    private Substrings() {}

    public static void define(Family family) {
        for (SqlType type : List.of(TEXT, CHAR)) {
            family.function("length char_length character_length", INTEGER, type)
                    .with(COARSENS)
                    .total()
                    .longs(row -> length(row, 0));
        }
        family.function("length", INTEGER, BYTEA).with(COARSENS).total().longs(row -> row.length(0));
        family.function("octet_length", INTEGER, CHAR).total().longs(row -> row.length(0));
        for (SqlType type : List.of(TEXT, BYTEA)) {
            family.function("octet_length", INTEGER, type).total().longs(row -> row.length(0));
            family.function("bit_length", INTEGER, type).longs(row -> 8L * row.length(0));
            family.function("substring substr", type, type, INTEGER, INTEGER)
                    .with(COARSENS)
                    .optional(1)
                    .rows(Substrings::substring);
            family.function("position", INTEGER, type, type).total().longs(Substrings::position);
            family.function("overlay", type, type, type, INTEGER, INTEGER)
                    .optional(1)
                    .bytes(Substrings::overlay);
            defineTrim(family, "btrim", type, true, true);
            defineTrim(family, "ltrim", type, true, false);
            defineTrim(family, "rtrim", type, false, true);
        }
        family.function("strpos", INTEGER, TEXT, TEXT).total().longs(Substrings::position);
        family.function("starts_with ^@", BOOLEAN, TEXT, TEXT).total().tests(Substrings::startsWith);
        family.function("left", TEXT, TEXT, INTEGER)
                .with(COARSENS)
                .total()
                .rows(row -> row.setView(row.start(0), cut(row, row.getLong(1))));
        family.function("right", TEXT, TEXT, INTEGER)
                .total()
                .rows(row -> row.setView(row.flag(1) ? cut(row, -row.getLong(1)) : row.end(0), row.end(0)));
        family.function("split_part", TEXT, TEXT, TEXT, INTEGER).with(COARSENS).rows(Substrings::splitPart);
        family.function("string_to_array", ArrayType.of(TEXT), TEXT, TEXT, TEXT)
                .optional(1)
                .takingNullsAfter(1)
                .total()
                .rows(row -> row.setArray(split(row)));
        family.function("string_to_table", TEXT, TEXT, TEXT, TEXT)
                .optional(1)
                .takingNulls()
                .generates(Substrings::toTable);
    }

    private static void defineTrim(Family family, String name, SqlType type, boolean leading, boolean trailing) {
        family.function(name, type, type, type)
                .optional(type.equals(TEXT) ? 1 : 0)
                .total()
                .rows(row -> trim(row, leading, trailing));
    }

    static int length(Row row, int argument) {
        byte[] data = row.data(argument);
        int start = row.start(argument);
        return switch (row.type(argument).kind()) {
            case BYTEA -> row.length(argument);
            case CHAR -> Utf8.count(data, start, Utf8.unpaddedLength(data, start, row.length(argument)));
            default -> Utf8.count(data, start, row.length(argument));
        };
    }

    private static boolean isBinary(Row row) {
        return row.type(0).kind() == TypeKind.BYTEA;
    }

    /** The place in the first argument that is so much further on, or its end. */
    private static int advance(Row row, int from, long count) {
        return isBinary(row)
                ? (int) Math.min(from + Math.max(count, 0), row.end(0))
                : Utf8.advance(row.data(0), from, row.end(0), count);
    }

    /** The place after so many characters, or, if negative, before so many at the end. */
    private static int cut(Row row, long count) {
        return advance(row, row.start(0), count < 0 ? length(row, 0) + count : count);
    }

    private static void substring(Row row) {
        long first = row.getLong(1);
        int from = advance(row, row.start(0), first - 1);
        if (row.has(2) && row.getLong(2) < 0) {
            throw negativeLength();
        }
        row.setView(from, row.has(2) ? advance(row, from, first + row.getLong(2) - Math.max(first, 1)) : row.end(0));
    }

    private static long position(Row row) {
        int place = row.find(row.start(0), 1);
        int before = place - row.start(0);
        return place < 0 ? 0 : 1 + (isBinary(row) ? before : Utf8.count(row.data(0), row.start(0), before));
    }

    private static boolean startsWith(Row row) {
        return row.length(1) <= row.length(0)
                && ByteSearch.matches(row.data(0), row.start(0), row.data(1), row.start(1), row.length(1));
    }

    private static void overlay(Row row, TextBuffer out) {
        if (row.integer(2) <= 0) {
            throw negativeLength();
        }
        long resumption = Ranges.check(row.getLong(2) + row.integer(3, length(row, 1)), TypeKind.INTEGER);
        int from = advance(row, row.start(0), row.getLong(2) - 1);
        int to = advance(row, row.start(0), resumption - 1);
        out.append(row.data(0), row.start(0), from - row.start(0)).append(row.strings(1), row.index());
        out.append(row.data(0), to, row.end(0) - to);
    }

    private static void trim(Row row, boolean leading, boolean trailing) {
        byte[] data = row.data(0);
        int from = row.start(0);
        int to = row.end(0);
        boolean binary = isBinary(row);
        while (leading && from < to) {
            int width = binary ? 1 : Utf8.width(data[from]);
            if (!isTrimmed(row, from, width)) {
                break;
            }
            from += width;
        }
        while (trailing && from < to) {
            int last = to - 1;
            while (!binary && Utf8.isContinuation(data[last])) {
                last--;
            }
            if (!isTrimmed(row, last, to - last)) {
                break;
            }
            to = last;
        }
        row.setView(from, to);
    }

    private static boolean isTrimmed(Row row, int at, int width) {
        row.spend(row.has(1) ? row.length(1) : 1);
        return row.has(1)
                ? ByteSearch.find(row.data(1), row.start(1), row.end(1), row.data(0), at, width) >= 0
                : row.data(0)[at] == ' ';
    }

    private static void splitPart(Row row) {
        long wanted = row.getLong(2);
        if (wanted == 0) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("field position must not be zero");
        }
        if (wanted < 0) {
            for (int from = row.start(0); from >= 0; from = nextField(row, fieldEnd(row, from))) {
                wanted++;
            }
            wanted++;
        }
        int from = wanted > 0 ? row.start(0) : -1;
        for (; wanted > 1 && from >= 0; wanted--) {
            from = nextField(row, fieldEnd(row, from));
        }
        row.setView(from < 0 ? row.end(0) : from, from < 0 ? row.end(0) : fieldEnd(row, from));
    }

    /** Where the field that starts here ends. Without a delimiter, each character is a field. */
    private static int fieldEnd(Row row, int from) {
        if (row.isNull(1)) {
            return advance(row, from, 1);
        }
        int place = row.length(1) == 0 ? -1 : row.find(from, 1);
        return place < 0 ? row.end(0) : place;
    }

    /** The start of the field after the one that ends here, or -1. */
    private static int nextField(Row row, int end) {
        return end == row.end(0) ? -1 : row.isNull(1) ? end : end + row.length(1);
    }

    private static GeneratedRows toTable(Row row) {
        return GeneratedRows.elementsOf(split(row).finish(), TEXT);
    }

    private static ArrayValue.Builder split(Row row) {
        ArrayValue.Builder fields = row.arrayBuilder();
        boolean hasNullText = row.has(2) && !row.isNull(2);
        int from = row.isNull(0) || row.length(0) == 0 ? -1 : row.start(0);
        while (from >= 0) {
            int to = fieldEnd(row, from);
            if (hasNullText && Arrays.equals(row.data(0), from, to, row.data(2), row.start(2), row.end(2))) {
                fields.addNull();
            } else {
                fields.add(row.data(0), from, to - from);
            }
            from = nextField(row, to);
        }
        return fields;
    }

    private static SqlError negativeLength() {
        return SqlState.SUBSTRING_ERROR.error("negative substring length not allowed");
    }
}
