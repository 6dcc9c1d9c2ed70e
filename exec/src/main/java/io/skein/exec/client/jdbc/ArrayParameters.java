package io.skein.exec.client.jdbc;

import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.array.FlatArray;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.zone.Zone;
import io.skein.exec.client.jdbc.result.SkeinArray;
import java.time.OffsetDateTime;
import java.time.temporal.Temporal;
import java.util.List;

/** Makes SQL arrays of Java arrays, of objects or of primitives, which may be nested. */
final class ArrayParameters {
    private ArrayParameters() {}

    /** An array of the given element type. As with pgjdbc, each element is read from its text, so none loses a fraction. */
    static SkeinArray of(SqlType type, Object elements, Zone zone) {
        FlatArray datums = FlatArray.ofJava(elements)
                .map(element -> convert(element, type, zone).datum());
        return new SkeinArray(ArrayType.of(type), datums.pack(type), zone);
    }

    /** An array whose elements give its type. If they do not, the statement does. */
    static Parameter ofJavaArray(Object elements, Zone zone) {
        if (elements instanceof char[]) {
            throw SqlState.INVALID_PARAMETER_VALUE.error(
                    "char[] may be a text or an array: expected a String or a String[]");
        }
        FlatArray given = FlatArray.ofJava(elements);
        List<Parameter> values = given.elements().stream()
                .map(element -> Parameter.of(element, null, zone))
                .toList();
        List<SqlType> types = values.stream()
                .filter(value -> value.datum() != null)
                .map(Parameter::type)
                .distinct()
                .toList();
        if (types.size() > 1) {
            throw SqlState.INVALID_PARAMETER_VALUE.error(
                    "the array has elements of the types %s: use createArrayOf to name one", types);
        }
        boolean untyped = types.isEmpty() || types.get(0).kind() == TypeKind.UNKNOWN;
        SqlType type = untyped ? BuiltinTypes.TEXT : types.get(0);
        SkeinArray array = new SkeinArray(
                ArrayType.of(type),
                new FlatArray(
                                given.shape(),
                                values.stream().map(Parameter::datum).toList())
                        .pack(type),
                zone);
        return untyped ? Parameter.untyped(array.toString()) : Parameter.of(array, null, zone);
    }

    private static Parameter convert(Object element, SqlType type, Zone zone) {
        // The text of these is not what SQL reads, or lacks the offset.
        boolean needsConversion =
                element instanceof byte[] || element instanceof Temporal || element instanceof java.util.Date;
        if (needsConversion && !type.kind().isText()) {
            Zone own = element instanceof OffsetDateTime moment ? Zone.of(moment.getOffset()) : zone;
            return Parameter.parsed(Parameter.of(element, null, zone).printedIn(own), type, zone);
        }
        return Parameter.parsed(Parameter.textOf(element), type, zone);
    }
}
