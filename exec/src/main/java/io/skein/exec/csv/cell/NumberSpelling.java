package io.skein.exec.csv.cell;

import io.skein.core.value.Ascii;
import io.skein.core.value.TextBuffer;
import io.skein.core.value.Utf8;
import java.util.regex.Pattern;

/** A number as people write it: {@code -1,234.50}, {@code 1 234,50 €}, {@code (250)}, {@code 250-}, {@code 1.2E+03}. */
final class NumberSpelling {
    private static final int MOST_DIGITS = 1000;
    private static final int MOST_EXPONENT_DIGITS = 3;
    private static final int LEAST_PHONE_DIGITS = 8;
    private static final int FULL_WIDTH_SHIFT = '０' - '0';
    private static final Pattern ADDRESS = Pattern.compile("\\d+(\\.([01]\\d\\d|2[0-4]\\d|25[0-5])){3}");

    /** Digits, both marks, and a space for any other separator of thousands. */
    private final TextBuffer body = new TextBuffer();

    private byte[] data = {};
    private int at;
    private int end;
    private int signs;
    private boolean negative;
    private boolean plus;
    private int exponentStart;
    private int exponentEnd;
    private int separators;

    int digits;
    /** The code point of its symbol, or 0. */
    int currency;
    /** Whether the sign is a pair of brackets, or follows the digits. */
    boolean oddSign;
    /** The {@link DecimalMark}s with which it can be read, and those with which it then has a fraction. */
    int marks;

    int fractionMarks;
    /** Whether PostgreSQL reads it as it stands, if its mark is the point. */
    boolean plain;

    boolean scan(byte[] bytes, int start, int stop) {
        boolean bracketed = bytes[start] == '(' && bytes[stop - 1] == ')';
        data = bytes;
        at = bracketed ? start + 1 : start;
        end = bracketed ? stop - 1 : stop;
        signs = bracketed ? 1 : 0;
        negative = bracketed;
        plus = false;
        currency = 0;
        plain = !bracketed;
        skipAffixes();
        int leadingSigns = signs;
        scanBody();
        if (digits == 0 || digits > MOST_DIGITS) {
            return false;
        }
        scanExponent();
        skipAffixes();
        oddSign = bracketed || signs > leadingSigns;
        plain &= !oddSign;
        if (at < end || signs > 1 || (oddSign && plus)) {
            return false;
        }
        fractionMarks = 0;
        marks = reading(DecimalMark.POINT) | reading(DecimalMark.COMMA);
        return marks != 0;
    }

    /** Whether it is grouped in a way that telephone numbers and network addresses share. */
    boolean isGroupedLikeCode() {
        return fractionMarks == 0 && separators > 0 && body.data()[body.length() - 4] != ',';
    }

    /** Whether it could be a network address, such as {@code 10.100.200.100}. */
    boolean isAddress() {
        return separators == 3 && ADDRESS.matcher(body.toString()).matches();
    }

    /** As in the postal code {@code 01067} or the diagnosis {@code 008.45}. */
    boolean hasLeadingZero() {
        return body.length() > 1 && body.data()[0] == '0' && Ascii.isDigit(body.data()[1]);
    }

    /** Whether reading it as an integer could lose something: {@code +4930123456}, {@code 12E45}. */
    boolean looksLikeCode() {
        return (plus && digits >= LEAST_PHONE_DIGITS) || (hasExponent() && Ascii.isDigit(data[exponentStart + 1]));
    }

    boolean hasExponent() {
        return exponentEnd > exponentStart;
    }

    /** The digits before any separator as a number, if it is positive and they are at most nine; else -1. */
    int leadingInteger() {
        int value = 0;
        int index = 0;
        for (; index < body.length() && Ascii.isDigit(body.data()[index]); index++) {
            value = 10 * value + body.data()[index] - '0';
        }
        return negative || currency != 0 || hasExponent() || index > 9 ? -1 : value;
    }

    void write(DecimalMark mark, TextBuffer out) {
        if (negative) {
            out.append('-');
        }
        for (int index = 0; index < body.length(); index++) {
            byte next = body.data()[index];
            if (next == mark.character) {
                out.append('.');
            } else if (Ascii.isDigit(next)) {
                out.append(next);
            }
        }
        out.append(data, exponentStart, exponentEnd - exponentStart);
    }

    private void skipAffixes() {
        while (at < end && !Ascii.isDigit(data[at])) {
            int next = Utf8.codePoint(data, at);
            if (next == '-' || next == '−' || next == '–' || next == '+') {
                signs++;
                plus = next == '+';
                negative = !plus;
                plain &= next < 0x80;
            } else if (currency == 0 && Character.getType(next) == Character.CURRENCY_SYMBOL) {
                currency = next;
                plain = false;
            } else if (Character.isSpaceChar(next)) {
                plain = false;
            } else {
                return;
            }
            at += Utf8.width(data[at]);
        }
    }

    private void scanBody() {
        body.clear();
        digits = 0;
        separators = 0;
        while (at < end) {
            int width = Utf8.width(data[at]);
            int next = width == 1 ? data[at] : narrowed(Utf8.codePoint(data, at));
            if (next >= '0' && next <= '9') {
                digits++;
            } else if (next == '.' || next == ',') {
                separators++;
            } else if (groupsThousands(next) && at + width < end && Ascii.isDigit(data[at + width])) {
                separators++;
                next = ' ';
            } else {
                return;
            }
            plain &= width == 1 && next != ',' && next != ' ';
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
            at = last > first ? last : at;
        }
        exponentEnd = at;
    }

    /** The mark's bit if the body is a number with it, and else 0. */
    private int reading(DecimalMark mark) {
        if (separators == 0) {
            return mark.bit();
        }
        byte[] text = body.data();
        int tail = body.length();
        while (Ascii.isDigit(text[tail - 1])) {
            tail--;
        }
        boolean fraction = text[tail - 1] == mark.character;
        if (tail == body.length() || !isWhole(fraction ? tail - 1 : body.length(), mark)) {
            return 0;
        }
        fractionMarks |= fraction ? mark.bit() : 0;
        return mark.bit();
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
                    : text[index] == separator && (run == 3 || (run == 2 && separator == ','));
            if (!fits || text[index] == mark.character) {
                return false;
            }
            separator = text[index];
            run = 0;
        }
        return separator == 0 || run == 3;
    }
}
