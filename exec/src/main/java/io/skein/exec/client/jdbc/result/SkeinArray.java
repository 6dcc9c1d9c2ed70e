package io.skein.exec.client.jdbc.result;

import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Bytes;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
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
        return getArray(1, size());
    }

    @Override
    public Object getArray(long index, int count) throws SQLException {
        SqlType element = type.elementType();
        // pgjdbc gives a smallint as an Integer alone, but as a Short in an array.
        Class<?> javaClass = element.kind() == TypeKind.SMALLINT
                ? Short.class
                : element.jdbcType().javaClass();
        return toJavaArray(javaClass, slice(index, count));
    }

    /** All elements, each read as an object of this class. */
    Object toJavaArray(Class<?> javaClass) throws SQLException {
        if (javaClass.isPrimitive()) {
            throw SqlExceptions.of(
                    SqlState.INVALID_PARAMETER_VALUE,
                    "cannot read %s as %s[]: an element may be NULL, so ask for an array of objects",
                    type,
                    javaClass);
        }
        return toJavaArray(javaClass, slice(1, size()));
    }

    private Object toJavaArray(Class<?> javaClass, List<@Nullable Object> datums) throws SQLException {
        int count = datums.size();
        Object[] values = (Object[]) java.lang.reflect.Array.newInstance(javaClass, count);
        for (int i = 0; i < count; i++) {
            Object datum = datums.get(i);
            if (datum != null) {
                values[i] = SqlValue.of(type.elementType(), datum, zone).to(javaClass);
            }
        }
        return values;
    }

    @Override
    public ResultSet getResultSet() throws SQLException {
        return getResultSet(1, size());
    }

    @Override
    public ResultSet getResultSet(long index, int count) throws SQLException {
        HeapRows rows = new HeapRows(
                new ResultColumns(List.of("INDEX", "VALUE"), List.of(BuiltinTypes.INTEGER, type.elementType())));
        long subscript = index;
        for (Object datum : slice(index, count)) {
            rows.add(Arrays.asList(subscript++, datum));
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

    private int size() {
        return ArrayValue.size(packed.array(), 0);
    }

    private List<@Nullable Object> slice(long index, int count) throws SQLException {
        if (ArrayValue.shape(packed.array(), 0).dimensions() > 1) {
            throw SqlExceptions.of(
                    SqlState.FEATURE_NOT_SUPPORTED, "reading an array of more than one dimension is not supported");
        }
        if (index < 1 || count < 0 || index - 1 > size() - count) {
            throw SqlExceptions.of(
                    SqlState.DATA_EXCEPTION, "an array of %d elements has not %d from index %d", size(), count, index);
        }
        return ArrayValue.elements(type.elementType(), packed).subList((int) index - 1, (int) index - 1 + count);
    }
}
