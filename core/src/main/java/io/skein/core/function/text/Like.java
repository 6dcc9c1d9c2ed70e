package io.skein.core.function.text;

import static io.skein.core.function.FunctionProperty.EXCLUDES_PATTERN;
import static io.skein.core.function.FunctionProperty.LIKE;
import static io.skein.core.function.FunctionProperty.MATCHES_PATTERN;
import static io.skein.core.function.FunctionProperty.READS_LETTERS;
import static io.skein.core.type.builtin.BuiltinTypes.BOOLEAN;
import static io.skein.core.type.builtin.BuiltinTypes.BYTEA;
import static io.skein.core.type.builtin.BuiltinTypes.CHAR;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;
import static io.skein.core.type.builtin.CitextType.CITEXT;

import io.skein.core.error.SqlState;
import io.skein.core.function.CallSite;
import io.skein.core.function.Kernel;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.FunctionBuilder;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.LetterCase;
import io.skein.core.vector.ByteSearch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.List;

/** {@code LIKE} and {@code ILIKE}. An instance is the kernel of one call site. */
public final class Like implements Kernel {
    private final boolean binary;
    private final boolean asciiOnly;
    private final boolean ignoresCase;
    private final boolean negated;
    private final TextBuffer folded = new TextBuffer();
    private final TextBuffer source = new TextBuffer();
    private LikePattern pattern;

    private Like(String symbol, CallSite site) {
        this.binary = site.arguments().get(0).kind() == TypeKind.BYTEA;
        this.asciiOnly = site.asciiOnly();
        this.ignoresCase = ignoresCase(symbol, site.arguments().get(0));
        this.negated = symbol.startsWith("!");
        this.pattern = new LikePattern(new byte[0], binary);
    }

    public static void define(Family family) {
        defineOperators(family, TEXT, TEXT);
        defineOperators(family, CHAR, TEXT);
        defineOperators(family, BYTEA, BYTEA);
        family.function("like_escape", TEXT, TEXT, TEXT).bytes(Like::useBackslash);
        family.function("like_escape", BYTEA, BYTEA, BYTEA).bytes(Like::useBackslash);
    }

    /** Bytes have no letters, so they have no {@code ILIKE}. */
    static void defineOperators(Family family, SqlType text, SqlType pattern) {
        for (String symbol : text.equals(BYTEA) ? List.of("~~", "!~~") : List.of("~~", "!~~", "~~*", "!~~*")) {
            FunctionBuilder operator = family.function(symbol, BOOLEAN, text, pattern)
                    .with(LIKE, symbol.startsWith("!") ? EXCLUDES_PATTERN : MATCHES_PATTERN);
            (ignoresCase(symbol, text) ? operator.with(READS_LETTERS) : operator)
                    .kernels(site -> new Like(symbol, site));
        }
    }

    private static boolean ignoresCase(String symbol, SqlType text) {
        return symbol.endsWith("*") || text.equals(CITEXT);
    }

    @Override
    public void apply(Vector[] arguments, int count, Vector result) {
        BytesVector texts = (BytesVector) arguments[0];
        BytesVector patterns = (BytesVector) arguments[1];
        long[] out = ((LongVector) result).values();
        byte[] data = texts.data();
        int[] starts = texts.starts();
        int[] lengths = texts.lengths();
        boolean varying = !patterns.isConstant();
        prepare(patterns, 0);
        if (!varying && !ignoresCase && pattern.needle().length > 0 && liesInOrder(starts, lengths, count)) {
            searchAll(data, starts, lengths, count, out);
            return;
        }
        for (int row = 0; row < count; row++) {
            if (varying) {
                prepare(patterns, row);
            }
            boolean matches = ignoresCase
                    ? pattern.matches(fold(texts, row).data(), 0, folded.length())
                    : pattern.matches(data, starts[row], starts[row] + lengths[row]);
            out[row] = matches != negated ? 1 : 0;
        }
    }

    /** Whether the strings follow each other in their array, with little between them, as those of a scan do. */
    private static boolean liesInOrder(int[] starts, int[] lengths, int count) {
        int overlaps = 0;
        long bytes = lengths[0];
        for (int row = 1; row < count; row++) {
            overlaps |= starts[row] - starts[row - 1] - lengths[row - 1];
            bytes += lengths[row];
        }
        return overlaps >= 0 && starts[count - 1] - starts[0] <= 2 * bytes;
    }

    /** Searches the batch as one text for bytes that any match has, and tries the pattern only where they are. */
    private void searchAll(byte[] data, int[] starts, int[] lengths, int count, long[] out) {
        byte[] needle = pattern.needle();
        int end = starts[count - 1] + lengths[count - 1];
        Arrays.fill(out, 0, count, negated ? 1 : 0);
        for (int row = 0; row < count; row++) {
            int place = ByteSearch.find(data, starts[row], end, needle, 0, needle.length);
            if (place < 0) {
                return;
            }
            while (starts[row] + lengths[row] <= place) {
                row++;
            }
            out[row] = pattern.matches(data, starts[row], starts[row] + lengths[row]) != negated ? 1 : 0;
        }
    }

    private void prepare(BytesVector patterns, int row) {
        if (!source.holds(patterns, row)) {
            TextBuffer given =
                    ignoresCase ? fold(patterns, row) : folded.clear().append(patterns, row);
            pattern = new LikePattern(given.toBytes().array(), binary);
            source.clear().append(patterns, row);
        }
    }

    private TextBuffer fold(BytesVector values, int row) {
        LetterCase.LOWER.convert(values, row, asciiOnly, folded);
        return folded;
    }

    /** Rewrites a pattern that has another escape character, or none. */
    private static void useBackslash(Row row, TextBuffer out) {
        int width = row.length(1);
        if (Substrings.length(row, 1) > 1) {
            throw SqlState.INVALID_ESCAPE_SEQUENCE.error("escape string must be empty or one character");
        }
        byte[] data = row.data(0);
        boolean escaped = false;
        int at = row.start(0);
        while (at < row.end(0)) {
            boolean escapes = !escaped
                    && width > 0
                    && at + width <= row.end(0)
                    && ByteSearch.matches(data, at, row.data(1), row.start(1), width);
            if (escapes) {
                out.append('\\');
                at += width;
            } else {
                out.repeat('\\', data[at] == '\\' && !escaped ? 1 : 0).append(data[at++]);
            }
            escaped = escapes;
        }
    }
}
