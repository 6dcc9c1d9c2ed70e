package io.skein.core.type.array;

import io.skein.core.error.SqlState;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.value.Ascii;
import io.skein.core.type.value.LiteralParser;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the text of one array, such as <code>{1,NULL,"a b"}</code> or <code>[0:1][1:1]={{1},{2}}</code>. */
final class ArrayParser extends LiteralParser {
    private final TextForm form;
    private final char delimiter;
    private final TextBuffer item = new TextBuffer();
    private final ArrayValue.Builder array = new ArrayValue.Builder();
    private final Vector element;

    /** The bounds that the text declares for a dimension. */
    private record Bounds(int lower, long length) {}

    ArrayParser(TextForm elementForm, byte[] data, int start, int length) {
        super("array", data, start, length);
        this.form = elementForm;
        this.delimiter = elementForm.type().delimiter();
        this.element = Vector.of(elementForm.type());
    }

    ArrayValue.Builder parse() {
        List<Bounds> declared = skipSpaces() == '[' ? readBounds() : List.of();
        ArrayShape found = readList(1);
        require(skipSpaces() < 0);
        array.reshape(declared.isEmpty() ? found.fromOne() : bounded(found, declared));
        return array;
    }

    private List<Bounds> readBounds() {
        List<Bounds> declared = new ArrayList<>();
        while (accept('[')) {
            ArrayShape.checkDimensions(declared.size() + 1);
            int lower = 1;
            int upper = readBound();
            int sign = next();
            if (sign == ':') {
                lower = upper;
                upper = readBound();
                sign = next();
            }
            require(sign == ']');
            if (upper < lower) {
                throw SqlState.ARRAY_SUBSCRIPT_ERROR.error("upper bound cannot be less than lower bound");
            }
            long length = 1L + upper - lower;
            if (upper == Integer.MAX_VALUE || length > Integer.MAX_VALUE) {
                throw SqlState.PROGRAM_LIMIT_EXCEEDED.error("array upper bound is too large: %d", upper);
            }
            declared.add(new Bounds(lower, length));
        }
        require(accept('='));
        return declared;
    }

    private int readBound() {
        int from = at;
        at += at < end && (data[at] == '-' || data[at] == '+') ? 1 : 0;
        require(Ascii.isDigit(next()));
        while (at < end && Ascii.isDigit(data[at])) {
            at++;
        }
        try {
            return Integer.parseInt(Utf8.decode(data, from, at - from));
        } catch (NumberFormatException tooLarge) {
            throw SqlState.PROGRAM_LIMIT_EXCEEDED.error("array bound is out of integer range");
        }
    }

    /** The shape that the braces have, moved to the declared bounds, which must fit it. */
    private ArrayShape bounded(ArrayShape found, List<Bounds> declared) {
        ArrayShape inner = found.inner();
        Bounds bounds = declared.get(0);
        require(found.length() == bounds.length && (inner == null) == (declared.size() == 1));
        return ArrayShape.of(
                bounds.lower,
                bounds.length,
                inner == null ? null : bounded(inner, declared.subList(1, declared.size())));
    }

    /** Returns the shape that the braces have. Lists without elements keep theirs, since those too must match. */
    private ArrayShape readList(int depth) {
        require(accept('{'));
        ArrayShape.checkDimensions(depth);
        if (accept('}')) {
            return ArrayShape.EMPTY;
        }
        ArrayShape first = readItem(depth);
        int length = 1;
        for (; accept(delimiter); length++) {
            require(Objects.equals(first, readItem(depth)));
        }
        require(accept('}'));
        return new ArrayShape(1, length, first);
    }

    /** Returns the shape of a list, or null for an element. */
    private @Nullable ArrayShape readItem(int depth) {
        if (skipSpaces() == '{') {
            return readList(depth + 1);
        }
        element.reset(1);
        if (readElement()) {
            form.parse(item.data(), 0, item.length(), element, 0);
        } else {
            element.setNull(0);
        }
        array.add(element, 0);
        return null;
    }

    /** Returns false for NULL. */
    private boolean readElement() {
        item.clear();
        if (accept('"')) {
            for (int character = next(); character != '"'; character = next()) {
                item.append(character == '\\' ? next() : character);
            }
            require(skipSpaces() == delimiter || skipSpaces() == '}');
            return true;
        }
        boolean escaped = false;
        int significant = 0;
        for (int character = next(); character != delimiter && character != '}'; character = next()) {
            require(character != '"' && character != '{');
            escaped |= character == '\\';
            item.append(character == '\\' ? next() : character);
            significant = Ascii.isSpace(character) ? significant : item.length();
        }
        at--;
        require(significant > 0);
        item.truncate(significant);
        return escaped || !spellsNull(item);
    }

    static boolean spellsNull(TextBuffer text) {
        return text.length() == 4 && text.toString().equalsIgnoreCase("null");
    }

    private boolean accept(char symbol) {
        boolean found = skipSpaces() == symbol;
        at += found ? 1 : 0;
        return found;
    }

    private void require(boolean wellFormed) {
        require(wellFormed, "");
    }
}
