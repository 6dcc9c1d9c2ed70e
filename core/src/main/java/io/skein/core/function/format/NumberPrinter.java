package io.skein.core.function.format;

import io.skein.core.type.Numeric;
import io.skein.core.value.Ascii;
import io.skein.core.value.Numerics;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;

/** Prints one number by a template: first what stands at each of its places, and then the template around them. */
final class NumberPrinter {
    private static final int ROMAN_WIDTH = 15;

    private final NumberTemplate template;
    private final boolean compact;
    private final String blank;
    private boolean negative;
    private String whole = "";
    private String fraction = "";

    NumberPrinter(NumberTemplate template) {
        this.template = template;
        this.compact = template.has("FM");
        this.blank = compact ? "" : " ";
    }

    String print(Numeric value) {
        if (!value.isFinite()) {
            return print(Numerics.toDouble(value), 0);
        }
        if (template.has("EEEE")) {
            return scientific(value.value(), RoundingMode.HALF_UP);
        }
        BigDecimal rounded = value.value()
                .movePointRight(template.shift())
                .setScale(template.fractionDigits(), RoundingMode.HALF_UP);
        return print(rounded.signum() < 0, rounded.abs().toPlainString());
    }

    /** A float shows no decimals beyond its reliable digits. */
    String print(double value, int reliableDigits) {
        if (!Double.isFinite(value)) {
            return template.has("EEEE")
                    ? " " + "#".repeat(template.integerDigits()) + "." + "#".repeat(template.fractionDigits() + 4)
                    : print(value < 0, Double.toString(Math.abs(value)));
        }
        if (template.has("EEEE")) {
            return scientific(new BigDecimal(value), RoundingMode.HALF_EVEN);
        }
        BigDecimal exact = new BigDecimal(Math.abs(value) * Math.pow(10, template.shift()));
        int integerDigits = exact.setScale(0, RoundingMode.HALF_EVEN).precision();
        int decimals = Math.min(template.fractionDigits(), Math.max(reliableDigits - integerDigits, 0));
        return print(
                Math.copySign(1, value) < 0,
                exact.setScale(decimals, RoundingMode.HALF_EVEN).toPlainString());
    }

    private String scientific(BigDecimal value, RoundingMode mode) {
        BigDecimal rounded = value.abs().round(new MathContext(template.fractionDigits() + 1, mode));
        int exponent = value.signum() == 0 ? 0 : rounded.precision() - rounded.scale() - 1;
        String digits = rounded.scaleByPowerOfTen(-exponent)
                .setScale(template.fractionDigits(), mode)
                .toPlainString();
        return String.format(Locale.ROOT, "%s%se%+03d", value.signum() < 0 ? "-" : " ", digits, exponent);
    }

    private String print(boolean isNegative, String digits) {
        int point = digits.indexOf('.');
        negative = isNegative;
        whole = point < 0 ? digits : digits.substring(0, point);
        fraction = point < 0 ? "" : digits.substring(point + 1);
        String[] cells = cells();
        String[] signed = withSign(cells);
        StringBuilder out = new StringBuilder();
        int place = 0;
        for (NumberTemplate.Token token : template.tokens()) {
            if (token.isPlace()) {
                out.append(signed[place++]);
            } else {
                boolean afterDigit = place > 0 && !cells[place - 1].isBlank() && !cells[place - 1].equals(".");
                out.append(symbol(token, afterDigit));
            }
        }
        return out.toString();
    }

    private String symbol(NumberTemplate.Token token, boolean afterDigit) {
        return switch (token.keyword()) {
            case "" -> token.spelling();
            case "," -> afterDigit ? "," : blank;
            case "L" -> " ";
            case "MI" -> negative ? "-" : blank;
            case "PL" -> negative ? blank : "+";
            case "SG" -> negative ? "-" : "+";
            case "RN" -> roman(token.spelling());
            case "TH" ->
                negative || overflows() || template.has(".") || !Ascii.isDigit(whole.charAt(0))
                        ? ""
                        : Numerals.ordinalSuffix(
                                Long.parseLong(whole.substring(Math.max(whole.length() - 2, 0))), token.spelling());
            default -> "";
        };
    }

    private String roman(String spelling) {
        int number = negative || !whole.matches("\\d{1,4}") ? 0 : Integer.parseInt(whole);
        String letters = number < 1 || number > Numerals.GREATEST_ROMAN
                ? "#".repeat(ROMAN_WIDTH)
                : Numerals.inCaseOf(spelling, Numerals.roman(number));
        return blank.repeat(ROMAN_WIDTH - letters.length()) + letters;
    }

    private boolean overflows() {
        return whole.length() > template.integerDigits();
    }

    /** What each place shows. */
    private String[] cells() {
        String places = template.places();
        String[] cells = new String[places.length()];
        if (overflows()) {
            Arrays.setAll(cells, place -> places.charAt(place) == '.' ? "." : "#");
            return cells;
        }
        int point = template.integerDigits();
        int decimals = fraction.length();
        while (compact
                && decimals > 0
                && fraction.charAt(decimals - 1) == '0'
                && point + decimals > places.lastIndexOf('0')) {
            decimals--;
        }
        String shown = (whole.equals("0") && decimals > 0 ? "" : whole)
                + (fraction.isEmpty() ? "" : "." + fraction.substring(0, decimals));
        int first = fraction.isEmpty() ? point - whole.length() : point - shown.indexOf('.');
        int firstZero = places.indexOf('0');
        for (int place = 0; place < cells.length; place++) {
            if (place < first) {
                cells[place] = firstZero >= 0 && place >= firstZero ? "0" : blank;
            } else {
                cells[place] = place - first < shown.length() ? String.valueOf(shown.charAt(place - first)) : "";
            }
        }
        return cells;
    }

    /** Unless the template places the sign itself, it clings to the digits. */
    private String[] withSign(String[] cells) {
        int[] filled = IntStream.range(0, cells.length)
                .filter(place -> !cells[place].isBlank())
                .toArray();
        String[] signed = cells.clone();
        if (filled.length > 0 && !template.has("MI") && !template.has("SG")) {
            String sign = negative ? "-" : template.has("S") ? "+" : blank;
            boolean brackets = template.has("PR");
            signed[filled[0]] = (template.signTrails() ? "" : brackets && negative ? "<" : sign) + cells[filled[0]];
            signed[filled[filled.length - 1]] += template.signTrails() ? sign : !brackets ? "" : negative ? ">" : blank;
        }
        return signed;
    }
}
