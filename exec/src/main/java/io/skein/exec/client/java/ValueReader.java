package io.skein.exec.client.java;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.JavaForm;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayShape;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.array.FlatArray;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads vectors of one type as one Java class. It keeps no state, so threads may share it. */
public final class ValueReader {
    private final SqlType type;
    private final Class<?> target;
    private final Zone zone;
    private final String place;
    private final JavaForm.Reader<?> conversion;

    /**
     * Fails if the class does not suit the type. {@code Object} means the natural class, and {@code String} suits all.
     *
     * @param zone in which a {@code timestamptz} is printed
     * @param place for messages, such as {@code column "price"}
     */
    public ValueReader(SqlType type, Class<?> target, Zone zone, String place) {
        this.type = type;
        this.target = target;
        this.zone = zone;
        this.place = place;
        JavaForm.Reader<?> found = conversion(target == Object.class ? type.javaClass() : JavaClasses.boxed(target));
        if (found == null) {
            throw mismatch(type, target.getSimpleName(), place);
        }
        this.conversion = found;
    }

    public static SqlError mismatch(SqlType type, String wanted, String place) {
        return SqlState.DATATYPE_MISMATCH.error(
                "%s is of type %s and cannot be read as %s: expected %s",
                place, type, wanted, type.javaClass().getSimpleName());
    }

    public @Nullable Object read(Vector source, int row) {
        if (!source.isNull(row)) {
            try {
                return conversion.read(source, row);
            } catch (ArithmeticException doesNotFit) {
                throw unfit(source, row);
            }
        }
        if (target.isPrimitive()) {
            throw SqlState.NULL_VALUE_NOT_ALLOWED.error(
                    "%s is NULL, which %s cannot hold: expected %s",
                    place, target, JavaClasses.boxed(target).getSimpleName());
        }
        return null;
    }

    private JavaForm.@Nullable Reader<?> conversion(Class<?> java) {
        JavaForm<?> form = type.javaForm(java);
        if (form != null) {
            return form.reader();
        }
        if (java == String.class || java == CharSequence.class) {
            return text();
        }
        if (java.isArray() && type.kind() == TypeKind.ARRAY) {
            return array(java);
        }
        if (type.category() != TypeCategory.STRING && type.category() != TypeCategory.ENUM) {
            return null;
        }
        return java.isEnum() ? constants(java) : java == Character.class ? character() : null;
    }

    private JavaForm.Reader<?> constants(Class<?> java) {
        JavaForm.Reader<String> text = text();
        Map<String, Object> byName = new LinkedHashMap<>();
        for (Object constant : java.getEnumConstants()) {
            byName.put(((Enum<?>) constant).name(), constant);
        }
        return (source, row) -> {
            String name = text.read(source, row);
            Object constant = byName.get(type.kind() == TypeKind.CHAR ? name.stripTrailing() : name);
            if (constant == null) {
                throw SqlState.INVALID_TEXT_REPRESENTATION.error(
                        "%s is \"%s\": expected one of %s", place, name, byName.keySet());
            }
            return constant;
        };
    }

    private JavaForm.Reader<Character> character() {
        JavaForm.Reader<String> text = text();
        return (source, row) -> {
            String value = text.read(source, row);
            if (value.length() != 1) {
                throw unfit(source, row);
            }
            return value.charAt(0);
        };
    }

    private JavaForm.Reader<?> array(Class<?> java) {
        Class<?> elementClass = FlatArray.elementClass(java, type.elementType());
        ValueReader reader = new ValueReader(type.elementType(), elementClass, zone, "an element of " + place);
        return (source, row) -> {
            ArrayShape shape = ArrayValue.shape((BytesVector) source, row);
            Vector elements = Vector.of(type.elementType());
            int size = ArrayValue.unpack((BytesVector) source, row, elements);
            List<@Nullable Object> values = new ArrayList<>(size);
            for (int i = 0; i < size; i++) {
                values.add(reader.read(elements, i));
            }
            Object array = new FlatArray(shape, values).toJava(elementClass, target);
            if (array == null) {
                throw SqlState.DATATYPE_MISMATCH.error(
                        "%s has the bounds %s and cannot be read as %s", place, shape, target.getSimpleName());
            }
            return array;
        };
    }

    private JavaForm.Reader<String> text() {
        if (type.kind().isText()) {
            // An empty string's start may lie anywhere, even past the data.
            return (source, row) ->
                    ((BytesVector) source).lengths()[row] == 0 ? "" : ((BytesVector) source).string(row);
        }
        TextForm form = TextForm.of(type, zone);
        return (source, row) -> form.print(source, row);
    }

    private SqlError unfit(Vector source, int row) {
        Class<?> java = target == Object.class ? type.javaClass() : target;
        return SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error(
                "%s is %s, which %s cannot hold", place, text().read(source, row), java.getSimpleName());
    }
}
