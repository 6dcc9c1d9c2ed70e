package io.skein.core.type.value;

import static io.skein.core.vector.Words.HIGH_BITS;
import static io.skein.core.vector.Words.LOW_BITS;

import io.skein.core.error.SqlState;
import io.skein.core.host.HeapShare;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.value.JsonValue.JsonArray;
import io.skein.core.type.value.JsonValue.JsonBoolean;
import io.skein.core.type.value.JsonValue.JsonNumber;
import io.skein.core.type.value.JsonValue.JsonObject;
import io.skein.core.type.value.JsonValue.JsonString;
import io.skein.core.vector.ByteSearch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Words;
import java.util.ArrayList;
import java.util.List;

/** A reusable cursor in JSON text. It checks what it passes, and builds a tree only when asked to. */
public final class JsonReader {
    /** Deeper than any real document, and shallow enough for a thread's stack. */
    private static final int MAX_DEPTH = 1000;

    private static final int ORDINARY_NUMBER_LENGTH = 100;
    private static final byte[] BACKSLASH = {'\\'};

    private final TextBuffer string = new TextBuffer();
    private byte[] data = {};
    private int start;
    private int at;
    private int end;
    private int depth;
    private int values;

    /** Moves to the start of this text. */
    public JsonReader open(byte[] text, int from, int length) {
        data = text;
        start = from;
        at = from;
        end = from + length;
        depth = 0;
        values = 0;
        return this;
    }

    public JsonReader open(BytesVector source, int row) {
        return open(source.data(), source.starts()[row], source.lengths()[row]);
    }

    public byte[] data() {
        return data;
    }

    public int position() {
        return at;
    }

    /** Returns to a position at which it has been. */
    public void seek(int position) {
        at = position;
    }

    /** Passes white space, and returns the byte that follows, which tells a value's kind; -1 at the end. */
    public int peek() {
        byte[] text = data;
        for (int place = at; place < end; place++) {
            int next = text[place] & 0xFF;
            if (next > ' ' || (next != ' ' && next != '\n' && next != '\t' && next != '\r')) {
                at = place;
                return next;
            }
        }
        at = end;
        return -1;
    }

    /** Enters the array or object that comes next; returns whether it has an item. */
    public boolean enter() {
        int close = peek() == '[' ? ']' : '}';
        at++;
        return !accept(close);
    }

    /** After an item, returns whether another follows, or else leaves the container, which ends with this bracket. */
    public boolean nextItem(char close) {
        if (accept(',')) {
            return true;
        }
        expect(close);
        return false;
    }

    /** Reads a member's name and its colon. The buffer is the reader's own. */
    public TextBuffer readKey() {
        TextBuffer key = readString();
        expect(':');
        return key;
    }

    /** Reads a member's name and its colon, and returns whether the name is the row's text. */
    public boolean readKeyAndCompare(BytesVector names, int row) {
        int first = peek() == '"' ? at + 1 : at;
        int last = plainEnd(data, first, end);
        if (last == end || data[last] != '"') {
            return readKey().holds(names, row);
        }
        at = last + 1;
        expect(':');
        int length = last - first;
        return length == names.lengths()[row]
                && ByteSearch.matches(data, first, names.data(), names.starts()[row], length);
    }

    /** Reads a string and undoes its escapes. The buffer is the reader's own. */
    public TextBuffer readString() {
        string.clear();
        expect('"');
        while (true) {
            int from = at;
            at = plainEnd(data, at, end);
            string.append(data, from, at - from);
            if (stringByte() == '"') {
                return string;
            }
            string.appendCodePoint(codePoint(escaped()));
        }
    }

    /** Reads a string into a row, and undoes its escapes. */
    public void readString(BytesVector target, int row) {
        int first = peek() == '"' ? at + 1 : at;
        int last = plainEnd(data, first, end);
        if (last == end || data[last] != '"') {
            readString().copyTo(target, row);
        } else {
            target.setBytes(row, data, first, last - first);
            at = last + 1;
        }
    }

