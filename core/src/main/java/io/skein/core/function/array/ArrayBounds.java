package io.skein.core.function.array;

import static io.skein.core.type.TypePattern.Polymorphic.ARRAY;
import static io.skein.core.type.builtin.BuiltinTypes.BOOLEAN;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;

import io.skein.core.function.family.Family;
import io.skein.core.function.family.GeneratedRows;
import io.skein.core.function.family.Row;
import io.skein.core.type.array.ArrayShape;
import io.skein.core.vector.LongVector;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Functions that tell the dimensions and bounds of an array. */
public final class ArrayBounds {
    private ArrayBounds() {}

    public static void define(Family family) {
        family.function("cardinality", INTEGER, ARRAY).total().longs(row -> row.size(0));
        family.function("array_ndims", INTEGER, ARRAY).total().rows(row -> measure(row, ArrayShape::dimensions));
        family.function("array_length", INTEGER, ARRAY, INTEGER).total().rows(row -> measure(row, ArrayShape::length));
        family.function("array_lower", INTEGER, ARRAY, INTEGER).total().rows(row -> measure(row, ArrayShape::lower));
        family.function("array_upper", INTEGER, ARRAY, INTEGER).total().rows(row -> measure(row, ArrayShape::upper));
        family.function("array_dims", TEXT, ARRAY).total().texts(row -> Objects.toString(dimension(row), null));
        family.function("generate_subscripts", INTEGER, ARRAY, INTEGER, BOOLEAN)
                .optional(1)
                .generates(ArrayBounds::subscripts);
    }

    /** The dimension that the call asks about, which is the first unless it gives a number. */
    private static @Nullable ArrayShape dimension(Row row) {
        return row.shape(0).dimension(row.integer(1, 1));
    }

    private static void measure(Row row, ToIntFunction<ArrayShape> measure) {
        ArrayShape dimension = dimension(row);
        if (dimension == null) {
            row.setNull();
        } else {
            row.setLong(measure.applyAsInt(dimension));
        }
    }

    private static GeneratedRows subscripts(Row row) {
        ArrayShape dimension = Objects.requireNonNullElse(dimension(row), ArrayShape.EMPTY);
        boolean reversed = row.has(2) && row.flag(2);
        return GeneratedRows.counting(
                dimension.length(),
                (number, results, at) -> ((LongVector) results[0]).values()[at] =
                        reversed ? dimension.upper() - number : dimension.lower() + number);
    }
}
