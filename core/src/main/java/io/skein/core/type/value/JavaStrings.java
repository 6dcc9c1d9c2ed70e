package io.skein.core.type.value;

import io.skein.core.error.SqlState;

/** The application's strings on their way into the database. */
public final class JavaStrings {
    private JavaStrings() {}

    /**
     * Returns the text if the database can hold it. Text has no zero character, and half of a surrogate pair has no UTF-8,
     * so Java would silently encode a question mark in its place.
     */
    public static String requireStorable(String text) {
        if (text.indexOf(0) >= 0) {
            throw SqlState.CHARACTER_NOT_IN_REPERTOIRE.error("invalid byte sequence for encoding \"UTF8\": 0x00");
        }
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            if (Character.isSurrogate(unit)) {
                if (Character.isBmpCodePoint(text.codePointAt(i))) {
                    throw SqlState.CHARACTER_NOT_IN_REPERTOIRE.error(
                            "the string has half of a surrogate pair, \\u%04X, at index %d", (int) unit, i);
                }
                i++;
            }
        }
        return text;
    }
}
