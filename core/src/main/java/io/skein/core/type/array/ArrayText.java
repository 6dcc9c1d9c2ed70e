package io.skein.core.type.array;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.value.Ascii;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of an array, such as <code>{1,NULL,"a b"}</code>. An instance reads one. */
final class ArrayText {
    private static final Pattern BOUNDS = Pattern.compile("\\[([-+]?\\d+)(?::([-+]?\\d+))?]\\s*=");

    private final TextForm form;
    private final byte[] data;
    private final int start;
    private final int end;
    private final TextBuffer item = new TextBuffer();
    private int at;

    ArrayText(TextForm elementForm, byte[] data, int start, int length) {
        this.form = elementForm;
        this.data = data;
        this.start = start;
        this.end = start + length;
        this.at = start;
    }

    static void print(TextForm elementForm, BytesVector arrays, int row, TextBuffer out) {
        Vector elements = Vector.of(elementForm.type());
        int size = ArrayValue.unpack(arrays, row, elements);
        TextBuffer element = new TextBuffer();
        out.append('{');
        for (int i = 0; i < size; i++) {
            if (i > 0) {
                out.append(',');
            }
            if (elements.isNull(i)) {
                out.append("NULL");
            } else {
                elementForm.print(elements, i, element.clear());
                printElement(element, out);
            }
        }
        out.append('}');
    }

    ArrayValue.Builder parse() {
        ArrayValue.Builder array = new ArrayValue.Builder();
        Vector element = Vector.of(form.type());
        String declaredSize = peek() == '[' ? readBounds() : null;
        require(accept('{'));
        if (!accept('}')) {
            do {
                element.reset(1);
                if (readItem()) {
                    form.parse(item.data(), 0, item.length(), element, 0);
                } else {
                    element.setNull(0);
                }
                array.add(element, 0);
            } while (accept(','));
            require(accept('}'));
        }
        require(peek() < 0 && (declaredSize == null || declaredSize.equals(Integer.toString(array.size()))));
        return array;
    }

    private String readBounds() {
        Matcher bounds = BOUNDS.matcher(Utf8.decode(data, at, end - at));
        require(bounds.lookingAt());
        at += bounds.end();
        if (bounds.group(2) == null) {
            return bounds.group(1);
        }
        if (!bounds.group(1).equals("1")) {
            throw SqlError.unsupported("an array whose subscripts do not start at 1");
        }
        return bounds.group(2);
    }

    /** Returns false for NULL. */
    private boolean readItem() {
        item.clear();
        if (peek() == '{') {
            throw SqlError.unsupported("an array of more than one dimension");
        }
        if (accept('"')) {
            for (int character = next(); character != '"'; character = next()) {
                item.append(character == '\\' ? next() : character);
            }
            return true;
        }
        boolean escaped = false;
        int significant = 0;
        while (at < end && data[at] != ',' && data[at] != '}') {
            int character = next();
            require(character != '"' && character != '{');
            escaped |= character == '\\';
            item.append(character == '\\' ? next() : character);
            significant = Ascii.isSpace(character) ? significant : item.length();
        }
        require(significant > 0);
        item.truncate(significant);
        return escaped || !spellsNull(item);
    }

    private int next() {
        require(at < end);
        return data[at++];
    }

    private int peek() {
        while (at < end && Ascii.isSpace(data[at])) {
            at++;
        }
        return at < end ? data[at] & 0xFF : -1;
    }

    private boolean accept(char symbol) {
        boolean found = peek() == symbol;
        at += found ? 1 : 0;
        return found;
    }

    private void require(boolean wellFormed) {
        if (!wellFormed) {
            throw SqlState.INVALID_TEXT_REPRESENTATION.error(
                    "malformed array literal: \"%s\"", Utf8.decode(data, start, end - start));
        }
    }

    private static boolean spellsNull(TextBuffer text) {
        return text.length() == 4 && text.toString().equalsIgnoreCase("null");
    }

    private static void printElement(TextBuffer element, TextBuffer out) {
        byte[] bytes = element.data();
        boolean quoted = element.length() == 0 || spellsNull(element);
        for (int i = 0; i < element.length() && !quoted; i++) {
            quoted = Ascii.isSpace(bytes[i]) || "{},\"\\".indexOf(bytes[i]) >= 0;
        }
        out.repeat('"', quoted ? 1 : 0);
        for (int i = 0; i < element.length(); i++) {
            if (bytes[i] == '"' || bytes[i] == '\\') {
                out.append('\\');
            }
            out.append(bytes[i]);
        }
        out.repeat('"', quoted ? 1 : 0);
    }
}
