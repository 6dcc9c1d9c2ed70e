package io.skein.core.type.key;

import io.skein.core.type.KeyEncoding;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.Vector;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * A numeric that is expected to have this scale, as twice its number of units. That mostly fits the word that a sort
 * compares first, which a {@link NumericEncoding} never does. Any other value is the odd number between its neighbours,
 * followed by that encoding.
 */
record FixedPointEncoding(int scale) implements KeyEncoding {
    private static final int MOST_DIGITS = 18;
    private static final long LIMIT = DecimalVector.powerOfTen(MOST_DIGITS);

    static boolean suits(SqlType type) {
        return type.kind() == TypeKind.NUMERIC
                && type.hasPrecision()
                && type.precision() <= MOST_DIGITS
                && type.scale() >= 0
                && type.scale() <= DecimalVector.MAX_SCALE;
    }

    @Override
    public void put(Writer key, Vector values, int row) {
        DecimalVector decimals = (DecimalVector) values;
        long units = decimals.unscaled()[row];
        long code = decimals.scale(row) == scale && units > -LIMIT && units < LIMIT
                ? 2 * units
                : codeOf(decimals.numeric(row));
        key.putInteger(code);
        if ((code & 1) != 0) {
            NumericEncoding.put(key, values, row);
        }
    }

    private long codeOf(Numeric value) {
        if (!value.isFinite()) {
            return value.form() == Numeric.Form.NEGATIVE_INFINITY ? 1 - 2 * LIMIT : 1 + 2 * LIMIT;
        }
        BigDecimal units = value.value().movePointRight(scale);
        if (units.abs().compareTo(BigDecimal.valueOf(LIMIT)) >= 0) {
            return 1 + 2 * LIMIT * units.signum();
        }
        BigDecimal floor = units.setScale(0, RoundingMode.FLOOR);
        return 2 * floor.longValueExact() + (floor.compareTo(units) == 0 ? 0 : 1);
    }
}
