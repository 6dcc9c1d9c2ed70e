package io.skein.core.function.number;

import static io.skein.core.function.family.Conversion.Context.ASSIGNMENT;
import static io.skein.core.type.builtin.BuiltinTypes.BIGINT;
import static io.skein.core.type.builtin.BuiltinTypes.DOUBLE;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.NUMERIC;
import static io.skein.core.type.builtin.BuiltinTypes.REAL;
import static io.skein.core.type.builtin.BuiltinTypes.SMALLINT;
import static io.skein.core.type.builtin.MoneyType.MONEY;

import io.skein.core.function.aggregate.ExactSum;
import io.skein.core.function.aggregate.Extreme;
import io.skein.core.function.cast.NumberConversions;
import io.skein.core.function.family.Conversion;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Ranges;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.builtin.MoneyType;
import io.skein.core.type.value.Numerics;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Numeric;
import java.util.List;

/** The operators, aggregates and casts of {@code money}. */
public final class MoneyFunctions {
    private MoneyFunctions() {}

    public static void define(Family family) {
        family.function("+", MONEY, MONEY, MONEY).longs(row -> Math.addExact(row.getLong(0), row.getLong(1)));
        family.function("-", MONEY, MONEY, MONEY).longs(row -> Math.subtractExact(row.getLong(0), row.getLong(1)));
        family.function("/", DOUBLE, MONEY, MONEY).doubles(row -> row.getLong(0) / divisor((double) row.getLong(1)));
        for (SqlType integer : List.of(SMALLINT, INTEGER, BIGINT)) {
            family.function("*", MONEY, MONEY, integer).longs(MoneyFunctions::product);
            family.function("*", MONEY, integer, MONEY).longs(MoneyFunctions::product);
            family.function("/", MONEY, MONEY, integer).longs(row -> quotient(row.getLong(0), row.getLong(1)));
        }
        for (SqlType floating : List.of(REAL, DOUBLE)) {
            family.function("*", MONEY, MONEY, floating).longs(row -> round(row.getLong(0) * row.getDouble(1)));
            family.function("*", MONEY, floating, MONEY).longs(row -> round(row.getDouble(0) * row.getLong(1)));
            family.function("/", MONEY, MONEY, floating)
                    .longs(row -> round(row.getLong(0) / divisor(row.getDouble(1))));
        }
        family.function("cashlarger", MONEY, MONEY, MONEY)
                .total()
                .longs(row -> Math.max(row.getLong(0), row.getLong(1)));
        family.function("cashsmaller", MONEY, MONEY, MONEY)
                .total()
                .longs(row -> Math.min(row.getLong(0), row.getLong(1)));
        family.addAll(List.of(ExactSum.functionOf(MONEY)));
        family.addAll(Extreme.functionsOf(MONEY));

        Conversion fromDollars = Conversion.ofRows(
                ASSIGNMENT, row -> row.setLong(Math.multiplyExact(row.getLong(0), MoneyType.CENTS_PER_DOLLAR)));
        family.cast(INTEGER, MONEY, fromDollars);
        family.cast(BIGINT, MONEY, fromDollars);
        family.cast(NUMERIC, MONEY, Conversion.ofRows(ASSIGNMENT, MoneyFunctions::fromNumeric));
        family.cast(
                MONEY,
                NUMERIC,
                Conversion.ofRows(ASSIGNMENT, MoneyFunctions::toNumeric).neverFailing());
    }

    private static long product(Row row) {
        return Math.multiplyExact(row.getLong(0), row.getLong(1));
    }

    private static long quotient(long cents, long divisor) {
        if (divisor == 0) {
            throw Numerics.divisionByZero();
        }
        return divisor == -1 ? Math.negateExact(cents) : cents / divisor;
    }

    private static double divisor(double value) {
        if (value == 0) {
            throw Numerics.divisionByZero();
        }
        return value;
    }

    private static long round(double cents) {
        double whole = Math.rint(cents);
        if (!(whole >= -0x1p63 && whole < 0x1p63)) {
            throw Ranges.exceeded(MONEY);
        }
        return (long) whole;
    }

    private static void fromNumeric(Row row) {
        Numeric cents = Numerics.multiply(row.numeric(0), Numeric.of(MoneyType.CENTS_PER_DOLLAR, 0));
        row.setLong(NumberConversions.round(cents, TypeKind.BIGINT));
    }

    private static void toNumeric(Row row) {
        ((DecimalVector) row.result()).setNumeric(row.index(), Numeric.of(row.getLong(0), MoneyType.SCALE));
    }
}
