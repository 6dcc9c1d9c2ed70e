package io.skein.core.function.format;

import io.skein.core.error.SqlState;
import io.skein.core.type.value.Ascii;

/** Lays one number's digits out over a template's places, from the left, with its sign and the other symbols. */
final class NumberLayout {
    private static final int ROMAN_WIDTH = 15;
    private static final int NONE = -1;

    private final NumberTemplate template;
    private final boolean negative;
    private final boolean compact;
    private final String blank;
    private final String whole;
    private final int decimals;

    /** With their point, or number signs if they do not fit. */
    private final String digits;

    /** The places before the first digit. */
    private final int padding;

    /** The last of the digits that {@code FM} keeps, if it drops any. */
    private final int lastKept;

    private final int lastPlace;
    private final StringBuilder out = new StringBuilder();
    private int place;
    private int next;
    private boolean signIsDue;
    private boolean afterDigit;

    NumberLayout(NumberTemplate template, boolean negative, String number, int decimals) {
        this.template = template;
        this.negative = negative;
        this.decimals = decimals;
        this.compact = template.has("FM");
        this.blank = compact ? "" : " ";
        this.whole = number.contains(".") ? number.substring(0, number.indexOf('.')) : number;
        int room = template.integerDigits();
        this.digits = whole.length() > room ? "#".repeat(room) + "." + "#".repeat(decimals) : number;
        this.padding = Math.max(room - whole.length(), 0);
        this.lastKept = compact && template.has(".") ? lastKept() : NONE;
        this.signIsDue = !template.has("MI")
                && !template.has("SG")
                && (negative || !compact || template.has("S") || template.has("PL"));
        this.lastPlace = room + decimals - (template.has(".") ? 0 : 1);
    }

    String print() {
        for (NumberTemplate.Token token : template.tokens()) {
            if (!token.isPlace()) {
                out.append(symbol(token));
            } else if (!template.has("RN") && !printPlace(token.keyword().equals("0"))) {
                break;
            }
        }
        return out.toString();
    }

    private int lastKept() {
        if (!digits.contains(".")) {
            return NONE;
        }
        int last = digits.length() - 1;
        while (digits.charAt(last) == '0' && last > template.digitsToLastZero() - padding) {
            last--;
        }
        return last;
    }

    /** Returns false if a digit is wanted and none is left, where PostgreSQL ends the text. */
    private boolean printPlace(boolean forced) {
        boolean zeroPadded = template.firstZero() != NONE && place >= template.firstZero();
        boolean dropsFraction = lastKept != NONE && digits.charAt(lastKept) == '.';
        boolean hidesZero = template.firstZero() == NONE && next == 0 && digits.startsWith("0") && decimals > 0;
        if (signIsDue && (place >= padding || zeroPadded) && (!hidesZero || dropsFraction)) {
            out.append(leadingSign());
            signIsDue = false;
        }
        afterDigit = false;
        if (place < padding) {
            out.append(zeroPadded ? "0" : blank);
            afterDigit = zeroPadded;
        } else if (lastKept != NONE && next > lastKept && !forced) {
            next = Math.min(next + 1, digits.length());
        } else if (next == digits.length()) {
            return false;
        } else {
            char digit = digits.charAt(next++);
            out.append(!hidesZero || dropsFraction ? String.valueOf(digit) : blank);
            afterDigit = digit != '.' && !hidesZero;
        }
        if (place++ == lastPlace && next != lastKept) {
            out.append(trailingSign());
        }
        return true;
    }

    private String leadingSign() {
        if (template.has("S")) {
            return template.signTrails() ? "" : negative ? "-" : "+";
        }
        return !negative ? blank : template.has("PR") ? "<" : "-";
    }

    private String trailingSign() {
        if (template.has("PR")) {
            return negative ? ">" : blank;
        }
        return !template.signTrails() ? "" : negative ? "-" : "+";
    }

    private String symbol(NumberTemplate.Token token) {
        return switch (token.keyword()) {
            case "" -> token.spelling();
            case "," -> afterDigit ? "," : blank;
            case "L" -> " ";
            case "MI" -> negative ? "-" : blank;
            case "PL" -> negative ? blank : "+";
            case "SG" -> negative ? "-" : "+";
            case "RN" -> roman(token.spelling());
            case "TH" -> negative || digits.startsWith("#") || template.has(".") ? "" : ordinal(token.spelling());
            default -> "";
        };
    }

    private String ordinal(String spelling) {
        if (!Ascii.isDigit(digits.charAt(digits.length() - 1))) {
            throw SqlState.INVALID_TEXT_REPRESENTATION.error("\"%s\" is not a number", digits);
        }
        return Numerals.ordinalSuffix(Long.parseLong(whole.substring(Math.max(whole.length() - 2, 0))), spelling);
    }

    private String roman(String spelling) {
        int number = negative || !whole.matches("\\d{1,4}") ? 0 : Integer.parseInt(whole);
        String letters = number < 1 || number > Numerals.GREATEST_ROMAN
                ? "#".repeat(ROMAN_WIDTH)
                : Numerals.inCaseOf(spelling, Numerals.roman(number));
        return blank.repeat(ROMAN_WIDTH - letters.length()) + letters;
    }
}
