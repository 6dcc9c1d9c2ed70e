package io.skein.core.function.text;

import static io.skein.core.function.FunctionProperty.CASTS_TO_TEXT;
import static io.skein.core.function.FunctionProperty.READS_LETTERS;
import static io.skein.core.type.TypePattern.Polymorphic.ANY;
import static io.skein.core.type.builtin.BuiltinTypes.BYTEA;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;

import io.skein.core.error.SqlState;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.host.HeapShare;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.LetterCase;
import io.skein.core.type.value.Unicode;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.ByteSearch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;

/** Functions that make a new string from others. */
public final class Rewriting {
    /** PostgreSQL reckons four bytes for each character of a padded string. */
    private static final int MAX_PADDED_LENGTH = (1 << 28) - 2;

    private Rewriting() {}

    public static void define(Family family) {
        family.function("||", TEXT, TEXT, TEXT).total().kernel(Rewriting::concatenate);
        family.function("||", BYTEA, BYTEA, BYTEA).total().kernel(Rewriting::concatenate);
        family.function("||", TEXT, TEXT, ANY)
                .with(CASTS_TO_TEXT)
                .stable()
                .total()
                .kernel(Rewriting::concatenate);
        family.function("||", TEXT, ANY, TEXT)
                .with(CASTS_TO_TEXT)
                .stable()
                .total()
                .kernel(Rewriting::concatenate);
        family.variadic("concat", TEXT, ANY).stable().takingNulls().total().bytes((row, out) -> join(row, 0, out));
        family.variadic("concat_ws", TEXT, TEXT, ANY)
                .stable()
                .takingNullsAfter(1)
                .total()
                .bytes((row, out) -> join(row, 1, out));
        defineCase(family, "casefold", LetterCase.FOLDED);
        defineCase(family, "lower", LetterCase.LOWER);
        defineCase(family, "upper", LetterCase.UPPER);
        family.function("initcap", TEXT, TEXT).with(READS_LETTERS).total().bytes(Rewriting::capitalize);
        family.function("replace", TEXT, TEXT, TEXT, TEXT).total().bytes(Rewriting::replace);
        family.function("translate", TEXT, TEXT, TEXT, TEXT).total().bytes(Rewriting::translate);
        family.function("repeat", TEXT, TEXT, INTEGER).bytes(Rewriting::repeat);
        family.function("reverse", TEXT, TEXT).total().bytes(Rewriting::reverse);
        family.function("reverse", BYTEA, BYTEA).total().bytes(Rewriting::reverse);
        family.function("lpad", TEXT, TEXT, INTEGER, TEXT).optional(1).bytes((row, out) -> pad(row, true, out));
        family.function("rpad", TEXT, TEXT, INTEGER, TEXT).optional(1).bytes((row, out) -> pad(row, false, out));
        family.function("ascii", INTEGER, TEXT)
                .total()
                .longs(row -> row.length(0) == 0 ? 0 : Utf8.codePoint(row.data(0), row.start(0)));
        family.function("chr", TEXT, INTEGER).texts(row -> character(row.integer(0)));
    }

    private static void defineCase(Family family, String name, LetterCase letterCase) {
        family.function(name, TEXT, TEXT)
                .with(READS_LETTERS)
                .total()
                .bytes((row, out) -> letterCase.convert(row.strings(0), row.index(), row.asciiOnly(), out));
    }

    private static void concatenate(Vector[] arguments, int count, Vector result) {
        BytesVector left = (BytesVector) arguments[0];
        BytesVector right = (BytesVector) arguments[1];
        BytesVector out = (BytesVector) result;
        for (int row = 0; row < count; row++) {
            int first = left.lengths()[row];
            int second = right.lengths()[row];
            HeapShare.checkValue((long) first + second);
            int at = out.allocate(row, first + second);
            System.arraycopy(left.data(), left.starts()[row], out.data(), at, first);
            System.arraycopy(right.data(), right.starts()[row], out.data(), at + first, second);
        }
    }

