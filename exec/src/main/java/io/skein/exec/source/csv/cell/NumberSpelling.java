package io.skein.exec.source.csv.cell;

import io.skein.core.type.TextBuffer;
import io.skein.core.type.value.Ascii;
import io.skein.core.type.value.Utf8;

/** A number as people write it: {@code -1,234.50}, {@code 1 234,50 €}, {@code (250)}, {@code 250-}, {@code 1.2E+03}. */
final class NumberSpelling {
    private static final int MOST_DIGITS = 1000;
    private static final int MOST_EXPONENT_DIGITS = 3;
    private static final int BIGINT_DIGITS = 18;
    private static final int LEAST_PHONE_DIGITS = 8;
    private static final int FULL_WIDTH_SHIFT = '０' - '0';

    /** Digits, both marks, and a space for any other separator of thousands. */
    private final TextBuffer body = new TextBuffer();

    private byte[] data = {};
    private int at;
    private int end;
    private int signs;
    private boolean negative;
    private int exponentStart;
    private int exponentEnd;
    private int separators;
    private int firstGroup;

    /** The code point of its symbol, or 0. */
    int currency;

    int traits;

    boolean scan(byte[] bytes, int start, int stop) {
        negative = bytes[start] == '(' && bytes[stop - 1] == ')';
        signs = negative ? 1 : 0;
        data = bytes;
        at = start + signs;
        end = stop - signs;
        currency = 0;
        traits = Trait.NUMBER.bit | Trait.ODD_SIGN.when(negative) | Trait.RESPELLED.when(negative);
        skipAffixes();
        int leadingSigns = signs;
        scanBody();
        int digits = body.length() - separators;
        if (digits == 0 || digits > MOST_DIGITS) {
            return false;
        }
        scanExponent();
        skipAffixes();
        if (at < end || signs > 1 || (signs > leadingSigns && !negative)) {
            return false;
        }
        traits |= Trait.ODD_SIGN.when(signs > leadingSigns)
                | Trait.RESPELLED.when(signs > leadingSigns)
                | Trait.BEYOND_BIGINT.when(digits > BIGINT_DIGITS || exponentEnd > exponentStart)
                | Trait.LEADING_ZERO.when(firstGroup > 1 && body.data()[0] == '0')
                | Trait.LIKE_CODE.when(signs > 0 && !negative)
                | Trait.CODE.when(signs > 0 && !negative && digits >= LEAST_PHONE_DIGITS)
                | Trait.DAY_NUMBER.when(firstGroup == 5 && signs + currency == 0 && body.data()[0] < '8');
        return separators == 0 || readSeparators();
    }

    void write(DecimalMark mark, TextBuffer out) {
        if (negative) {
            out.append('-');
        }
        for (int index = 0; index < body.length(); index++) {
            byte next = body.data()[index];
            if (Ascii.isDigit(next) || (next == mark.character && index + 1 < body.length())) {
                out.append(next == mark.character ? '.' : next);
            }
        }
        out.append(data, exponentStart, exponentEnd - exponentStart);
    }

    private void skipAffixes() {
        while (at < end && !Ascii.isDigit(data[at])) {
            int next = Utf8.codePoint(data, at);
            if (next == '-' || next == '−' || next == '–' || next == '+') {
                signs++;
                negative = next != '+';
            } else if (currency == 0 && Character.getType(next) == Character.CURRENCY_SYMBOL) {
                currency = next;
            } else if (!Character.isSpaceChar(next)) {
                return;
            }
            traits |= Trait.RESPELLED.when(next != '-' && next != '+');
            at += Utf8.width(data[at]);
        }
    }

    private void scanBody() {
        body.clear();
        separators = 0;
        firstGroup = 0;
        while (at < end) {
            int width = Utf8.width(data[at]);
            int next = width == 1 ? data[at] : narrowed(Utf8.codePoint(data, at));
            if (next >= '0' && next <= '9') {
                firstGroup += separators == 0 ? 1 : 0;
            } else if (next == '.' || next == ',') {
                separators++;
            } else if (groupsThousands(next) && at + width < end && Ascii.isDigit(data[at + width])) {
                separators++;
                next = ' ';
            } else {
                return;
            }
            traits |= Trait.RESPELLED.when(width > 1 || next == ',' || next == ' ');
            body.append(next);
            at += width;
        }
    }

    private static int narrowed(int character) {
        return character >= '，' && character <= '９' ? character - FULL_WIDTH_SHIFT : character;
    }

    private static boolean groupsThousands(int character) {
        return Character.isSpaceChar(character) || character == '\'' || character == '’';
    }

    private void scanExponent() {
        exponentStart = at;
        if (at + 1 < end && (data[at] | 0x20) == 'e') {
            int first = data[at + 1] == '+' || data[at + 1] == '-' ? at + 2 : at + 1;
            int last = first;
            while (last < end && last < first + MOST_EXPONENT_DIGITS && Ascii.isDigit(data[last])) {
                last++;
            }
            traits |= Trait.CODE.when(first == at + 1);
            at = last > first ? last : at;
        }
        exponentEnd = at;
    }

    /** Returns whether the body is a number with either decimal mark. */
    private boolean readSeparators() {
        int last = body.length() - 1;
        while (Ascii.isDigit(body.data()[last])) {
            last--;
        }
        traits |= reading(DecimalMark.POINT, last) | reading(DecimalMark.COMMA, last);
        boolean withPoint = !Trait.NOT_WITH_POINT.isIn(traits);
        boolean commaIsLast = body.data()[last] == ',';
        boolean grouped = separators > 1 && !commaIsLast && !Trait.FRACTION_AFTER_POINT.isIn(traits);
        boolean list = withPoint && body.data()[last] != '.' && firstGroup == 3 && signs == 0;
        traits |= (list ? Trait.LIST : Trait.UNLIKE_LIST).bit
                | Trait.LIKE_CODE.when(grouped)
                | Trait.EVEN_GROUPS.when(grouped && firstGroup == 3)
                | Trait.RESPELLED.when(!withPoint);
        return withPoint || !Trait.NOT_WITH_COMMA.isIn(traits);
    }

    /** What follows if this is the decimal mark, given where the last separator is. */
    private int reading(DecimalMark mark, int last) {
        boolean fraction = body.data()[last] == mark.character;
        if (!isWhole(fraction ? last : body.length(), mark)) {
            return mark.ruledOut.bit;
        }
        return last == body.length() - 1 ? Trait.LIKE_CODE.bit | Trait.RESPELLED.bit : mark.fraction.when(fraction);
    }

    /** Whether the body up to here is bare digits or groups of three. In India the groups before the last have two. */
    private boolean isWhole(int stop, DecimalMark mark) {
        byte[] text = body.data();
        int separator = 0;
        int run = 0;
        for (int index = 0; index < stop; index++) {
            if (Ascii.isDigit(text[index])) {
                run++;
                continue;
            }
            boolean fits = separator == 0
                    ? run >= 1 && run <= 3 && text[0] != '0'
                    : text[index] == separator && (run == 3 || (run == 2 && separator == ',' && firstGroup < 3));
            if (!fits || text[index] == mark.character) {
                return false;
            }
            separator = text[index];
            run = 0;
        }
        return separator == 0 || run == 3;
    }
}
