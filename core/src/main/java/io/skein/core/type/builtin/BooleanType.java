package io.skein.core.type.builtin;

import io.skein.core.type.JavaForm;
import io.skein.core.type.JdbcType;
import io.skein.core.type.JsonShape;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.Ascii;
import io.skein.core.type.value.BadInput;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.Layout;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.sql.Types;
import java.util.List;

/** {@code boolean}, held as 0 or 1. */
final class BooleanType extends SqlType {
    private static final List<JavaForm<?>> FORMS =
            List.of(JavaForm.ofLongs(Boolean.class, value -> value != 0, truth -> truth ? 1L : 0L));

    BooleanType() {
        super(
                TypeIdentity.builtIn(16, 1000, "bool", TypeKind.BOOLEAN.sqlName()),
                TypeKind.BOOLEAN,
                TypeCategory.BOOLEAN,
                Layout.LONG);
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        ((LongVector) target).values()[row] = parseBoolean(data, start, length) ? 1 : 0;
    }

    @Override
    public void print(TextContext context, Vector source, int row, TextBuffer out) {
        out.append(((LongVector) source).values()[row] != 0 ? 't' : 'f');
    }

    @Override
    public void printJson(TextContext context, Vector source, int row, TextBuffer out) {
        out.append(Boolean.toString(((LongVector) source).values()[row] != 0));
    }

    @Override
    public boolean isPreferred() {
        return true;
    }

    @Override
    public JsonShape jsonShape() {
        return JsonShape.LITERAL;
    }

    @Override
    public JdbcType jdbcType() {
        return JdbcType.of(Types.BIT, Boolean.class, 1, 0);
    }

    @Override
    public List<JavaForm<?>> javaForms() {
        return FORMS;
    }

    private boolean parseBoolean(byte[] data, int start, int length) {
        if (length > 0 && isPrefix(data, start, length, "true")) {
            return true;
        }
        if (length > 0 && isPrefix(data, start, length, "false")) {
            return false;
        }
        String text = Utf8.decode(data, start, length);
        return switch (Ascii.toLowerCase(Ascii.strip(text))) {
            case "t", "tr", "tru", "true", "y", "ye", "yes", "on", "1" -> true;
            case "f", "fa", "fal", "fals", "false", "n", "no", "of", "off", "0" -> false;
            default -> throw BadInput.syntax(this, text);
        };
    }

    private static boolean isPrefix(byte[] data, int start, int length, String word) {
        boolean matches = length <= word.length();
        for (int i = 0; matches && i < length; i++) {
            matches = data[start + i] == word.charAt(i);
        }
        return matches;
    }
}
