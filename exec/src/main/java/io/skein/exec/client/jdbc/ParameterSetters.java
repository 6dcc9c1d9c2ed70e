package io.skein.exec.client.jdbc;

import io.skein.core.error.SqlError;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.Bytes;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import io.skein.exec.client.jdbc.result.LargeObjectCalls;
import java.io.InputStream;
import java.io.Reader;
import java.math.BigDecimal;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.Date;
import java.sql.NClob;
import java.sql.PreparedStatement;
import java.sql.Ref;
import java.sql.RowId;
import java.sql.SQLException;
import java.sql.SQLType;
import java.sql.SQLXML;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import java.util.Calendar;
import org.jspecify.annotations.Nullable;

/** JDBC's many setters, each reduced to a SQL type and a datum. */
public abstract class ParameterSetters extends SkeinStatement implements PreparedStatement {
    private final SqlType stringType;

    ParameterSetters(SkeinConnection connection) {
        super(connection);
        this.stringType = connection.options().untypedStrings() ? BuiltinTypes.UNKNOWN : BuiltinTypes.VARCHAR;
    }

    abstract void bind(int index, SqlType type, @Nullable Object datum) throws SQLException;

    abstract void bindLong(int index, SqlType type, long value) throws SQLException;

    abstract void bindDouble(int index, SqlType type, double value) throws SQLException;

    @Override
    public final int executeUpdate() throws SQLException {
        return narrow(executeLargeUpdate());
    }

    @Override
    public final void setNull(int index, int jdbcType) throws SQLException {
        bind(index, new Parameter(Parameter.typeOf(jdbcType), null));
    }

    @Override
    public final void setNull(int index, int jdbcType, @Nullable String typeName) throws SQLException {
        setNull(index, jdbcType);
    }

    @Override
    public final void setBoolean(int index, boolean value) throws SQLException {
        bindLong(index, BuiltinTypes.BOOLEAN, value ? 1 : 0);
    }

    @Override
    public final void setByte(int index, byte value) throws SQLException {
        setShort(index, value);
    }

    @Override
    public final void setShort(int index, short value) throws SQLException {
        bindLong(index, BuiltinTypes.SMALLINT, value);
    }

    @Override
    public final void setInt(int index, int value) throws SQLException {
        bindLong(index, BuiltinTypes.INTEGER, value);
    }

    @Override
    public final void setLong(int index, long value) throws SQLException {
        bindLong(index, BuiltinTypes.BIGINT, value);
    }

    @Override
    public final void setFloat(int index, float value) throws SQLException {
        bindDouble(index, BuiltinTypes.REAL, value);
    }

    @Override
    public final void setDouble(int index, double value) throws SQLException {
        bindDouble(index, BuiltinTypes.DOUBLE, value);
    }

    @Override
    public final void setString(int index, @Nullable String value) throws SQLException {
        try {
            bind(index, stringType, value == null ? null : Parameter.text(value));
        } catch (SqlError e) {
            throw SqlExceptions.from(e);
        }
    }

    @Override
    public final void setNString(int index, @Nullable String value) throws SQLException {
        setString(index, value);
    }

    @Override
    public final void setBigDecimal(int index, @Nullable BigDecimal value) throws SQLException {
        set(index, value, Types.NUMERIC, null);
    }

    @Override
    public final void setBytes(int index, byte @Nullable [] value) throws SQLException {
        set(index, value, Types.BINARY, null);
    }

    @Override
    public final void setDate(int index, @Nullable Date value) throws SQLException {
        setDate(index, value, null);
    }

    @Override
    public final void setDate(int index, @Nullable Date value, @Nullable Calendar calendar) throws SQLException {
        set(index, value, Types.DATE, calendar);
    }

    @Override
    public final void setTime(int index, @Nullable Time value) throws SQLException {
        setTime(index, value, null);
    }

    @Override
    public final void setTime(int index, @Nullable Time value, @Nullable Calendar calendar) throws SQLException {
        set(index, value, Types.TIME, calendar);
    }

