package io.skein.exec.client.jdbc.result;

import io.skein.core.error.SqlState;
import io.skein.core.type.TypeKind;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import io.skein.exec.client.jdbc.base.BaseResultSet;
import io.skein.exec.client.jdbc.base.BaseStatement;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.Date;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import java.util.Arrays;
import java.util.Calendar;
import org.jspecify.annotations.Nullable;

/** A result that reads one batch at a time. Getters that match the column's type read it directly. */
public final class SkeinResultSet extends BaseResultSet {
    private static final Vector[] NO_ROW = {};

    /** Below this many rows, remembering strings costs more than it saves. */
    private static final int FEW_ROWS = 8;

    private final @Nullable BaseStatement owner;
    private final ResultColumns columns;
    private final TypeKind[] kinds;
    private final Zone zone;
    private final RowSource source;
    private final long maxRows;

    private ColumnStrings @Nullable [] strings;
    private @Nullable Batch first;

    /** Empty unless on a row, so that one bounds check in each getter also checks the cursor. */
    private Vector[] vectors = NO_ROW;

    private int row;
    private int size;
    private long rowsBefore;
    private boolean ended;
    private boolean closed;
    private boolean wasNull;

    /**
     * Fetches the first rows, so that a query that fails at once fails in {@code execute}.
     *
     * @param zone the session's, in which a {@code timestamptz} prints
     * @param maxRows or 0 for all
     */
    public SkeinResultSet(
            @Nullable BaseStatement owner, ResultColumns columns, Zone zone, RowSource source, long maxRows)
            throws SQLException {
        this.owner = owner;
        this.columns = columns;
        this.kinds = columns.kinds();
        this.zone = zone;
        this.source = source;
        this.maxRows = maxRows == 0 ? Long.MAX_VALUE : maxRows;
        this.first = source.next();
    }

    @Override
    public boolean next() throws SQLException {
        if (row + 1 < size && !source.isAbandoned()) {
            row++;
            return true;
        }
        return nextBatch();
    }

    private boolean nextBatch() throws SQLException {
        requireOpen();
        rowsBefore += size;
        leaveRow();
        if (ended) {
            return false;
        }
        Batch batch = first != null ? first : rowsBefore < maxRows ? source.next() : Batch.END;
        first = null;
        if (batch.isEnd()) {
            ended = true;
            source.close();
            return false;
        }
        vectors = batch.columns();
        size = (int) Math.min(batch.size(), maxRows - rowsBefore);
        if (strings != null || size > FEW_ROWS) {
            startStrings();
        }
        return true;
    }

    @Override
    public int getType() {
        return source instanceof HeapRows ? TYPE_SCROLL_INSENSITIVE : TYPE_FORWARD_ONLY;
    }

    @Override
    protected long rowCount() throws SQLException {
        return Math.min(scrollable().count(), maxRows);
    }

    @Override
    protected boolean moveTo(long number) throws SQLException {
        HeapRows all = scrollable();
        if (number <= rowsBefore || number > rowsBefore + size) {
            leaveRow();
            ended = number > 0 && number > rowCount();
            rowsBefore = ended ? rowCount() : all.seek(Math.max(0, number - 1));
            first = ended ? null : all.next();
            if (number < 1 || !nextBatch()) {
                return false;
            }
        }
        row = (int) (number - 1 - rowsBefore);
        return true;
    }

    private HeapRows scrollable() throws SQLException {
        requireOpen();
        if (source instanceof HeapRows all) {
            return all;
        }
        throw SqlExceptions.of(
                SqlState.INVALID_CURSOR_STATE,
                "the result is forward-only: create its statement with TYPE_SCROLL_INSENSITIVE");
    }

