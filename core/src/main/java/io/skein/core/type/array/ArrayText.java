package io.skein.core.type.array;

import io.skein.core.type.TextBuffer;
import io.skein.core.type.value.Ascii;
import io.skein.core.type.value.JsonForm;
import io.skein.core.type.value.TextForm;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;

/** Prints an array as JSON, or as the text that {@link ArrayParser} reads. */
public final class ArrayText {
    private ArrayText() {}

    static void print(TextForm elementForm, BytesVector arrays, int row, TextBuffer out) {
        ArrayShape shape = ArrayValue.shape(arrays, row);
        if (!shape.isOrdinary() && !shape.equals(shape.fromOne())) {
            out.append(shape.toString()).append('=');
        }
        Vector elements = Vector.of(elementForm.type());
        ArrayValue.unpack(arrays, row, elements);
        TextBuffer element = new TextBuffer();
        char delimiter = elementForm.type().delimiter();
        shape.printNested("{}", String.valueOf(delimiter), out, position -> {
            if (elements.isNull(position)) {
                out.append("NULL");
            } else {
                elementForm.print(elements, position, element.clear());
                printElement(element, delimiter, out);
            }
        });
    }

    /** @param separator what stands between the items of the first dimension */
    public static void printJson(JsonForm elementForm, BytesVector arrays, int row, String separator, TextBuffer out) {
        Vector elements = Vector.of(elementForm.type());
        ArrayValue.unpack(arrays, row, elements);
        ArrayValue.shape(arrays, row)
                .printNested("[]", separator, out, position -> elementForm.print(elements, position, out));
    }

    private static void printElement(TextBuffer element, char delimiter, TextBuffer out) {
        byte[] bytes = element.data();
        if (!needsQuotes(element, delimiter)) {
            out.append(bytes, 0, element.length());
            return;
        }
        out.append('"');
        for (int i = 0; i < element.length(); i++) {
            if (bytes[i] == '"' || bytes[i] == '\\') {
                out.append('\\');
            }
            out.append(bytes[i]);
        }
        out.append('"');
    }

    private static boolean needsQuotes(TextBuffer element, char delimiter) {
        for (int i = 0; i < element.length(); i++) {
            byte character = element.data()[i];
            if (character == '{'
                    || character == '}'
                    || character == delimiter
                    || character == '"'
                    || character == '\\'
                    || Ascii.isSpace(character)) {
                return true;
            }
        }
        return element.length() == 0 || ArrayParser.spellsNull(element);
    }
}
