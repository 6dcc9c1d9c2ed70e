package io.skein.core.function.general;

import static io.skein.core.type.TypePattern.Polymorphic.ANY;
import static io.skein.core.type.TypePattern.Polymorphic.ELEMENT;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;

import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.ValueOrder;

/** Functions of arguments of any type, some of which may be NULL. */
public final class Choices {
    private Choices() {}

    public static void define(Family family) {
        family.variadic("greatest", ELEMENT, ELEMENT).takingNulls().total().rows(row -> extreme(row, 1));
        family.variadic("least", ELEMENT, ELEMENT).takingNulls().total().rows(row -> extreme(row, -1));
        family.variadic("num_nulls", INTEGER, ANY).takingNulls().total().longs(Choices::nulls);
        family.variadic("num_nonnulls", INTEGER, ANY).takingNulls().total().longs(row -> row.count() - nulls(row));
        family.function("pg_typeof", TEXT, ANY)
                .takingNulls()
                .total()
                .texts(row -> row.type(0).withoutModifiers().toString());
    }

    private static void extreme(Row row, int direction) {
        ValueOrder order = row.state(first -> first.resultType().order());
        int at = row.index();
        int best = 0;
        for (int i = 1; i < row.count(); i++) {
            if (row.isNull(best)
                    || (!row.isNull(i)
                            && direction * Integer.signum(order.compare(row.vector(i), at, row.vector(best), at))
                                    > 0)) {
                best = i;
            }
        }
        row.setArgument(best);
    }

    private static long nulls(Row row) {
        int nulls = 0;
        for (int i = 0; i < row.count(); i++) {
            nulls += row.isNull(i) ? 1 : 0;
        }
        return nulls;
    }
}