    @Override
    public final void setTimestamp(int index, @Nullable Timestamp value) throws SQLException {
        setTimestamp(index, value, null);
    }

    @Override
    public final void setTimestamp(int index, @Nullable Timestamp value, @Nullable Calendar calendar)
            throws SQLException {
        set(index, value, Types.TIMESTAMP, calendar);
    }

    @Override
    public final void setArray(int index, @Nullable Array value) throws SQLException {
        setObject(index, value);
    }

    @Override
    public final void setObject(int index, @Nullable Object value) throws SQLException {
        if (value instanceof Blob || value instanceof Clob) {
            setObject(index, value, value instanceof Blob ? Types.BLOB : Types.CLOB);
        } else {
            set(index, StreamContents.resolve(value, false), Types.OTHER, null);
        }
    }

    @Override
    public final void setObject(int index, @Nullable Object value, int jdbcType) throws SQLException {
        setObject(index, value, jdbcType, TargetTypes.ANY_SCALE);
    }

    @Override
    public final void setObject(int index, @Nullable Object value, int jdbcType, int scale) throws SQLException {
        boolean wantsText =
                Parameter.typeOf(jdbcType).kind().isText() || jdbcType == Types.CLOB || jdbcType == Types.NCLOB;
        Object contents = StreamContents.resolve(value, wantsText);
        if (contents == null) {
            setNull(index, jdbcType);
            return;
        }
        if (jdbcType == Types.BLOB || jdbcType == Types.CLOB) {
            bindLarge(index, contents);
            return;
        }
        try {
            bind(index, TargetTypes.convert(contents, jdbcType, scale, timeZone()));
        } catch (SqlError e) {
            throw SqlExceptions.from(e);
        }
    }

    @Override
    public final void setObject(int index, @Nullable Object value, SQLType type) throws SQLException {
        setObject(index, value, type.getVendorTypeNumber());
    }

    @Override
    public final void setObject(int index, @Nullable Object value, SQLType type, int scale) throws SQLException {
        setObject(index, value, type.getVendorTypeNumber(), scale);
    }

    @Override
    public final void setBinaryStream(int index, @Nullable InputStream bytes) throws SQLException {
        bindBytes(index, bytes == null ? null : StreamContents.bytes(bytes));
    }

    @Override
    public final void setBinaryStream(int index, @Nullable InputStream bytes, int length) throws SQLException {
        setBinaryStream(index, bytes, (long) length);
    }

    @Override
    public final void setBinaryStream(int index, @Nullable InputStream bytes, long length) throws SQLException {
        SqlExceptions.requireNotNegative("the length", length);
        bindBytes(index, bytes == null ? null : StreamContents.bytes(bytes, length));
    }

    @Override
    public final void setCharacterStream(int index, @Nullable Reader text) throws SQLException {
        setCharacterStream(index, text, Long.MAX_VALUE);
    }

    @Override
    public final void setCharacterStream(int index, @Nullable Reader text, int length) throws SQLException {
        setCharacterStream(index, text, (long) length);
    }

    @Override
    public final void setCharacterStream(int index, @Nullable Reader text, long length) throws SQLException {
        SqlExceptions.requireNotNegative("the length", length);
        setString(index, text == null ? null : StreamContents.text(text, length));
    }

    /** Where the statement wants an {@code oid}, the contents become a large object. Anywhere else they are the value. */
    private void bindLarge(int index, Object contents) throws SQLException {
        SqlType wanted = wantedType(index);
        if (LargeObjectCalls.isReference(wanted)) {
            byte[] bytes = contents instanceof byte[] given
                    ? given
                    : contents.toString().getBytes(StandardCharsets.UTF_8);
            bindLong(index, wanted, LargeObjectCalls.create(connection, bytes));
        } else {
            set(index, contents, Types.OTHER, null);
        }
    }

    /** Unsets a parameter, and gives the type that its place in the statement suggests. */
    abstract SqlType wantedType(int index) throws SQLException;

