package io.skein.core.function.array;

import static io.skein.core.type.TypePattern.Polymorphic.ARRAY;
import static io.skein.core.type.TypePattern.Polymorphic.ELEMENT;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;

import io.skein.core.error.SqlState;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.array.ArrayShape;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.vector.LongVector;
import java.util.Objects;

/** Functions that build an array of elements or of other arrays. */
public final class ArrayConstruction {
    private static final SqlType INTEGERS = ArrayType.of(INTEGER);

    private ArrayConstruction() {}

    public static void define(Family family) {
        family.variadic("array", ARRAY, ELEMENT).takingNulls().total().arrays(ArrayConstruction::list);
        family.variadic("array", ARRAY, ARRAY).takingNulls().arrays(ArrayConstruction::stack);
        family.function("|| array_cat", ARRAY, ARRAY, ARRAY).takingNulls().rows(ArrayConstruction::concatenate);
        family.function("|| array_append", ARRAY, ARRAY, ELEMENT)
                .takingNulls()
                .arrays((row, array) -> extend(row, 0, array));
        family.function("|| array_prepend", ARRAY, ELEMENT, ARRAY)
                .takingNulls()
                .arrays((row, array) -> extend(row, 1, array));
        family.function("array_fill", ARRAY, ELEMENT, INTEGERS, INTEGERS)
                .optional(1)
                .takingNulls()
                .arrays(ArrayConstruction::fill);
    }

    private static void list(Row row, ArrayValue.Builder array) {
        for (int i = 0; i < row.count(); i++) {
            array.add(row.vector(i), row.index());
        }
    }

    /** Makes each argument an item of an array that has one more dimension. */
    private static void stack(Row row, ArrayValue.Builder array) {
        ArrayShape item = row.shape(0);
        for (int i = 0; i < row.count(); i++) {
            if (!row.shape(i).equals(item)) {
                throw SqlState.ARRAY_SUBSCRIPT_ERROR.error(
                        "multidimensional arrays must have array expressions with matching dimensions");
            }
            addElements(row, i, array);
        }
        array.reshape(ArrayShape.of(1, row.count(), item));
    }

    private static void concatenate(Row row) {
        if (row.isNull(0) && row.isNull(1)) {
            row.setNull();
            return;
        }
        ArrayValue.Builder array = row.arrayBuilder();
        ArrayShape left = row.shape(0);
        ArrayShape right = row.shape(1);
        if (!left.isOrdinary() || !right.isOrdinary()) {
            array.reshape(concatenated(left, right));
        }
        addElements(row, 0, array);
        addElements(row, 1, array);
        row.setArray(array);
    }

    /** Two arrays of like items are joined, and an array that is like the other's items becomes one more of them. */
    private static ArrayShape concatenated(ArrayShape left, ArrayShape right) {
        if (left.isEmpty() || right.isEmpty()) {
            return left.isEmpty() ? right : left;
        }
        if (Objects.equals(left.inner(), right.inner())) {
            return ArrayShape.of(left.lower(), (long) left.length() + right.length(), left.inner());
        }
        if (right.equals(left.inner())) {
            return withAnotherItem(left);
        }
        if (left.equals(right.inner())) {
            return withAnotherItem(right);
        }
        throw SqlState.ARRAY_SUBSCRIPT_ERROR.error("cannot concatenate incompatible arrays: %s and %s", left, right);
    }

    /** Joins an array and an element, in the order of the arguments. The lower bound stays, even for a new first element. */
    private static void extend(Row row, int arrayArgument, ArrayValue.Builder array) {
        ArrayShape shape = row.shape(arrayArgument);
        if (shape.inner() != null) {
            throw SqlState.DATA_EXCEPTION.error("argument must be empty or one-dimensional array");
        }
        if (!shape.isOrdinary()) {
            array.reshape(withAnotherItem(shape));
        }
        for (int i = 0; i < row.count(); i++) {
            if (i == arrayArgument) {
                addElements(row, i, array);
            } else {
                array.add(row.vector(i), row.index());
            }
        }
    }

    private static ArrayShape withAnotherItem(ArrayShape shape) {
        return ArrayShape.of(shape.lower(), shape.length() + 1L, shape.inner());
    }

    private static void addElements(Row row, int argument, ArrayValue.Builder array) {
        if (!row.isNull(argument)) {
            array.addAll(row.data(argument), row.start(argument), row.length(argument));
        }
    }

    private static void fill(Row row, ArrayValue.Builder array) {
        if (row.isNull(1) || (row.has(2) && row.isNull(2))) {
            throw SqlState.NULL_VALUE_NOT_ALLOWED.error("dimension array or low bound array cannot be null");
        }
        long[] lengths = perDimension(row, 1);
        ArrayShape.checkDimensions(row.size(1));
        long[] lowers = row.has(2) ? perDimension(row, 2) : null;
        if (lowers != null && row.size(2) != row.size(1)) {
            throw SqlState.ARRAY_SUBSCRIPT_ERROR.error("there must be as many lower bounds as dimensions");
        }
        ArrayShape shape = null;
        for (int i = row.size(1) - 1; i >= 0; i--) {
            shape = ArrayShape.of(lowers == null ? 1 : lowers[i], lengths[i], shape);
        }
        if (shape != null && !shape.isEmpty()) {
            array.reshape(shape);
            array.addCopies(row.vector(0), row.index(), shape.size());
        }
    }

    /** The numbers of an argument that has one for each dimension. */
    private static long[] perDimension(Row row, int argument) {
        if (row.shape(argument).dimensions() > 1) {
            throw SqlState.ARRAY_SUBSCRIPT_ERROR.error("dimension array must be one dimensional");
        }
        LongVector numbers = (LongVector) row.elements(argument);
        if (numbers.hasNulls()) {
            throw SqlState.NULL_VALUE_NOT_ALLOWED.error("dimension values cannot be null");
        }
        return numbers.values();
    }
}
