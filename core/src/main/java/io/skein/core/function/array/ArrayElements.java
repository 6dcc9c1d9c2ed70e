package io.skein.core.function.array;

import static io.skein.core.type.TypePattern.Polymorphic.ARRAY;
import static io.skein.core.type.TypePattern.Polymorphic.ELEMENT;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;

import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.array.ArrayShape;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.value.TextForm;
import io.skein.core.vector.Vector;

/** Subscripts, slices, and the functions that read out all elements of an array. */
public final class ArrayElements {
    private ArrayElements() {}

    public static void define(Family family) {
        family.variadic("[]", ELEMENT, ARRAY, INTEGER).total().rows(ArrayElements::subscript);
        family.variadic("[:]", ARRAY, ARRAY, INTEGER).total().arrays(ArrayElements::slice);
        family.function("unnest", ELEMENT, ARRAY).generators(site -> new ElementCursor());
        family.function("array_to_string", TEXT, ARRAY, TEXT, TEXT)
                .optional(1)
                .stable()
                .takingNullsAfter(2)
                .total()
                .bytes(ArrayElements::join);
    }

    private static void subscript(Row row) {
        int position = !row.has(2) && ArrayValue.isOrdinary(row.strings(0), row.index())
                ? ordinaryPosition(row)
                : position(row);
        if (position < 0) {
            row.setNull();
        } else {
            ArrayValue.copyElement(row.strings(0), row.index(), position, row.result(), row.index());
        }
    }

    /** The usual case of {@link #position}, which is a third quicker without a shape. */
    private static int ordinaryPosition(Row row) {
        int subscript = row.integer(1);
        return subscript >= 1 && subscript <= row.size(0) ? subscript - 1 : -1;
    }

    /** Returns -1 unless there is one subscript for each dimension, and each lies within its bounds. */
    private static int position(Row row) {
        ArrayShape shape = ArrayValue.shape(row.strings(0), row.index());
        int position = 0;
        for (int argument = 1; ; argument++) {
            long item = row.getLong(argument) - shape.lower();
            if (item < 0 || item >= shape.length()) {
                return -1;
            }
            position = position * shape.length() + (int) item;
            shape = shape.inner();
            boolean last = !row.has(argument + 1);
            if (shape == null || last) {
                return shape == null && last ? position : -1;
            }
        }
    }

    /** The arguments after the array are a lower and an upper bound for each of its first dimensions. */
    private static void slice(Row row, ArrayValue.Builder array) {
        ArrayShape shape = row.shape(0);
        if (row.count() / 2 > shape.dimensions()) {
            return;
        }
        ArrayShape region = clipped(shape, row, 1);
        if (shape.inner() == null && !region.isEmpty()) {
            array.addRun(row.data(0), row.start(0), shape.positionOf(region, 0), region.length());
            return;
        }
        Vector elements = row.elements(0);
        array.reshape(region.fromOne());
        for (int i = 0, size = region.size(); i < size; i++) {
            array.add(elements, shape.positionOf(region, i));
        }
    }

    /** The part of a shape that lies within the bounds that the arguments give from this one on. */
    private static ArrayShape clipped(ArrayShape shape, Row row, int argument) {
        if (!row.has(argument)) {
            return shape;
        }
        long lower = Math.max(row.getLong(argument), shape.lower());
        long upper = Math.min(row.getLong(argument + 1), shape.upper());
        ArrayShape inner = shape.inner();
        return ArrayShape.of(
                lower, Math.max(upper - lower + 1, 0), inner == null ? null : clipped(inner, row, argument + 2));
    }

    private static void join(Row row, TextBuffer out) {
        Vector elements = row.elements(0);
        TextForm form = row.form(row.type(0).elementType());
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
    }
}
