package io.skein.core.type.array;

import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.Vector;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An array on its way between nested Java arrays and its packed form: the shape, and all elements in one list. Java arrays
 * have no bounds, so those start at 1 on the way in and are lost on the way out.
 */
public record FlatArray(ArrayShape shape, List<@Nullable Object> elements) {
    /** Takes nested Java arrays apart. An inner {@code byte[]} is an element. */
    public static FlatArray ofJava(Object array) {
        List<@Nullable Object> elements = new ArrayList<>();
        return new FlatArray(flatten(array, 1, elements).fromOne(), elements);
    }

    private static ArrayShape flatten(Object array, int depth, List<@Nullable Object> elements) {
        ArrayShape.checkDimensions(depth);
        int length = Array.getLength(array);
        ArrayShape inner = null;
        for (int i = 0; i < length; i++) {
            Object item = Array.get(array, i);
            ArrayShape shape = null;
            if (item != null && item.getClass().isArray() && !(item instanceof byte[])) {
                shape = flatten(item, depth + 1, elements);
            } else {
                elements.add(item);
            }
            if (i > 0 && !Objects.equals(shape, inner)) {
                throw SqlState.ARRAY_SUBSCRIPT_ERROR.error(
                        "the inner arrays of an array must have the same lengths, and none may be null");
            }
            inner = shape;
        }
        return new ArrayShape(1, length, inner);
    }

    /** The elements are datums. */
    public static FlatArray unpack(SqlType elementType, Bytes packed) {
        return new FlatArray(ArrayValue.shape(packed.array(), 0), ArrayValue.elements(elementType, packed));
    }

    /** The class of the elements in Java arrays of this class, however deeply they are nested. */
    public static Class<?> elementClass(Class<?> arrayClass, SqlType elementType) {
        Class<?> component = arrayClass.componentType();
        // A bytea is a Java array itself, and so is a value of a domain over arrays.
        return component.isArray() && component != elementType.javaClass() && elementType.element() == null
                ? elementClass(component, elementType)
                : component;
    }

    /** Converts each element that is not null. */
    public FlatArray map(Function<Object, @Nullable Object> conversion) {
        List<@Nullable Object> converted = new ArrayList<>(elements.size());
        elements.forEach(element -> converted.add(element == null ? null : conversion.apply(element)));
        return new FlatArray(shape, converted);
    }

    /** So many items of the first dimension, of which the first counts from 0. */
    public FlatArray items(int first, int count) {
        int itemSize = shape.itemSize();
        return new FlatArray(
                ArrayShape.of(1, count, shape.inner()), elements.subList(first * itemSize, (first + count) * itemSize));
    }

    /** The elements must be datums of the type. */
    public Bytes pack(SqlType elementType) {
        Vector element = Vector.of(elementType);
        ArrayValue.Builder array = new ArrayValue.Builder();
        array.reshape(shape);
        for (Object datum : elements) {
            element.fill(datum, 1);
            array.add(element, 0);
        }
        return array.finish();
    }

    /** Java arrays of the elements, nested as deeply as there are dimensions. */
    public Object toJava(Class<?> elementClass) {
        return nest(shape, 0, elementClass);
    }

    /** As {@link #toJava(Class)}, or null if the result is no instance of the wanted class. An empty array suits any depth. */
    public @Nullable Object toJava(Class<?> elementClass, Class<?> wanted) {
        Object array = toJava(shape.isEmpty() && wanted.isArray() ? wanted.componentType() : elementClass);
        return wanted.isInstance(array) ? array : null;
    }

    private Object nest(ArrayShape part, int first, Class<?> elementClass) {
        Class<?> itemClass = elementClass;
        for (int depth = 1; depth < part.dimensions(); depth++) {
            itemClass = itemClass.arrayType();
        }
        Object array = Array.newInstance(itemClass, part.length());
        ArrayShape inner = part.inner();
        for (int i = 0; i < part.length(); i++) {
            int position = first + i * part.itemSize();
            Array.set(array, i, inner == null ? elements.get(position) : nest(inner, position, elementClass));
        }
        return array;
    }
}