    /** A forward-only result has to fetch ahead to know, and that overwrites the batch, so it keeps a copy of the row. */
    @Override
    public boolean isLast() throws SQLException {
        requireOpen();
        if (size == 0 || row + 1 < size) {
            return false;
        }
        if (source instanceof HeapRows || rowsBefore + size >= maxRows) {
            return rowsBefore + size >= (source instanceof HeapRows ? rowCount() : maxRows);
        }
        if (first == null) {
            Batch copy = Batch.of(columns.types());
            copy.append(new Batch(vectors).withSize(size), row, 1);
            vectors = copy.columns();
            rowsBefore += row;
            row = 0;
            size = 1;
            startStrings();
            first = source.next();
        }
        return first.isEnd();
    }

    private void startStrings() {
        if (strings == null) {
            strings = new ColumnStrings[kinds.length];
            Arrays.setAll(strings, column -> new ColumnStrings());
        }
        for (int column = 0; column < kinds.length; column++) {
            if (vectors[column] instanceof BytesVector values) {
                strings[column].startBatch(values, size);
            }
        }
    }

    private void leaveRow() {
        vectors = NO_ROW;
        row = 0;
        size = 0;
    }

    @Override
    public boolean wasNull() {
        return wasNull;
    }

    @Override
    public @Nullable String getString(int column) throws SQLException {
        Vector vector = read(column);
        if (wasNull) {
            return null;
        }
        if (vector instanceof BytesVector values && kinds[column - 1].isText()) {
            return strings == null ? values.string(row) : strings[column - 1].get(values, row);
        }
        return value(column, vector).toText();
    }

    @Override
    public long getLong(int column) throws SQLException {
        Vector vector = read(column);
        if (wasNull) {
            return 0;
        }
        if (vector instanceof LongVector longs && kinds[column - 1].isInteger()) {
            return longs.values()[row];
        }
        return value(column, vector).toLong();
    }

    @Override
    public int getInt(int column) throws SQLException {
        return (int) SqlValue.fitted(getLong(column), Integer.SIZE);
    }

    @Override
    public short getShort(int column) throws SQLException {
        return (short) SqlValue.fitted(getLong(column), Short.SIZE);
    }

    @Override
    public byte getByte(int column) throws SQLException {
        return (byte) SqlValue.fitted(getLong(column), Byte.SIZE);
    }

    @Override
    public boolean getBoolean(int column) throws SQLException {
        Vector vector = read(column);
        if (wasNull) {
            return false;
        }
        if (kinds[column - 1] == TypeKind.BOOLEAN) {
            return ((LongVector) vector).values()[row] != 0;
        }
        return value(column, vector).toBoolean();
    }

    @Override
    public double getDouble(int column) throws SQLException {
        Vector vector = read(column);
        if (wasNull) {
            return 0;
        }
        if (kinds[column - 1] == TypeKind.DOUBLE) {
            return ((DoubleVector) vector).values()[row];
        }
        return value(column, vector).toDouble();
    }

    @Override
    public float getFloat(int column) throws SQLException {
        Vector vector = read(column);
        if (wasNull) {
            return 0;
        }
        return vector instanceof DoubleVector doubles
                ? (float) doubles.values()[row]
                : value(column, vector).toFloat();
    }

    @Override
    public @Nullable BigDecimal getBigDecimal(int column) throws SQLException {
        Vector vector = read(column);
        if (wasNull) {
            return null;
        }
        if (vector instanceof DecimalVector decimals && decimals.scale(row) != DecimalVector.WIDE) {
            return BigDecimal.valueOf(decimals.unscaled()[row], decimals.scale(row));
        }
        return value(column, vector).toBigDecimal();
    }

    @Override
    public @Nullable Date getDate(int column, @Nullable Calendar calendar) throws SQLException {
        Vector vector = read(column);
        return wasNull ? null : value(column, vector).toDate(calendar);
    }

    @Override
    public @Nullable Time getTime(int column, @Nullable Calendar calendar) throws SQLException {
        Vector vector = read(column);
        return wasNull ? null : value(column, vector).toTime(calendar);
    }

