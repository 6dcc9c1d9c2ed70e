package io.skein.core.function.format;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.Numeric;
import io.skein.core.value.Ascii;
import io.skein.core.value.NumericText;
import io.skein.core.value.Numerics;
import java.math.BigDecimal;
import java.util.stream.IntStream;

/** Reads a number by a template. Each part of the template takes at most one character, so that extras are dropped. */
final class NumberReader {
    private final NumberTemplate template;
    private final String text;
    private final StringBuilder digits = new StringBuilder();
    private int at;
    private int decimals = -1;
    private boolean negative;

    private NumberReader(NumberTemplate template, String text) {
        this.template = template;
        this.text = text;
    }

    static Numeric read(NumberTemplate template, String text) {
        if (template.has("EEEE")) {
            throw SqlError.unsupported("EEEE for input");
        }
        return template.has("RN") ? roman(text.strip()) : new NumberReader(template, text).read();
    }

    private static Numeric roman(String letters) {
        return IntStream.rangeClosed(1, Numerals.GREATEST_ROMAN)
                .filter(number -> Numerals.roman(number).equalsIgnoreCase(letters))
                .mapToObj(number -> Numeric.of(number, 0))
                .findFirst()
                .orElseThrow(() -> SqlState.INVALID_TEXT_REPRESENTATION.error("invalid Roman numeral \"%s\"", letters));
    }

    private Numeric read() {
        for (NumberTemplate.Token token : template.tokens()) {
            switch (token.keyword()) {
                case "9", "0", "." -> readPlace();
                case "," -> accept(",");
                case "MI", "PL", "SG" -> {
                    if (!acceptSign()) {
                        skipOther();
                    }
                }
                case "L" -> skipOther();
                case "TH" -> {
                    skipOther();
                    skipOther();
                }
                case "" -> at++;
                default -> {}
            }
        }
        Numeric value = NumericText.parse((negative ? "-" : "") + digits);
        int shift = template.shift();
        return shift == 0
                ? value
                : Numerics.multiply(value, Numerics.divide(Numeric.of(1, 0), Numeric.of(BigDecimal.TEN.pow(shift))));
    }

    private void readPlace() {
        accept(" ");
        if (digits.isEmpty()) {
            negative |= template.has("PR") && accept("<");
            acceptSign();
        }
        int character = at < text.length() ? text.charAt(at) : 0;
        at++;
        if (Ascii.isDigit(character) && decimals < template.fractionDigits()) {
            digits.append((char) character);
            decimals += decimals < 0 ? 0 : 1;
        } else if (character == '.' && template.has(".") && decimals < 0) {
            digits.append('.');
            decimals = 0;
        }
        if (!digits.isEmpty() && (template.has("S") || template.has("MI"))) {
            negative |= character == '-' || text.startsWith("-", at);
        }
    }

    private boolean acceptSign() {
        boolean minus = accept("-");
        negative |= minus;
        return minus || accept("+");
    }

    /** Passes a character that is no part of a number. */
    private void skipOther() {
        at += at < text.length() && "0123456789.,+-".indexOf(text.charAt(at)) < 0 ? 1 : 0;
    }

    private boolean accept(String symbol) {
        boolean found = text.startsWith(symbol, at);
        at += found ? 1 : 0;
        return found;
    }
}
