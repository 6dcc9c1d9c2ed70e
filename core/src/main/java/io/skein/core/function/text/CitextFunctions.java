package io.skein.core.function.text;

import static io.skein.core.function.family.Conversion.Context.ASSIGNMENT;
import static io.skein.core.type.builtin.BuiltinTypes.BOOLEAN;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;
import static io.skein.core.type.builtin.BuiltinTypes.VARCHAR;
import static io.skein.core.type.builtin.CitextType.CITEXT;

import io.skein.core.function.aggregate.Extreme;
import io.skein.core.function.family.Conversion;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.function.regex.RegexFunctions;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.value.LetterCase;
import java.util.List;

/** The casts of {@code citext}, and the functions that ignore its case. All others take it as a text. */
public final class CitextFunctions {
    private CitextFunctions() {}

    public static void define(Family family) {
        for (SqlType string : List.of(TEXT, VARCHAR)) {
            family.cast(CITEXT, string, Conversion.RELABEL);
            family.cast(string, CITEXT, Conversion.relabel(ASSIGNMENT));
        }
        family.cast(BOOLEAN, CITEXT, Conversion.ofRows(ASSIGNMENT, row -> row.setText(Boolean.toString(row.flag(0)))));
        family.addAll(Extreme.functionsOf(CITEXT));
        Like.defineOperators(family, CITEXT, CITEXT);
        Like.defineOperators(family, CITEXT, TEXT);
        RegexFunctions.defineForCitext(family);
        family.function("strpos", INTEGER, CITEXT, CITEXT).total().longs(CitextFunctions::position);

        family.function("translate", TEXT, CITEXT, CITEXT, TEXT).total().texts(CitextFunctions::translate);
    }

    private static long position(Row row) {
        String text = inCase(LetterCase.LOWER, row, 0);
        int at = text.indexOf(inCase(LetterCase.LOWER, row, 1));
        return at < 0 ? 0 : text.codePointCount(0, at) + 1;
    }

    /** The extension translates the letters in lower case, and then translates the result for those in upper case. */
    private static String translate(Row row) {
        String once = translate(row.text(0), inCase(LetterCase.LOWER, row, 1), row.text(2));
        return translate(once, inCase(LetterCase.UPPER, row, 1), row.text(2));
    }

    private static String translate(String text, String from, String to) {
        int[] substitutes = to.codePoints().toArray();
        StringBuilder out = new StringBuilder();
        text.codePoints().forEach(character -> {
            int place = from.indexOf(character);
            if (place < 0) {
                out.appendCodePoint(character);
            } else if (from.codePointCount(0, place) < substitutes.length) {
                out.appendCodePoint(substitutes[from.codePointCount(0, place)]);
            }
        });
        return out.toString();
    }

    private static String inCase(LetterCase letterCase, Row row, int argument) {
        TextBuffer out = row.buffer();
        letterCase.convert(row.strings(argument), row.index(), row.asciiOnly(), out);
        return out.toString();
    }
}
