package io.skein.core.type.range;

import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.value.Ascii;
import io.skein.core.type.value.LiteralParser;
import io.skein.core.type.value.TextForm;
import io.skein.core.vector.Vector;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The text of ranges, such as {@code [1,5)}. An instance reads one. */
final class RangeText extends LiteralParser {
    private static final String EMPTY = "empty";

    RangeText(byte[] data, int start, int length) {
        super("range", data, start, length);
    }

    /** The syntax is checked before the subtype reads either bound. */
    void parse(RangeType type, TextContext context, Vector target, int row) {
        if (Ascii.toLowerCase(Ascii.strip(text())).equals(EMPTY)) {
            Range.writeEmpty(target, row);
            return;
        }
        skipSpaces();
        boolean lowerInclusive = expect("[(", "missing left parenthesis or bracket") == '[';
        String lower = boundText();
        expect(",", "missing comma after lower bound");
        String upper = boundText();
        boolean upperInclusive = expect("])", "too many commas") == ']';
        require(skipSpaces() < 0, "junk after right parenthesis or bracket");
        TextForm subtype = TextForm.of(type.subtype(), context);
        Range range = new Range(type);
        range.lower().reset(lowerInclusive).set(0, lower == null ? null : subtype.parse(lower));
        range.upper().reset(upperInclusive).set(0, upper == null ? null : subtype.parse(upper));
        range.writeChecked(target, row);
    }

    static void print(Range range, TextForm subtype, TextBuffer out) {
        if (range.isEmpty()) {
            out.append(EMPTY);
            return;
        }
        printBound(range.lower(), subtype, out.append(range.lower().isInclusive() ? '[' : '('));
        printBound(range.upper(), subtype, out.append(','));
        out.append(range.upper().isInclusive() ? ']' : ')');
    }

    /** Of the characters that call for quotes, the built-in subtypes print only the space. */
    private static void printBound(Bound bound, TextForm subtype, TextBuffer out) {
        if (!bound.isInfinite()) {
            String value = subtype.print(Objects.requireNonNull(bound.value().get(0)));
            out.append(value.contains(" ") ? '"' + value + '"' : value);
        }
    }

    /** Reads a bound without its quotes and backslashes; null if it is left out. */
    private @Nullable String boundText() {
        TextBuffer value = new TextBuffer();
        return readField(",)]", value) ? value.toString() : null;
    }
}
