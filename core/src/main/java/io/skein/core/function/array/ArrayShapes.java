package io.skein.core.function.array;

import static io.skein.core.type.TypePattern.Polymorphic.ARRAY;
import static io.skein.core.type.TypePattern.Polymorphic.ELEMENT;
import static io.skein.core.type.builtin.BuiltinTypes.BOOLEAN;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.function.Volatility;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.GeneratedRows;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.value.TextForm;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/** Functions that build, measure and take apart arrays without comparing their elements. */
public final class ArrayShapes {
    private static final SqlType INTEGERS = ArrayType.of(INTEGER);

    private ArrayShapes() {}

    public static void define(Family family) {
        family.variadic("array", ARRAY, ELEMENT).takingNulls().total().arrays(ArrayShapes::construct);
        family.function("[]", ELEMENT, ARRAY, INTEGER).total().rows(ArrayShapes::subscript);
        family.function("[:]", ARRAY, ARRAY, INTEGER, INTEGER)
                .total()
                .arrays((row, array) -> slice(row, row.integer(1), row.integer(2), array));
        family.function("|| array_cat", ARRAY, ARRAY, ARRAY)
                .takingNulls()
                .total()
                .rows(ArrayShapes::concatenate);
        family.function("|| array_append", ARRAY, ARRAY, ELEMENT)
                .takingNulls()
                .total()
                .arrays(ArrayShapes::construct);
        family.function("|| array_prepend", ARRAY, ELEMENT, ARRAY)
                .takingNulls()
                .total()
                .arrays(ArrayShapes::construct);
        family.function("array_fill", ARRAY, ELEMENT, INTEGERS).takingNulls().arrays(ArrayShapes::fill);
        family.function("trim_array", ARRAY, ARRAY, INTEGER).arrays(ArrayShapes::trim);
        family.function("array_reverse", ARRAY, ARRAY).total().arrays(ArrayShapes::reverse);
        family.function("array_shuffle", ARRAY, ARRAY)
                .volatility(Volatility.VOLATILE)
                .arrays(ArrayShapes::sample);
        family.function("array_sample", ARRAY, ARRAY, INTEGER)
                .volatility(Volatility.VOLATILE)
                .arrays(ArrayShapes::sample);
        family.function("cardinality", INTEGER, ARRAY).total().longs(row -> row.size(0));
        family.function("array_length array_upper", INTEGER, ARRAY, INTEGER)
                .total()
                .rows(row -> measure(row, row.size(0)));
        family.function("array_lower", INTEGER, ARRAY, INTEGER).total().rows(row -> measure(row, 1));
        family.function("array_ndims", INTEGER, ARRAY).total().rows(row -> measure(row, 1));
        family.function("array_dims", TEXT, ARRAY)
                .total()
                .texts(row -> row.size(0) == 0 ? null : "[1:" + row.size(0) + "]");
        family.function("array_to_string", TEXT, ARRAY, TEXT, TEXT)
                .optional(1)
                .stable()
                .takingNulls()
                .total()
                .rows(ArrayShapes::join);
        family.function("unnest", ELEMENT, ARRAY).generates(row -> GeneratedRows.of(row.elements(0), row.size(0)));
        family.function("generate_subscripts", INTEGER, ARRAY, INTEGER, BOOLEAN)
                .optional(1)
                .generates(ArrayShapes::subscripts);
    }

    /** Adds each argument that is an element, and the elements of each that is an array. */
    private static void construct(Row row, ArrayValue.Builder array) {
        for (int i = 0; i < row.count(); i++) {
            if (row.type(i).kind() != TypeKind.ARRAY) {
                array.add(row.vector(i), row.index());
            } else if (!row.isNull(i)) {
                array.addAll(row.data(i), row.start(i), row.length(i));
            }
        }
    }

