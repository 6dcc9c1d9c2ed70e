package io.skein.core.type.value;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypeKind;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class FloatTextTest {
    @Test
    void printsTheShortestDigitsInsideEachDoublesInterval() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 4000; i++) {
            // Every other one is a power of two, whose interval is lopsided.
            double value =
                    Double.longBitsToDouble(random.nextLong(1L << 52, 0x7FEL << 52) & (i % 2 == 0 ? -1 : -1L << 52));
            assertShortest(value, Math.nextDown(value), Math.nextUp(value), TypeKind.DOUBLE);
        }
    }

    @Test
    void printsTheShortestDigitsInsideEachRealsInterval() {
        SplittableRandom random = new SplittableRandom(2);
        for (int i = 0; i < 4000; i++) {
            float value = Float.intBitsToFloat(i < 200 ? i + 1 : random.nextInt(1, 0xFE << 23));
            assertShortest(value, Math.nextDown(value), Math.nextUp(value), TypeKind.REAL);
        }
    }

    @Test
    void readsShortDecimalsAsTheJdkDoes() {
        SplittableRandom random = new SplittableRandom(3);
        for (int i = 0; i < 20_000; i++) {
            String text = BigDecimal.valueOf(random.nextLong() >> random.nextInt(10, 64), random.nextInt(12))
                    .toPlainString();
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            assertEquals(Double.parseDouble(text), FloatText.parse(bytes, 0, bytes.length, TypeKind.DOUBLE), text);
            assertEquals(Float.parseFloat(text), FloatText.parse(bytes, 0, bytes.length, TypeKind.REAL), text);
        }
    }

    @Test
    void readsWhatItPrintsAsTheSameValue() {
        SplittableRandom random = new SplittableRandom(4);
        for (int i = 0; i < 100_000; i++) {
            assertReadsBack(Double.longBitsToDouble(random.nextLong(1, 0x7FFL << 52)), TypeKind.DOUBLE);
            assertReadsBack(-random.nextDouble(1000), TypeKind.DOUBLE);
            assertReadsBack(Float.intBitsToFloat(random.nextInt(1, 0xFF << 23)), TypeKind.REAL);
        }
    }

    @Test
    void readsDecimalsNextToAMidpointAsTheJdkDoes() {
        SplittableRandom random = new SplittableRandom(5);
        for (int i = 0; i < 20_000; i++) {
            boolean single = i % 2 == 0;
            double value = Math.scalb(random.nextDouble(1, 2), random.nextInt(-100, 100));
            BigDecimal midpoint = single
                    ? new BigDecimal((double) (float) value + Math.ulp((float) value) / 2.0)
                    : new BigDecimal(value).add(new BigDecimal(Math.ulp(value) / 2));
            RoundingMode direction = random.nextBoolean() ? RoundingMode.UP : RoundingMode.DOWN;
            String text = midpoint.round(new MathContext(random.nextInt(16, 21), direction))
                    .toString()
                    .replace('E', 'e');
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            assertEquals(
                    single ? Float.parseFloat(text) : Double.parseDouble(text),
                    FloatText.parse(bytes, 0, bytes.length, single ? TypeKind.REAL : TypeKind.DOUBLE),
                    text);
        }
    }

    private static void assertReadsBack(double value, TypeKind kind) {
        TextBuffer text = new TextBuffer();
        FloatText.print(value, kind, text);
        assertEquals(value, FloatText.parse(text.data(), 0, text.length(), kind), text::toString);
    }

    private static void assertShortest(double value, double below, double above, TypeKind kind) {
        BigDecimal exact = new BigDecimal(value);
        BigDecimal lower = exact.add(new BigDecimal(below)).multiply(new BigDecimal("0.5"));
        BigDecimal upper = exact.add(new BigDecimal(above)).multiply(new BigDecimal("0.5"));
        Predicate<BigDecimal> inside = decimal -> decimal.compareTo(lower) > 0 && decimal.compareTo(upper) < 0;
        TextBuffer text = new TextBuffer();
        FloatText.print(value, kind, text);
        BigDecimal printed = new BigDecimal(text.toString()).stripTrailingZeros();
        assertTrue(inside.test(printed), text::toString);
        for (RoundingMode direction : List.of(RoundingMode.DOWN, RoundingMode.UP)) {
            int fewer = printed.precision() - 1;
            assertTrue(fewer == 0 || !inside.test(exact.round(new MathContext(fewer, direction))), text::toString);
        }
    }
}