    private void bindBytes(int index, byte @Nullable [] bytes) throws SQLException {
        bind(index, BuiltinTypes.BYTEA, bytes == null ? null : Bytes.wrap(bytes));
    }

    /** Binds a value as its class suggests, or else a NULL of that constant of {@link Types}. */
    private void set(int index, @Nullable Object value, int nullType, @Nullable Calendar calendar) throws SQLException {
        if (value == null) {
            setNull(index, nullType);
            return;
        }
        try {
            bind(index, Parameter.of(value, calendar, timeZone()));
        } catch (SqlError e) {
            throw SqlExceptions.from(e);
        }
    }

    private void bind(int index, Parameter parameter) throws SQLException {
        bind(index, parameter.type().kind() == TypeKind.VARCHAR ? stringType : parameter.type(), parameter.datum());
    }

    @Override
    public void setAsciiStream(int index, @Nullable InputStream value, int length) throws SQLException {
        setAsciiStream(index, value, (long) length);
    }

    @Deprecated
    @Override
    public void setUnicodeStream(int index, InputStream value, int length) throws SQLException {
        throw SqlExceptions.unsupported("PreparedStatement.setUnicodeStream");
    }

    @Override
    public void setRef(int index, Ref value) throws SQLException {
        throw SqlExceptions.unsupported("PreparedStatement.setRef");
    }

    @Override
    public void setURL(int index, URL value) throws SQLException {
        throw SqlExceptions.unsupported("PreparedStatement.setURL");
    }

    @Override
    public void setRowId(int index, RowId value) throws SQLException {
        throw SqlExceptions.unsupported("PreparedStatement.setRowId");
    }

    @Override
    public void setNCharacterStream(int index, @Nullable Reader value, long length) throws SQLException {
        setCharacterStream(index, value, length);
    }

    @Override
    public void setNClob(int index, @Nullable NClob value) throws SQLException {
        setClob(index, value);
    }

    @Override
    public void setNClob(int index, @Nullable Reader value, long length) throws SQLException {
        setCharacterStream(index, value, length);
    }

    @Override
    public void setSQLXML(int index, SQLXML value) throws SQLException {
        throw SqlExceptions.unsupported("PreparedStatement.setSQLXML");
    }

    @Override
    public void setAsciiStream(int index, @Nullable InputStream value, long length) throws SQLException {
        setCharacterStream(
                index, value == null ? null : StreamContents.decoded(value, StandardCharsets.US_ASCII), length);
    }

    @Override
    public void setAsciiStream(int index, @Nullable InputStream value) throws SQLException {
        setAsciiStream(index, value, Long.MAX_VALUE);
    }

    @Override
    public void setNCharacterStream(int index, @Nullable Reader value) throws SQLException {
        setCharacterStream(index, value);
    }

    @Override
    public void setNClob(int index, @Nullable Reader value) throws SQLException {
        setCharacterStream(index, value);
    }

    @Override
    public void setBlob(int index, @Nullable Blob value) throws SQLException {
        setObject(index, value, Types.BLOB);
    }

    @Override
    public void setBlob(int index, @Nullable InputStream value) throws SQLException {
        setObject(index, value, Types.BLOB);
    }

    @Override
    public void setBlob(int index, @Nullable InputStream value, long length) throws SQLException {
        SqlExceptions.requireNotNegative("the length", length);
        setObject(index, value == null ? null : StreamContents.bytes(value, length), Types.BLOB);
    }

    @Override
    public void setClob(int index, @Nullable Clob value) throws SQLException {
        setObject(index, value, Types.CLOB);
    }

    @Override
    public void setClob(int index, @Nullable Reader value) throws SQLException {
        setObject(index, value, Types.CLOB);
    }

    @Override
    public void setClob(int index, @Nullable Reader value, long length) throws SQLException {
        SqlExceptions.requireNotNegative("the length", length);
        setObject(index, value == null ? null : StreamContents.text(value, length), Types.CLOB);
    }
}