    private static void concatenate(Row row) {
        if (row.isNull(0) && row.isNull(1)) {
            row.setNull();
        } else {
            ArrayValue.Builder array = row.arrayBuilder();
            construct(row, array);
            row.setArray(array);
        }
    }

    private static void subscript(Row row) {
        if (row.integer(1) < 1 || row.integer(1) > row.size(0)) {
            row.setNull();
        } else {
            ArrayValue.copyElement(row.strings(0), row.index(), row.integer(1) - 1, row.result(), row.index());
        }
    }

    private static void slice(Row row, int first, int last, ArrayValue.Builder array) {
        Vector elements = row.elements(0);
        for (int i = Math.max(first, 1) - 1; i < Math.min(last, row.size(0)); i++) {
            array.add(elements, i);
        }
    }

    private static void fill(Row row, ArrayValue.Builder array) {
        if (row.isNull(1) || row.elements(1).hasNulls()) {
            throw SqlState.NULL_VALUE_NOT_ALLOWED.error("dimensions cannot be null");
        }
        if (row.size(1) > 1) {
            throw SqlError.unsupported("an array of more than one dimension");
        }
        long size = row.size(1) == 0 ? 0 : ((LongVector) row.elements(1)).values()[0];
        if (size < 0) {
            throw SqlState.PROGRAM_LIMIT_EXCEEDED.error("an array cannot have %d elements", size);
        }
        for (long i = 0; i < size; i++) {
            array.add(row.vector(0), row.index());
        }
    }

    private static void trim(Row row, ArrayValue.Builder array) {
        if (row.integer(1) < 0 || row.integer(1) > row.size(0)) {
            throw SqlState.ARRAY_SUBSCRIPT_ERROR.error(
                    "number of elements to trim must be between 0 and %d", row.size(0));
        }
        slice(row, 1, row.size(0) - row.integer(1), array);
    }

    private static void reverse(Row row, ArrayValue.Builder array) {
        Vector elements = row.elements(0);
        for (int i = row.size(0) - 1; i >= 0; i--) {
            array.add(elements, i);
        }
    }

    private static void sample(Row row, ArrayValue.Builder array) {
        int size = row.size(0);
        int wanted = row.integer(1, size);
        if (wanted < 0 || wanted > size) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("sample size must be between 0 and %d", size);
        }
        Vector elements = row.elements(0);
        int[] unused = IntStream.range(0, size).toArray();
        for (int i = 0; i < wanted; i++) {
            int chosen = ThreadLocalRandom.current().nextInt(i, size);
            array.add(elements, unused[chosen]);
            unused[chosen] = unused[i];
        }
    }

    /** An empty array has no dimension at all. */
    private static boolean hasDimension(Row row) {
        return row.size(0) > 0 && row.integer(1, 1) == 1;
    }

    private static void measure(Row row, int value) {
        if (hasDimension(row)) {
            row.setLong(value);
        } else {
            row.setNull();
        }
    }

    private static void join(Row row) {
        if (row.isNull(0) || row.isNull(1)) {
            row.setNull();
            return;
        }
        Vector elements = row.elements(0);
        TextForm form = row.form(row.type(0).elementType());
        TextBuffer out = row.buffer();
        boolean separated = false;
        for (int i = 0; i < row.size(0); i++) {
            if (elements.isNull(i) && (!row.has(2) || row.isNull(2))) {
                continue;
            }
            if (separated) {
                out.append(row.strings(1), row.index());
            }
            if (elements.isNull(i)) {
                out.append(row.strings(2), row.index());
            } else {
                form.print(elements, i, out);
            }
            separated = true;
        }
        row.setBytes(out);
    }

    private static GeneratedRows subscripts(Row row) {
        int size = hasDimension(row) ? row.size(0) : 0;
        boolean reversed = row.has(2) && row.flag(2);
        return GeneratedRows.counting(
                size,
                (number, results, at) ->
                        ((LongVector) results[0]).values()[at] = reversed ? size - number : number + 1);
    }
}
