package io.skein.planner.sql.parse;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.value.Ascii;

/** A cursor over the characters of SQL text. Past the end it reads NUL, which the text itself may not hold. */
final class Characters {
    private static final int MAX_QUOTED_LENGTH = 60;

    private final String text;
    private int offset;

    Characters(String text) {
        int nul = text.indexOf('\0');
        if (nul >= 0) {
            throw SqlState.CHARACTER_NOT_IN_REPERTOIRE
                    .error("invalid byte sequence for encoding \"UTF8\": 0x00")
                    .at(nul);
        }
        this.text = text;
    }

    static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    static boolean isDigit(char character, int radix) {
        return character < 0x80 && Character.digit(character, radix) >= 0;
    }

    static boolean startsWord(char character) {
        char lower = (char) (character | 0x20);
        return (lower >= 'a' && lower <= 'z') || character == '_' || character >= 0x80;
    }

    int offset() {
        return offset;
    }

    void moveTo(int target) {
        offset = target;
    }

    boolean atEnd() {
        return offset >= text.length();
    }

    char peek() {
        return peek(0);
    }

    char peek(int ahead) {
        return offset + ahead < text.length() ? text.charAt(offset + ahead) : '\0';
    }

    char next() {
        return text.charAt(offset++);
    }

    void skip(int count) {
        offset += count;
    }

    /** Skips the given text if it comes next, in either case. */
    boolean accept(String expected) {
        boolean found = text.regionMatches(true, offset, expected, 0, expected.length());
        if (found) {
            offset += expected.length();
        }
        return found;
    }

    /** Moves to the next occurrence of the given text, or to the end if there is none. */
    void skipTo(String expected) {
        int found = text.indexOf(expected, offset);
        offset = found < 0 ? text.length() : found;
    }

    void skipWord() {
        while (startsWord(peek()) || isDigit(peek()) || peek() == '$') {
            offset++;
        }
    }

    String since(int start) {
        return text.substring(start, offset);
    }

    boolean atComment() {
        return atLineComment() || (peek() == '/' && peek(1) == '*');
    }

    void skipSpaceAndComments() {
        skipSpaceAndLineComments();
        while (atComment()) {
            skipBlockComment();
            skipSpaceAndLineComments();
        }
    }

    /** Returns whether a line ended on the way. */
    boolean skipSpaceAndLineComments() {
        boolean newLine = false;
        while (true) {
            if (Ascii.isSpace(peek())) {
                newLine |= atLineEnd();
                offset++;
            } else if (atLineComment()) {
                while (!atEnd() && !atLineEnd()) {
                    offset++;
                }
            } else {
                return newLine;
            }
        }
    }

    /** A syntax error about the text from {@code start} to the cursor. */
    SqlError error(String problem, int start) {
        return errorNear(problem, since(start), start);
    }

    static SqlError errorNear(String problem, String spelling, int position) {
        String shown =
                spelling.length() > MAX_QUOTED_LENGTH ? spelling.substring(0, MAX_QUOTED_LENGTH) + "..." : spelling;
        return SqlState.SYNTAX_ERROR
                .error("%s at or near \"%s\"", problem, shown)
                .at(position);
    }

    private boolean atLineComment() {
        return peek() == '-' && peek(1) == '-';
    }

    private boolean atLineEnd() {
        return peek() == '\n' || peek() == '\r';
    }

    private void skipBlockComment() {
        int start = offset;
        int depth = 0;
        do {
            if (atEnd()) {
                throw error("unterminated /* comment", start);
            } else if (accept("/*")) {
                depth++;
            } else if (accept("*/")) {
                depth--;
            } else {
                offset++;
            }
        } while (depth > 0);
    }
}