    /** Fails unless the whole text is one value. */
    public void checkDocument() {
        skipValue();
        expectEnd();
    }

    /** Fails if any string of a vector's well-formed text has an escape that is no character. It stays where it is. */
    public void checkEscapes() {
        int position = at;
        for (at = start; (at = ByteSearch.find(data, at, end, BACKSLASH, 0, 1) + 1) > 0; ) {
            codePoint(escaped());
        }
        at = position;
    }

    /** Reads the whole text, which must be one value. */
    public JsonValue readDocument() {
        JsonValue value = readValue();
        expectEnd();
        return value;
    }

    public void skipValue() {
        int first = peek();
        switch (first) {
            case '"' -> skipString();
            case '[', '{' -> skipContainer(first == '{');
            case 't' -> expectWord("true");
            case 'f' -> expectWord("false");
            case 'n' -> expectWord("null");
            default -> skipNumber();
        }
    }

    /** Passes a value or a name in a text that is known to be well-formed, where only strings and brackets matter. */
    public void skipWellFormedValue() {
        peek();
        byte[] text = data;
        int place = at;
        int open = 0;
        do {
            int character = text[place++];
            if (character == '"') {
                for (place = plainEnd(text, place, end); text[place++] != '"'; ) {
                    place = plainEnd(text, place + 1, end);
                }
            } else if (character == '{' || character == '[') {
                open++;
            } else if (character == '}' || character == ']') {
                open--;
            }
        } while (place < end && (open > 0 || !followsValue(text[place])));
        at = place;
    }

    private static boolean followsValue(byte character) {
        return character == ',' || character == ':' || character == '}' || character == ']' || character <= ' ';
    }

    /** The first place that has a quote, a backslash or a control character, which a string must escape, or the end. */
    public static int plainEnd(byte[] text, int from, int end) {
        int place = from;
        for (; place < end && place <= text.length - Long.BYTES; place += Long.BYTES) {
            // Each subtraction borrows at the first byte of its kind. What it does to later bytes does not matter.
            long word = Words.getLong(text, place);
            long borrows = (word - ' ' * LOW_BITS)
                    | ((word ^ ('"' * LOW_BITS)) - LOW_BITS)
                    | ((word ^ ('\\' * LOW_BITS)) - LOW_BITS);
            long found = borrows & ~word & HIGH_BITS;
            if (found != 0) {
                return Math.min(place + (Long.numberOfTrailingZeros(found) >> 3), end);
            }
        }
        while (place < end && text[place] != '"' && text[place] != '\\' && (text[place] & 0xFF) >= ' ') {
            place++;
        }
        return Math.min(place, end);
    }

    /** Appends the scalar that comes next as {@code jsonb} prints it. Most scalars are written so already. */
    void copyScalar(TextBuffer out) {
        int first = peek();
        int from = at;
        boolean canonical;
        if (first == '"') {
            at = plainEnd(data, at + 1, end);
            canonical = stringByte() == '"';
        } else {
            skipValue();
            canonical = first > '9' || isCanonicalNumber(from);
        }
        if (canonical) {
            countValue();
            out.append(data, from, at - from);
        } else {
            at = from;
            readValue().print(out);
        }
    }

    /** The number that was just passed has no exponent, is no negative zero, and is far from the limits of {@code numeric}. */
    private boolean isCanonicalNumber(int from) {
        boolean zero = true;
        for (int place = from; place < at; place++) {
            if (data[place] > '9') {
                return false;
            }
            zero &= data[place] <= '0';
        }
        return at - from <= ORDINARY_NUMBER_LENGTH && !(zero && data[from] == '-');
    }

    void countValue() {
        if (++values > HeapShare.JSON_VALUES) {
            throw SqlState.PROGRAM_LIMIT_EXCEEDED.error("JSON has more than %d values", HeapShare.JSON_VALUES);
        }
    }

