package io.skein.core.function.regex;

import io.skein.core.error.SqlError;

/** The options of a regular expression, as its letters of flags set them. */
final class Flags {
    /** Set by the call's collation, not by a letter. */
    boolean asciiOnly;

    boolean global;
    boolean ignoresCase;
    boolean literal;
    boolean expanded;

    /** Whether a dot and an inverted set refuse a line break. */
    boolean stopsAtLines;

    /** Whether {@code ^} and {@code $} match at a line break. */
    boolean anchorsAtLines;

    /** Applies the letters in order, and returns false at one that means nothing. */
    boolean apply(String letters) {
        for (int i = 0; i < letters.length(); i++) {
            char letter = letters.charAt(i);
            switch (letter) {
                case 'g' -> global = true;
                case 'i', 'c' -> ignoresCase = letter == 'i';
                case 'q' -> literal = true;
                case 'x', 't' -> expanded = letter == 'x';
                case 'n', 'm', 'p', 'w', 's' -> {
                    stopsAtLines = letter != 's' && letter != 'w';
                    anchorsAtLines = letter != 's' && letter != 'p';
                }
                case 'b', 'e' -> throw SqlError.unsupported("the regular expression option \"" + letter + "\"");
                default -> {
                    return false;
                }
            }
        }
        return true;
    }
}
