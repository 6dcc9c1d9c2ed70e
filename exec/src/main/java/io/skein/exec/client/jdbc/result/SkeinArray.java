package io.skein.exec.client.jdbc.result;

import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayShape;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.array.FlatArray;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Bytes;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value of an array type, read from a result or made to be bound.
 *
 * @param zone the session's
 */
public record SkeinArray(SqlType type, Bytes packed, Zone zone) implements Array {
    @Override
    public String getBaseTypeName() {
        return type.elementType().catalogName();
    }

    @Override
    public int getBaseType() {
        return type.elementType().jdbcType().code();
    }

    @Override
    public Object getArray() throws SQLException {
        return getArray(1, length());
    }

    @Override
    public Object getArray(long index, int count) throws SQLException {
        SqlType element = type.elementType();
        // pgjdbc gives a smallint as an Integer alone, but as a Short in an array.
        Class<?> javaClass = element.kind() == TypeKind.SMALLINT
                ? Short.class
                : element.jdbcType().javaClass();
        return readAs(javaClass, slice(index, count)).toJava(javaClass);
    }

    /** The whole array, as a Java array whose items are of this class. */
    Object toJavaArray(Class<?> itemClass) throws SQLException {
        Class<?> wanted = itemClass.arrayType();
        Class<?> elementClass = FlatArray.elementClass(wanted, type.elementType());
        if (elementClass.isPrimitive()) {
            throw SqlExceptions.of(
                    SqlState.INVALID_PARAMETER_VALUE,
                    "cannot read %s as %s: an element may be NULL, so ask for an array of objects",
                    type,
                    wanted.getSimpleName());
        }
        FlatArray values = readAs(elementClass, slice(1, length()));
        Object array = values.toJava(elementClass, wanted);
        if (array == null) {
            throw SqlExceptions.of(
                    SqlState.INVALID_PARAMETER_VALUE,
                    "cannot read an array with the bounds %s as %s",
                    values.shape(),
                    wanted.getSimpleName());
        }
        return array;
    }

    private FlatArray readAs(Class<?> elementClass, FlatArray datums) throws SQLException {
        List<@Nullable Object> values = new ArrayList<>(datums.elements().size());
        for (Object datum : datums.elements()) {
            values.add(
                    datum == null
                            ? null
                            : SqlValue.of(type.elementType(), datum, zone).to(elementClass));
        }
        return new FlatArray(datums.shape(), values);
    }

    @Override
    public ResultSet getResultSet() throws SQLException {
        return getResultSet(1, length());
    }

    @Override
    public ResultSet getResultSet(long index, int count) throws SQLException {
        FlatArray items = slice(index, count);
        ArrayShape inner = items.shape().inner();
        SqlType itemType = inner == null ? type.elementType() : type;
        HeapRows rows =
                new HeapRows(new ResultColumns(List.of("INDEX", "VALUE"), List.of(BuiltinTypes.INTEGER, itemType)));
        for (int i = 0; i < count; i++) {
            Object item = inner == null
                    ? items.elements().get(i)
                    : new FlatArray(inner.fromOne(), items.items(i, 1).elements()).pack(type.elementType());
            rows.add(Arrays.asList(index + i, item));
        }
        return rows.open(null, zone);
    }

    // There are no user-defined types for a map to apply to.

    @Override
    public Object getArray(Map<String, Class<?>> map) throws SQLException {
        return getArray();
    }

    @Override
    public Object getArray(long index, int count, Map<String, Class<?>> map) throws SQLException {
        return getArray(index, count);
    }

    @Override
    public ResultSet getResultSet(Map<String, Class<?>> map) throws SQLException {
        return getResultSet();
    }

    @Override
    public ResultSet getResultSet(long index, int count, Map<String, Class<?>> map) throws SQLException {
        return getResultSet(index, count);
    }

    @Override
    public void free() {
        // It holds nothing but heap.
    }

    @Override
    public String toString() {
        return SqlValue.of(type, packed, zone).toText();
    }

    private int length() {
        return ArrayValue.shape(packed.array(), 0).length();
    }

    /** Items of the first dimension. As with pgjdbc, the index counts from 1, whatever the array's lower bound is. */
    private FlatArray slice(long index, int count) throws SQLException {
        if (index < 1 || count < 0 || index - 1 > length() - count) {
            throw SqlExceptions.of(
                    SqlState.DATA_EXCEPTION, "an array of %d items has not %d from index %d", length(), count, index);
        }
        return FlatArray.unpack(type.elementType(), packed).items((int) index - 1, count);
    }
}