    private JsonValue readValue() {
        countValue();
        int first = peek();
        if (first == '"') {
            return new JsonString(readString().toBytes());
        }
        if (first == '[' || first == '{') {
            descend();
            JsonValue container = first == '[' ? readArray() : readObject();
            ascend();
            return container;
        }
        int from = at;
        skipValue();
        return switch (first) {
            case 't', 'f' -> new JsonBoolean(first == 't');
            case 'n' -> JsonValue.NULL;
            default ->
                new JsonNumber(
                        NumericText.parse(Utf8.decode(data, from, at - from)).value());
        };
    }

    private JsonValue readArray() {
        List<JsonValue> elements = new ArrayList<>();
        for (boolean more = enter(); more; more = nextItem(']')) {
            elements.add(readValue());
        }
        return new JsonArray(elements);
    }

    private JsonValue readObject() {
        JsonObject object = JsonObject.empty();
        for (boolean more = enter(); more; more = nextItem('}')) {
            object.members().put(readKey().toBytes(), readValue());
        }
        return object;
    }

    private void skipContainer(boolean object) {
        descend();
        for (boolean more = enter(); more; more = nextItem(object ? '}' : ']')) {
            if (object) {
                skipString();
                expect(':');
            }
            skipValue();
        }
        ascend();
    }

    private void skipString() {
        expect('"');
        for (at = plainEnd(data, at, end); stringByte() != '"'; at = plainEnd(data, at, end)) {
            escaped();
        }
    }

    private void skipNumber() {
        acceptAdjacent('-', '-');
        if (!acceptAdjacent('0', '0')) {
            skipDigits();
        }
        if (acceptAdjacent('.', '.')) {
            skipDigits();
        }
        if (acceptAdjacent('e', 'E')) {
            acceptAdjacent('+', '-');
            skipDigits();
        }
    }

    private void skipDigits() {
        int place = at;
        while (place < end && Ascii.isDigit(data[place])) {
            place++;
        }
        require(place > at);
        at = place;
    }

    private int stringByte() {
        require(at < end && (data[at] & 0xFF) >= ' ');
        return data[at++] & 0xFF;
    }

    /** Reads what follows a backslash, and returns the UTF-16 unit that it stands for. */
    private char escaped() {
        int letter = stringByte();
        if (letter != 'u') {
            int index = "\"\\/bfnrt".indexOf(letter);
            require(index >= 0);
            return "\"\\/\b\f\n\r\t".charAt(index);
        }
        int unit = 0;
        for (int i = 0; i < 4; i++) {
            int digit = Ascii.hexValue(stringByte());
            require(digit >= 0);
            unit = unit * 16 + digit;
        }
        return (char) unit;
    }

    /** The character that an escape begins. The second half of a surrogate pair is read too. */
    private int codePoint(char unit) {
        if (unit == 0) {
            throw SqlState.UNTRANSLATABLE_CHARACTER.error("the character zero cannot be converted to text");
        }
        if (!Character.isSurrogate(unit)) {
            return unit;
        }
        require(stringByte() == '\\');
        char low = escaped();
        require(Character.isSurrogatePair(unit, low));
        return Character.toCodePoint(unit, low);
    }

    void ascend() {
        depth--;
    }

    void descend() {
        if (++depth > MAX_DEPTH) {
            throw SqlState.STATEMENT_TOO_COMPLEX.error("JSON is nested more than %d levels deep", MAX_DEPTH);
        }
    }

    private boolean acceptAdjacent(char one, char other) {
        boolean found = at < end && (data[at] == one || data[at] == other);
        at += found ? 1 : 0;
        return found;
    }

    private boolean accept(int symbol) {
        boolean found = (at < end && data[at] == symbol) || peek() == symbol;
        if (found) {
            at++;
        }
        return found;
    }

    private void expect(int symbol) {
        require(accept(symbol));
    }

    private void expectWord(String word) {
        for (int i = 0; i < word.length(); i++) {
            require(at < end && data[at++] == word.charAt(i));
        }
    }

    void expectEnd() {
        require(peek() < 0);
    }

    private void require(boolean wellFormed) {
        if (!wellFormed) {
            throw SqlState.INVALID_TEXT_REPRESENTATION.error(
                    "invalid input syntax for type json, at byte %d", at - start + 1);
        }
    }
}
