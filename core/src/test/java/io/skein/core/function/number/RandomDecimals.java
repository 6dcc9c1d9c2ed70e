package io.skein.core.function.number;

import io.skein.core.vector.Numeric;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;

/** Numerics of one word, two words and more, which favor the digits at which rounding and carrying go wrong. */
final class RandomDecimals {
    /** A longer search is {@code -Drounds=100}. */
    static final int ROUNDS = Integer.getInteger("rounds", 1);

    private final Random random = new Random(ROUNDS);

    int below(int bound) {
        return random.nextInt(bound);
    }

    Numeric any() {
        return next(List.of(24, 66, 130).get(below(3)), List.of(5, 22, 42).get(below(3)));
    }

    /** A value of up to so many bits, with a scale below a bound. */
    Numeric next(int mostBits, int scales) {
        int bits = below(mostBits + 1);
        BigInteger nudge = BigInteger.valueOf(below(3) - 1);
        BigInteger power = BigInteger.TEN.pow(bits * 3 / 10);
        BigInteger digits = switch (below(8)) {
            case 0 -> BigInteger.ONE.shiftLeft(bits).add(nudge);
            case 1 -> power.add(nudge);
            case 2 -> power.multiply(BigInteger.valueOf(5L * below(25))).add(nudge);
            case 3 -> new BigInteger(bits / 2, random).pow(2).add(nudge);
            default -> new BigInteger(bits, random);
        };
        return Numeric.of(new BigDecimal(below(3) == 0 ? digits.negate() : digits, below(scales)));
    }
}
