package io.skein.core.function.format;

import io.skein.core.function.family.Ranges;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.FloatText;
import io.skein.core.type.value.Numerics;
import io.skein.core.vector.Numeric;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Turns a number into the digits that a template has room for. {@link NumberLayout} puts them in their places. */
final class NumberPrinter {
    private NumberPrinter() {}

    /** The digits after {@code V} must not take the number beyond its type. */
    static String print(long value, TypeKind kind, NumberTemplate template) {
        if (template.has("EEEE") && kind == TypeKind.INTEGER) {
            return print((double) value, TypeKind.DOUBLE, template);
        }
        Ranges.check(Math.multiplyExact(value, (long) Math.pow(10, template.shift())), kind);
        return print(Numeric.of(value, 0), template);
    }

    static String print(Numeric value, NumberTemplate template) {
        if (!value.isFinite()) {
            return printSpecial(Numerics.toDouble(value), template, template.fractionDigits());
        }
        BigDecimal number = value.value();
        if (template.has("EEEE")) {
            return scientific(number, RoundingMode.HALF_UP, template);
        }
        BigDecimal rounded =
                number.movePointRight(template.shift()).setScale(template.fractionDigits(), RoundingMode.HALF_UP);
        return new NumberLayout(template, rounded.signum() < 0, rounded.abs().toPlainString(), rounded.scale()).print();
    }

    /** A float shows no decimals beyond its reliable digits. */
    static String print(double value, TypeKind kind, NumberTemplate template) {
        double factor = Math.pow(10, template.shift());
        double shifted = kind == TypeKind.REAL ? (float) value * (float) factor : value * factor;
        boolean finite = Double.isFinite(shifted);
        int integerDigits = finite
                ? new BigDecimal(Math.rint(shifted)).precision()
                : Double.toString(Math.abs(shifted)).length();
        int decimals = Math.min(template.fractionDigits(), Math.max(FloatText.reliableDigits(kind) - integerDigits, 0));
        if (!finite) {
            return printSpecial(shifted, template, decimals);
        }
        BigDecimal exact = new BigDecimal(shifted);
        if (template.has("EEEE")) {
            // A float is rounded before its exponent is taken, and a numeric after.
            MathContext digits = new MathContext(template.fractionDigits() + 1, RoundingMode.HALF_EVEN);
            return scientific(exact.round(digits), RoundingMode.HALF_EVEN, template);
        }
        String digits = exact.abs().setScale(decimals, RoundingMode.HALF_EVEN).toPlainString();
        return new NumberLayout(template, Math.copySign(1, value) < 0, digits, decimals).print();
    }

    private static String printSpecial(double value, NumberTemplate template, int decimals) {
        return template.has("EEEE")
                ? " " + "#".repeat(template.integerDigits()) + "." + "#".repeat(template.fractionDigits() + 4)
                : new NumberLayout(template, value < 0, Double.toString(Math.abs(value)), decimals).print();
    }

    private static String scientific(BigDecimal value, RoundingMode mode, NumberTemplate template) {
        int exponent = value.signum() == 0 ? 0 : value.precision() - value.scale() - 1;
        String digits = value.abs()
                .scaleByPowerOfTen(-exponent)
                .setScale(template.fractionDigits(), mode)
                .toPlainString();
        return String.format(Locale.ROOT, "%s%se%+03d", value.signum() < 0 ? "-" : " ", digits, exponent);
    }
}
