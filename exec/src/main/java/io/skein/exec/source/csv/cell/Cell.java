package io.skein.exec.source.csv.cell;

import io.skein.core.type.value.Ascii;
import io.skein.core.type.value.Utf8;
import java.util.Arrays;

/** One field's text, and what it could be. It is pointed at one field after another, and is for one thread. */
public final class Cell {
    private static final String[] MISSING_WORDS = {"na", "n/a", "#n/a", "#nv", "null", "\\n"};
    private static final String[] TRUTH_WORDS = {"true", "false"};
    private static final String[] NUMBER_WORDS = {"nan", "inf", "+inf", "-inf", "infinity", "+infinity", "-infinity"};
    private static final String[] PLACEHOLDERS = {
        "-", "--", "none", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!", "#spill!"
    };
    private static final int LONGEST_WORD = 9;

    final NumberSpelling number = new NumberSpelling();
    final DateSpelling date = new DateSpelling();

    byte[] data = {};
    int start;
    int end;
    private boolean absent = true;

    /** What a cell looks like by itself. */
    public enum Kind {
        EMPTY,
        /** A word that stands for NULL among numbers or dates, such as {@code n/a}. */
        MISSING,
        BOOLEAN,
        NUMBER,
        /** NaN or an infinity. */
        NUMBER_WORD,
        DATE,
        TIME,
        /** What may stand for NULL, for zero or for a lost value: a dash, or a spreadsheet's error. */
        PLACEHOLDER,
        TEXT;

        /** Whether it is surely a value, as opposed to a name. */
        public boolean isTyped() {
            return this == BOOLEAN || this == NUMBER || this == DATE || this == TIME;
        }

        public boolean isWord() {
            return this == TEXT || this == PLACEHOLDER;
        }
    }

    /** Points at valid UTF-8, without the white space around it. */
    public Cell trimmed(byte[] bytes, int from, int to) {
        data = bytes;
        start = from;
        end = to;
        while (start < end && isSpace(start)) {
            start += Utf8.width(data[start]);
        }
        while (end > start && isSpace(lastCharacter())) {
            end = lastCharacter();
        }
        absent = start == end;
        return this;
    }

    /** Points at valid UTF-8 as it is. */
    public Cell verbatim(byte[] bytes, int from, int to, boolean quoted) {
        data = bytes;
        start = from;
        end = to;
        absent = from == to && !quoted;
        return this;
    }

    public Cell absent() {
        end = start;
        absent = true;
        return this;
    }

    public boolean isAbsent() {
        return absent;
    }

    public boolean holds(byte[] text) {
        return Arrays.equals(data, start, end, text, 0, text.length);
    }

    /** Whether it starts with these lower-case ASCII words, in either case, and no other letter follows. */
    public boolean startsWithWord(String word) {
        int after = start + word.length();
        return after <= end && matches(word) && (after == end || data[after] == ' ' || data[after] == ':');
    }

    public String text() {
        return Utf8.decode(data, start, end - start);
    }

    public Kind kind() {
        if (start == end) {
            return Kind.EMPTY;
        }
        boolean isoDate = end - start >= 10 && data[start + 4] == '-';
        if (!isoDate && number.scan(data, start, end)) {
            return Kind.NUMBER;
        }
        if (date.scanDate(data, start, end)) {
            return Kind.DATE;
        }
        if (date.scanTime(data, start, end)) {
            return Kind.TIME;
        }
        return isoDate && number.scan(data, start, end) ? Kind.NUMBER : wordKind();
    }

    /** Its {@link Trait}s, given the kind that was just found. */
    int traits(Kind kind) {
        return switch (kind) {
            case NUMBER -> number.traits;
            case DATE, TIME -> date.traits;
            // A column of f alone may well be one of sexes.
            case BOOLEAN -> Trait.TRUTH.when(length() > 1 || data[start] == 't');
            case EMPTY, MISSING -> Trait.RESPELLED.bit;
            case NUMBER_WORD -> Trait.BEYOND_BIGINT.bit;
            case PLACEHOLDER -> Trait.PLACEHOLDER.bit;
            case TEXT -> Trait.WORD.bit;
        };
    }

    int length() {
        return end - start;
    }

    private Kind wordKind() {
        if (isAnyOf(PLACEHOLDERS) || (length() > 2 && matches("###"))) {
            return Kind.PLACEHOLDER;
        }
        if (length() > LONGEST_WORD) {
            return Kind.TEXT;
        }
        if (isAnyOf(TRUTH_WORDS) || (length() == 1 && (data[start] == 't' || data[start] == 'f'))) {
            return Kind.BOOLEAN;
        }
        if (isAnyOf(MISSING_WORDS)) {
            return Kind.MISSING;
        }
        return isAnyOf(NUMBER_WORDS) ? Kind.NUMBER_WORD : Kind.TEXT;
    }

    private boolean isAnyOf(String[] words) {
        for (String word : words) {
            if (word.length() == length() && matches(word)) {
                return true;
            }
        }
        return false;
    }

    private boolean matches(String word) {
        for (int index = 0; index < word.length(); index++) {
            byte next = data[start + index];
            if (Ascii.toLowerCase(next) != word.charAt(index)) {
                return false;
            }
        }
        return true;
    }

    private boolean isSpace(int at) {
        byte first = data[at];
        return first >= 0
                ? first == ' ' || (first >= '\t' && first <= '\r')
                : Character.isSpaceChar(Utf8.codePoint(data, at)) || Utf8.codePoint(data, at) == '\ufeff';
    }

    private int lastCharacter() {
        int at = end - 1;
        while (Utf8.isContinuation(data[at])) {
            at--;
        }
        return at;
    }
}