    @Override
    public @Nullable Timestamp getTimestamp(int column, @Nullable Calendar calendar) throws SQLException {
        Vector vector = read(column);
        return wasNull ? null : value(column, vector).toTimestamp(calendar);
    }

    @Override
    public @Nullable Object getObject(int column) throws SQLException {
        Vector vector = read(column);
        if (wasNull) {
            return null;
        }
        if (kinds[column - 1].isText()) {
            return getString(column);
        }
        SqlValue value = value(column, vector);
        Object object = value.toObject();
        return object instanceof String text
                        && owner != null
                        && owner.givesPgObjects()
                        && value.type().jdbcType().code() != Types.VARCHAR
                ? PgObjects.of(value.type().catalogName(), text)
                : object;
    }

    @Override
    public @Nullable Blob getBlob(int column) throws SQLException {
        byte[] contents = contentsOf(column);
        return contents == null ? null : new HeapBlob(contents);
    }

    @Override
    public @Nullable Clob getClob(int column) throws SQLException {
        byte[] contents = contentsOf(column);
        return contents == null ? null : new HeapClob(new String(contents, StandardCharsets.UTF_8));
    }

    private byte @Nullable [] contentsOf(int column) throws SQLException {
        Vector vector = read(column);
        if (wasNull) {
            return null;
        }
        SqlValue value = value(column, vector);
        return owner != null && LargeObjectCalls.isReference(value.type())
                ? LargeObjectCalls.read(owner.getConnection(), value.toLong())
                : value.to(byte[].class);
    }

    @Override
    public <T> @Nullable T getObject(int column, Class<T> type) throws SQLException {
        if (type == Blob.class || type == Clob.class) {
            return type.cast(type == Blob.class ? getBlob(column) : getClob(column));
        }
        Vector vector = read(column);
        return wasNull ? null : value(column, vector).to(type);
    }

    /** The column's vector; notes whether the value is NULL. */
    private Vector read(int column) throws SQLException {
        Vector[] current = vectors;
        if (column < 1 || column > current.length) {
            throw misuse(column);
        }
        Vector vector = current[column - 1];
        wasNull = vector.isNull(row);
        return vector;
    }

    private SqlValue value(int column, Vector vector) {
        return new SqlValue(columns.types().get(column - 1), vector, row, zone);
    }

    private SQLException misuse(int column) throws SQLException {
        requireOpen();
        return size == 0
                ? SqlExceptions.of(SqlState.INVALID_CURSOR_STATE, "the result set is not on a row: call next() first")
                : SqlExceptions.outOfRange("column", column, kinds.length);
    }

    @Override
    public int findColumn(String label) throws SQLException {
        requireOpen();
        return columns.find(label);
    }

    @Override
    public ResultSetMetaData getMetaData() throws SQLException {
        requireOpen();
        return columns;
    }

    @Override
    public @Nullable Statement getStatement() throws SQLException {
        requireOpen();
        return owner;
    }

    @Override
    public int getRow() throws SQLException {
        requireOpen();
        return size == 0 ? 0 : (int) (rowsBefore + row + 1);
    }

    @Override
    public boolean isBeforeFirst() throws SQLException {
        requireOpen();
        return size == 0 && first != null && first.hasRows();
    }

    @Override
    public boolean isAfterLast() throws SQLException {
        requireOpen();
        return ended && rowsBefore > 0;
    }

    @Override
    public boolean isClosed() {
        return closed || source.isAbandoned();
    }

    @Override
    public void close() throws SQLException {
        if (!closed) {
            release();
            if (owner != null) {
                owner.resultClosed();
            }
        }
    }

    /** Closes this for its statement, which stays open whatever {@code closeOnCompletion} says. */
    public void release() {
        closed = true;
        leaveRow();
        source.close();
    }

    private void requireOpen() throws SQLException {
        if (isClosed()) {
            throw SqlExceptions.closed("result set");
        }
    }
}
