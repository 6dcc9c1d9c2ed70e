package io.skein.core.function.format;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.value.Ascii;
import io.skein.core.type.value.NumericText;
import io.skein.core.type.value.Numerics;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.Numeric;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;

/** Reads a number by a template. Each part of the template takes at most one character, so that extras are dropped. */
final class NumberReader {
    private final NumberTemplate template;
    private final byte[] text;
    private final StringBuilder digits = new StringBuilder();
    private int at;
    private int decimals = -1;

    /** The first sign that was read, or a space. */
    private char sign = ' ';

    private NumberReader(NumberTemplate template, String text) {
        this.template = template;
        this.text = text.getBytes(StandardCharsets.UTF_8);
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
                case "9", "0", "." -> readPlace(!token.keyword().equals("."));
                case "," -> accept(',');
                case "MI" -> readSignOrSkip("-");
                case "PL" -> readSignOrSkip("+");
                case "SG" -> readSignOrSkip("-+");
                case "L" -> skipOther();
                case "TH" -> {
                    if (!template.has(".") && sign != '-') {
                        skipOther();
                        skipOther();
                    }
                }
                case "" -> skipCharacter();
                default -> {}
            }
        }
        int scale = Math.max(decimals, 0);
        Numeric value = Numerics.fit(
                NumericText.parse((sign == '-' ? "-" : "") + digits), template.integerDigits() + scale, scale);
        if (!template.has("V")) {
            return value;
        }
        // The factor has the scale of a power of ten.
        BigDecimal factor = BigDecimal.ONE.movePointLeft(template.shift());
        return Numerics.multiply(
                value, Numeric.of(factor.setScale(Numerics.MIN_SIGNIFICANT_DIGITS + template.shift())));
    }

    private void readPlace(boolean forDigit) {
        accept(' ');
        if (forDigit && sign == ' ' && !hasDigits() && !acceptSign("-+") && template.has("PR") && accept('<')) {
            sign = '-';
        }
        int character = peek();
        at++;
        boolean taken = Ascii.isDigit(character) || (character == '.' && template.has(".") && decimals < 0);
        if (taken && decimals == template.fractionDigits()) {
            return;
        }
        if (taken) {
            digits.append((char) character);
            decimals += character == '.' || decimals >= 0 ? 1 : 0;
        }
        if (sign == ' ' && hasDigits()) {
            boolean placed = template.has("MI") || template.has("PL") || template.has("SG");
            if (taken && template.has("S")) {
                acceptSign("-+");
            } else if (!taken && placed && (character == '-' || character == '+')) {
                sign = (char) character;
            }
        }
    }

    private boolean hasDigits() {
        return digits.length() > (decimals < 0 ? 0 : 1);
    }

    private void readSignOrSkip(String signs) {
        if (!acceptSign(signs)) {
            skipOther();
        }
    }

    private boolean acceptSign(String signs) {
        boolean found = signs.indexOf(peek()) >= 0;
        sign = found ? (char) text[at++] : sign;
        return found;
    }

    /** Passes a character that is no part of a number. */
    private void skipOther() {
        if ("0123456789.,+-".indexOf(peek()) < 0) {
            skipCharacter();
        }
    }

    /** A digit's place passes one byte, as in PostgreSQL, so this may start inside a character. */
    private void skipCharacter() {
        at += Utf8.width((byte) peek());
    }

    private boolean accept(char symbol) {
        boolean found = peek() == symbol;
        at += found ? 1 : 0;
        return found;
    }

    private int peek() {
        return at < text.length ? text[at] : 0;
    }
}