    /** Joins the arguments from this one on; what comes before it is the separator. */
    private static void join(Row row, int first, TextBuffer out) {
        boolean separated = false;
        for (int i = first; i < row.count(); i++) {
            if (!row.isNull(i)) {
                row.print(i, separated ? out.append(row.strings(0), row.index()) : out);
                separated = first > 0;
            }
        }
    }

    private static void capitalize(Row row, TextBuffer out) {
        byte[] data = row.data(0);
        boolean inWord = false;
        for (int at = row.start(0); at < row.end(0); at += Utf8.width(data[at])) {
            int character = Utf8.codePoint(data, at);
            boolean known = character < 0x80 || !row.asciiOnly();
            int converted = inWord ? Unicode.toLowerCase(character) : Unicode.toUpperCase(character);
            out.appendCodePoint(known ? converted : character);
            inWord = known && Unicode.isAlphanumeric(character);
        }
    }

    private static void replace(Row row, TextBuffer out) {
        int from = row.start(0);
        int place = row.length(1) == 0 ? -1 : row.find(from, 1);
        for (; place >= 0; place = row.find(from, 1)) {
            out.append(row.data(0), from, place - from).append(row.strings(2), row.index());
            from = place + row.length(1);
        }
        out.append(row.data(0), from, row.end(0) - from);
    }

    private static void translate(Row row, TextBuffer out) {
        byte[] data = row.data(0);
        for (int at = row.start(0); at < row.end(0); at += Utf8.width(data[at])) {
            row.spend(row.length(1));
            int place = ByteSearch.find(row.data(1), row.start(1), row.end(1), data, at, Utf8.width(data[at]));
            if (place < 0) {
                out.append(data, at, Utf8.width(data[at]));
            } else {
                int number = Utf8.count(row.data(1), row.start(1), place - row.start(1));
                int substitute = Utf8.advance(row.data(2), row.start(2), row.end(2), number);
                out.append(row.data(2), substitute, Utf8.advance(row.data(2), substitute, row.end(2), 1) - substitute);
            }
        }
    }

    private static void repeat(Row row, TextBuffer out) {
        int length = row.length(0);
        out.extend(length * Math.max(row.getLong(1), 0));
        for (int at = 0; at < out.length(); at += length) {
            System.arraycopy(row.data(0), row.start(0), out.data(), at, length);
        }
    }

    private static void reverse(Row row, TextBuffer out) {
        boolean binary = row.type(0).kind() == TypeKind.BYTEA;
        int end = row.end(0);
        for (int at = end - 1; at >= row.start(0); at--) {
            if (binary || !Utf8.isContinuation(row.data(0)[at])) {
                out.append(row.data(0), at, end - at);
                end = at;
            }
        }
    }

    private static void pad(Row row, boolean onLeft, TextBuffer out) {
        if (row.integer(1) > MAX_PADDED_LENGTH) {
            throw SqlState.PROGRAM_LIMIT_EXCEEDED.error("requested length too large");
        }
        int kept = Utf8.advance(row.data(0), row.start(0), row.end(0), row.getLong(1)) - row.start(0);
        int missing = Math.max(row.integer(1), 0) - Utf8.count(row.data(0), row.start(0), kept);
        out.append(row.data(0), row.start(0), onLeft ? 0 : kept);
        if (!row.has(2)) {
            out.repeat(' ', missing);
        } else if (row.length(2) > 0) {
            for (; missing > 0; missing -= Substrings.length(row, 2)) {
                int end = Utf8.advance(row.data(2), row.start(2), row.end(2), missing);
                out.append(row.data(2), row.start(2), end - row.start(2));
            }
        }
        out.append(row.data(0), row.start(0), onLeft ? kept : 0);
    }

    private static String character(int code) {
        if (code < 0) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("character number must be positive");
        }
        if (code == 0 || !Character.isValidCodePoint(code) || Character.getType(code) == Character.SURROGATE) {
            throw SqlState.PROGRAM_LIMIT_EXCEEDED.error("text cannot hold the character %d", code);
        }
        return Character.toString(code);
    }
}
