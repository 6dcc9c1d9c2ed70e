package io.skein.planner.sql.parse;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;

/** Reads quoted strings and identifiers. Each method starts at the opening quote and returns the text that is meant. */
final class QuotedText {
    private QuotedText() {}

    static String string(Characters in) {
        return string(in, false);
    }

    /** The string of {@code E'…'}. */
    static String escapeString(Characters in) {
        int start = in.offset();
        return requirePairedSurrogates(in, string(in, true), start);
    }

    static String identifier(Characters in) {
        int start = in.offset();
        do {
            in.skip(1);
            in.skipTo("\"");
            if (!in.accept("\"")) {
                throw in.error("unterminated quoted identifier", start);
            }
        } while (in.peek() == '"');
        String quoted = in.since(start);
        if (quoted.length() == 2) {
            throw in.error("zero-length delimited identifier", start);
        }
        return quoted.substring(1, quoted.length() - 1).replace("\"\"", "\"");
    }

    static String dollarQuoted(Characters in) {
        int start = in.offset();
        in.skip(1);
        while (Characters.startsWord(in.peek()) || Characters.isDigit(in.peek())) {
            in.skip(1);
        }
        if (!in.accept("$")) {
            throw in.error("syntax error", start);
        }
        String delimiter = in.since(start);
        int bodyStart = in.offset();
        in.skipTo(delimiter);
        String body = in.since(bodyStart);
        if (!in.accept(delimiter)) {
            throw in.error("unterminated dollar-quoted string", start);
        }
        return body;
    }

    /** Resolves the escapes of a {@code U&} literal that has just been read, taking its UESCAPE clause if any. */
    static String unicodeEscaped(Characters in, String body) {
        int position = in.offset() - 1;
        char escape = escapeCharacter(in);
        Characters source = new Characters(body);
        StringBuilder text = new StringBuilder();
        while (!source.atEnd()) {
            char next = source.next();
            if (next != escape) {
                text.append(next);
            } else if (source.peek() == escape) {
                text.append(source.next());
            } else {
                text.appendCodePoint(codePoint(source, source.accept("+") ? 6 : 4, SqlState.SYNTAX_ERROR, position));
            }
        }
        return requirePairedSurrogates(in, text.toString(), position);
    }

    private static char escapeCharacter(Characters in) {
        int end = in.offset();
        in.skipSpaceAndComments();
        int start = in.offset();
        in.skipWord();
        if (!in.since(start).equalsIgnoreCase("uescape")) {
            in.moveTo(end);
            return '\\';
        }
        in.skipSpaceAndComments();
        String escape = in.peek() == '\'' ? string(in) : "";
        if (!escape.matches("[^0-9a-fA-F+'\"\\s]")) {
            throw in.error("invalid Unicode escape character", start);
        }
        return escape.charAt(0);
    }

    private static String string(Characters in, boolean backslashes) {
        int start = in.offset();
        StringBuilder text = new StringBuilder();
        in.skip(1);
        while (!in.atEnd()) {
            if (backslashes && in.peek() == '\\' && in.peek(1) != '\0') {
                appendEscape(in, text);
                continue;
            }
            char next = in.next();
            if (next != '\'' || in.accept("'")) {
                text.append(next);
            } else if (!continuesOnNextLine(in)) {
                return text.toString();
            }
        }
        throw in.error("unterminated quoted string", start);
    }

    /** Two strings with only a line break between them are one. */
    private static boolean continuesOnNextLine(Characters in) {
        int end = in.offset();
        if (in.skipSpaceAndLineComments() && in.accept("'")) {
            return true;
        }
        in.moveTo(end);
        return false;
    }

    private static void appendEscape(Characters in, StringBuilder text) {
        if (atByteEscape(in)) {
            text.append(byteEscapes(in));
            return;
        }
        int start = in.offset();
        in.skip(1);
        char letter = in.next();
        switch (letter) {
            case 'b' -> text.append('\b');
            case 'f' -> text.append('\f');
            case 'n' -> text.append('\n');
            case 'r' -> text.append('\r');
            case 't' -> text.append('\t');
            case 'v' -> text.append('\013');
            case 'u' -> text.appendCodePoint(codePoint(in, 4, SqlState.INVALID_ESCAPE_SEQUENCE, start));
            case 'U' -> text.appendCodePoint(codePoint(in, 8, SqlState.INVALID_ESCAPE_SEQUENCE, start));
            default -> text.append(letter);
        }
    }

    private static boolean atByteEscape(Characters in) {
        return in.peek() == '\\'
                && (Characters.isDigit(in.peek(1), 8) || (in.peek(1) == 'x' && Characters.isDigit(in.peek(2), 16)));
    }

    /** Octal and hexadecimal escapes stand for bytes, so a run of them must be whole UTF-8. */
    private static CharSequence byteEscapes(Characters in) {
        int start = in.offset();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        while (atByteEscape(in)) {
            in.skip(1);
            int radix = in.accept("x") ? 16 : 8;
            int value = 0;
            for (int digits = radix == 16 ? 2 : 3; digits > 0 && Characters.isDigit(in.peek(), radix); digits--) {
                value = value * radix + Character.digit(in.next(), radix);
            }
            if ((byte) value == 0) {
                throw invalidBytes(in, start);
            }
            bytes.write(value);
        }
        try {
            return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes.toByteArray()));
        } catch (CharacterCodingException e) {
            throw invalidBytes(in, start);
        }
    }

    private static SqlError invalidBytes(Characters in, int start) {
        return SqlState.CHARACTER_NOT_IN_REPERTOIRE
                .error("invalid byte sequence for encoding \"UTF8\": %s", in.since(start))
                .at(start);
    }

    private static int codePoint(Characters in, int digits, SqlState malformed, int position) {
        long value = 0;
        for (int i = 0; i < digits; i++) {
            if (!Characters.isDigit(in.peek(), 16)) {
                throw malformed.error("invalid Unicode escape").at(position);
            }
            value = value * 16 + Character.digit(in.next(), 16);
        }
        if (value == 0 || value > Character.MAX_CODE_POINT) {
            throw SqlState.SYNTAX_ERROR.error("invalid Unicode escape value").at(position);
        }
        return (int) value;
    }

    private static String requirePairedSurrogates(Characters in, String text, int start) {
        if (text.codePoints().anyMatch(codePoint -> Character.getType(codePoint) == Character.SURROGATE)) {
            throw in.error("invalid Unicode surrogate pair", start);
        }
        return text;
    }
}
