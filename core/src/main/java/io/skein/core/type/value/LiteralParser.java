package io.skein.core.type.value;

import io.skein.core.error.SqlState;
import io.skein.core.type.TextBuffer;

/** A cursor in the text of one array, row or range, with the syntax that those three share. */
public abstract class LiteralParser {
    protected final byte[] data;
    protected final int end;
    protected int at;
    private final String kind;
    private final int start;

    /** @param kind what errors call the value, such as {@code record} */
    protected LiteralParser(String kind, byte[] data, int start, int length) {
        this.kind = kind;
        this.data = data;
        this.start = start;
        this.end = start + length;
        this.at = start;
    }

    /**
     * Reads a row's field or a range's bound, and returns false if it is left out. Quotes may begin and end anywhere in
     * it, and within them two quotes stand for one.
     */
    protected final boolean readField(String terminators, TextBuffer field) {
        int first = at;
        boolean quoted = false;
        field.clear();
        while (quoted || !isAt(terminators)) {
            int character = next();
            if (character == '\\' || (character == '"' && quoted && isAt("\""))) {
                field.append(next());
            } else if (character == '"') {
                quoted = !quoted;
            } else {
                field.append(character);
            }
        }
        return at > first;
    }

    protected final int next() {
        require(at < end, "unexpected end of input");
        return data[at++];
    }

    /** Reads the next character, which must be one of these. */
    protected final int expect(String choices, String problem) {
        require(isAt(choices), problem);
        return next();
    }

    /** Passes white space, and returns the byte that follows; -1 at the end. */
    protected final int skipSpaces() {
        while (at < end && Ascii.isSpace(data[at])) {
            at++;
        }
        return at < end ? data[at] & 0xFF : -1;
    }

    /** @param problem what the error adds in parentheses, unless it is empty */
    protected final void require(boolean wellFormed, String problem) {
        if (!wellFormed) {
            throw SqlState.INVALID_TEXT_REPRESENTATION.error(
                    "malformed %s literal: \"%s\"%s", kind, text(), problem.isEmpty() ? "" : " (" + problem + ")");
        }
    }

    protected final String text() {
        return Utf8.decode(data, start, end - start);
    }

    private boolean isAt(String choices) {
        return at < end && choices.indexOf(data[at]) >= 0;
    }
}
