package io.skein.core.function.general;

import static io.skein.core.type.TypePattern.Polymorphic.ARRAY;
import static io.skein.core.type.TypePattern.Polymorphic.ENUM;

import io.skein.core.error.SqlState;
import io.skein.core.function.aggregate.Extreme;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.user.EnumType;
import io.skein.core.vector.Vector;

/** The functions of enums. Most want only the type of their argument, which may therefore be NULL. */
public final class EnumFunctions {
    private EnumFunctions() {}

    public static void define(Family family) {
        family.function("enum_first", ENUM, ENUM).takingNulls().longs(row -> valueAt(row, 0));
        family.function("enum_last", ENUM, ENUM).takingNulls().longs(row -> valueAt(row, count(row) - 1));
        family.function("enum_range", ARRAY, ENUM)
                .takingNulls()
                .arrays((row, array) -> addRange(row, 0, count(row) - 1, array));
        family.function("enum_range", ARRAY, ENUM, ENUM)
                .takingNulls()
                .arrays((row, array) -> addRange(row, placeOf(row, 0, 0), placeOf(row, 1, count(row) - 1), array));
        family.addAll(Extreme.functionsOf(ENUM));
    }

    private static void addRange(Row row, int first, int last, ArrayValue.Builder array) {
        Vector value = Vector.of(row.type(0));
        for (int place = first; place <= last; place++) {
            value.fill(valueAt(row, place), 1);
            array.add(value, 0);
        }
    }

    private static long valueAt(Row row, int place) {
        if (count(row) == 0) {
            throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error("enum %s contains no values", typeOf(row));
        }
        return typeOf(row).valueOf(typeOf(row).labels().all().get(place));
    }

    private static int placeOf(Row row, int argument, int ifNull) {
        return row.isNull(argument) ? ifNull : typeOf(row).placeOf(row.getLong(argument));
    }

    private static int count(Row row) {
        return typeOf(row).labels().all().size();
    }

    private static EnumType typeOf(Row row) {
        return (EnumType) row.type(0).withoutModifiers();
    }
}
