package io.skein.core.type.range;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.value.Ascii;
import io.skein.core.type.value.TextForm;
import io.skein.core.vector.Vector;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The text of ranges, such as {@code [1,5)}. An instance reads one. */
final class RangeText {
    private static final String EMPTY = "empty";

    private final String text;
    private int at;

    RangeText(String text) {
        this.text = Ascii.strip(text);
    }

    /** The syntax is checked before the subtype reads either bound. */
    void parse(RangeType type, TextContext context, Vector target, int row) {
        if (Ascii.toLowerCase(text).equals(EMPTY)) {
            Range.writeEmpty(target, row);
            return;
        }
        boolean lowerInclusive = expect("[(") == '[';
        String lower = boundText();
        expect(",");
        String upper = boundText();
        boolean upperInclusive = expect("])") == ']';
        if (at < text.length()) {
            throw malformed();
        }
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
        int start = at;
        StringBuilder value = new StringBuilder();
        boolean quoted = false;
        while (quoted || !isAt(",)]")) {
            char character = next();
            if (character == '\\' || (character == '"' && quoted && isAt("\""))) {
                value.append(next());
            } else if (character == '"') {
                quoted = !quoted;
            } else {
                value.append(character);
            }
        }
        return at == start ? null : value.toString();
    }

    private boolean isAt(String characters) {
        return at < text.length() && characters.indexOf(text.charAt(at)) >= 0;
    }

    private char expect(String characters) {
        if (!isAt(characters)) {
            throw malformed();
        }
        return next();
    }

    private char next() {
        if (at == text.length()) {
            throw malformed();
        }
        return text.charAt(at++);
    }

    private SqlError malformed() {
        return SqlState.INVALID_TEXT_REPRESENTATION.error("malformed range literal: \"%s\"", text);
    }
}
