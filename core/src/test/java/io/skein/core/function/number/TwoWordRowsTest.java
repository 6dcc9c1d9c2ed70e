package io.skein.core.function.number;

import static io.skein.core.type.builtin.BuiltinTypes.NUMERIC;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.type.TextBuffer;
import io.skein.core.type.ValueHash;
import io.skein.core.type.value.DoubleDouble;
import io.skein.core.type.value.NumericText;
import io.skein.core.type.value.Numerics;
import io.skein.core.type.value.ScaledLongs;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Numeric;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** What is done to a row must not depend on whether it is held in one word, in two, or in a box. */
class TwoWordRowsTest {
    private final RandomDecimals random = new RandomDecimals();

    @Test
    void rowsKeepTheirValuesAndPrintThem() {
        forRandomRows((value, rows) -> {
            TextBuffer text = new TextBuffer();
            NumericText.print(rows, 0, text);
            assertEquals(value, rows.numeric(0));
            assertEquals(value.toString(), text.toString());
        });
    }

    @Test
    void rowsCompareByValue() {
        forRandomRows((value, rows) -> {
            BigDecimal nudge = BigDecimal.valueOf(random.below(3) - 1, random.below(40));
            Numeric other = random.below(2) == 0
                    ? random.any()
                    : Numeric.of(value.value().add(nudge));
            rows.setNumeric(1, other);
            assertEquals(
                    value.compareTo(other),
                    Integer.signum(NUMERIC.order().compare(rows, 0, rows, 1)),
                    () -> value + " " + other);
        });
    }

    @Test
    void trailingZerosDoNotChangeAHash() {
        forRandomRows((value, rows) -> {
            rows.setNumeric(1, Numerics.round(value, value.value().scale() + random.below(45), RoundingMode.DOWN));
            assertEquals(ValueHash.DECIMALS.of(rows, 0), ValueHash.DECIMALS.of(rows, 1), value::toString);
        });
    }

    @Test
    void rowsRoundInEveryMode() {
        List<RoundingMode> modes =
                List.of(RoundingMode.HALF_UP, RoundingMode.DOWN, RoundingMode.FLOOR, RoundingMode.CEILING);
        forRandomRows((value, rows) -> {
            int scale = random.below(DecimalVector.MAX_SCALE + 1);
            for (RoundingMode mode : modes) {
                BigInteger exact = value.value().setScale(scale, mode).unscaledValue();
                long rounded = ScaledLongs.round(rows, 0, scale, mode);
                if (rounded == ScaledLongs.OVERFLOW) {
                    assertTrue(exact.bitLength() >= 62 || rows.twoWordScale(0) == DecimalVector.BOXED, value::toString);
                } else {
                    assertEquals(exact, BigInteger.valueOf(rounded), () -> value + " " + mode + " " + scale);
                }
            }
        });
    }

    @Test
    void floatsAreTheNearestOrDeclined() {
        DoubleDouble precise = new DoubleDouble();
        forRandomRows((value, rows) -> {
            if (precise.load(rows, 0)) {
                double nearest = precise.nearestDouble();
                double single = precise.nearestFloat();
                assertTrue(Double.isNaN(nearest) || nearest == Double.parseDouble(value.toString()), value::toString);
                assertTrue(Double.isNaN(single) || single == Float.parseFloat(value.toString()), value::toString);
            }
        });
    }

    private void forRandomRows(BiConsumer<Numeric, DecimalVector> check) {
        DecimalVector rows = new DecimalVector();
        for (int i = 0; i < 10_000 * RandomDecimals.ROUNDS; i++) {
            Numeric value = random.any();
            rows.reset(2);
            rows.setNumeric(0, value);
            check.accept(value, rows);
        }
    }
}
