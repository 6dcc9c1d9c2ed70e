package io.skein.exec.source.parquet;

import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.Calendar;
import io.skein.core.type.value.Interval;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.Vector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.UUID;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.DateType;
import org.apache.parquet.format.DecimalType;
import org.apache.parquet.format.IntType;
import org.apache.parquet.format.JsonType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.MicroSeconds;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.StringType;
import org.apache.parquet.format.TimeType;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.TimestampType;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.UUIDType;

/** How the values of a SQL type are written. A value that the format cannot hold exactly is an error, and is never rounded. */
record StoredType(SchemaElement element, ValueWriter writer) {
    private static final int INT32_DIGITS = 9;
    private static final int INT64_DIGITS = 18;
    private static final int USUAL_DIGITS = 38;

    interface ValueWriter {
        void write(Vector source, int row, ChunkEncoder out);
    }

    /** @param scale for a {@code numeric} that states none */
    static StoredType of(SqlType type, int scale) {
        TimeUnit micros = TimeUnit.MICROS(new MicroSeconds());
        return switch (type.kind()) {
            case BOOLEAN -> longs(element(Type.BOOLEAN));
            case SMALLINT ->
                longs(element(
                        Type.INT32, ConvertedType.INT_16, LogicalType.INTEGER(new IntType((byte) Short.SIZE, true))));
            case INTEGER -> longs(element(Type.INT32));
            case BIGINT -> longs(element(Type.INT64));
            case REAL ->
                new StoredType(
                        element(Type.FLOAT),
                        (source, row, out) ->
                                out.add(Float.floatToIntBits((float) ((DoubleVector) source).values()[row])));
            case DOUBLE ->
                new StoredType(
                        element(Type.DOUBLE),
                        (source, row, out) -> out.add(Double.doubleToLongBits(((DoubleVector) source).values()[row])));
            case NUMERIC ->
                type.hasPrecision()
                        ? decimal(
                                Math.max(type.precision() - Math.min(0, type.scale()), type.scale()),
                                Math.max(0, type.scale()))
                        : decimal(Math.max(USUAL_DIGITS, scale + 1), scale);
            case DATE ->
                new StoredType(
                        element(Type.INT32, ConvertedType.DATE, LogicalType.DATE(new DateType())),
                        (source, row, out) -> out.add(date(longAt(source, row))));
            case TIME ->
                longs(element(Type.INT64, ConvertedType.TIME_MICROS, LogicalType.TIME(new TimeType(false, micros))));
            case TIMESTAMP, TIMESTAMPTZ ->
                new StoredType(
                        element(
                                Type.INT64,
                                ConvertedType.TIMESTAMP_MICROS,
                                LogicalType.TIMESTAMP(new TimestampType(type.kind() == TypeKind.TIMESTAMPTZ, micros))),
                        (source, row, out) -> out.add(timestamp(longAt(source, row))));
            case INTERVAL ->
                new StoredType(
                        element(Type.FIXED_LEN_BYTE_ARRAY).setType_length(12).setConverted_type(ConvertedType.INTERVAL),
                        StoredType::interval);
            case UUID ->
                bytes(element(Type.FIXED_LEN_BYTE_ARRAY)
                        .setType_length(16)
                        .setLogicalType(LogicalType.UUID(new UUIDType())));
            case BYTEA -> bytes(element(Type.BYTE_ARRAY));
            case JSON, JSONB -> bytes(element(Type.BYTE_ARRAY, ConvertedType.JSON, LogicalType.JSON(new JsonType())));
            case TEXT, VARCHAR, CHAR -> bytes(string());
            default ->
                new StoredType(string(), (source, row, out) -> {
                    TextBuffer text = new TextBuffer();
                    TextForm.of(type, Zone.UTC).print(source, row, text);
                    out.add(text.data(), 0, text.length());
                });
        };
    }

    private static StoredType decimal(int precision, int scale) {
        int bytes = BigInteger.TEN.pow(precision).bitLength() / Byte.SIZE + 1;
        SchemaElement element = element(
                        precision <= INT32_DIGITS
                                ? Type.INT32
                                : precision <= INT64_DIGITS ? Type.INT64 : Type.FIXED_LEN_BYTE_ARRAY,
                        ConvertedType.DECIMAL,
                        LogicalType.DECIMAL(new DecimalType(scale, precision)))
                .setPrecision(precision)
                .setScale(scale);
        if (precision <= INT64_DIGITS) {
            return new StoredType(
                    element,
                    (source, row, out) -> out.add(
                            ((DecimalVector) source).scale(row) == scale
                                    ? ((DecimalVector) source).unscaled()[row]
                                    : digits(source, row, precision, scale).longValue()));
        }
        return new StoredType(element.setType_length(bytes), (source, row, out) -> {
            byte[] digits = digits(source, row, precision, scale).toByteArray();
            byte[] padded = new byte[bytes];
            Arrays.fill(padded, (byte) (digits[0] >> 7));
            System.arraycopy(digits, 0, padded, bytes - digits.length, digits.length);
            out.add(padded, 0, bytes);
        });
    }

    private static BigInteger digits(Vector source, int row, int precision, int scale) {
        Numeric number = ((DecimalVector) source).numeric(row);
        BigDecimal scaled = number.value().setScale(scale, RoundingMode.DOWN);
        if (!number.isFinite() || scaled.compareTo(number.value()) != 0 || scaled.precision() > precision) {
            throw SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error(
                    "%s does not fit Parquet's DECIMAL(%d, %d); cast the column to a numeric(p, s) or to float8",
                    number, precision, scale);
        }
        return scaled.unscaledValue();
    }

    private static long date(long date) {
        return Calendar.isFiniteDate(date) ? date + Calendar.EPOCH_DAY : Long.signum(date) * (long) Integer.MAX_VALUE;
    }

    private static long timestamp(long time) {
        if (Calendar.isFinite(time) && time >= Long.MAX_VALUE - LeafType.EPOCH_MICROS) {
            throw SqlState.DATETIME_FIELD_OVERFLOW.error("timestamp is too late for Parquet");
        }
        return Calendar.isFinite(time) ? time + LeafType.EPOCH_MICROS : Long.signum(time) * Long.MAX_VALUE;
    }

    private static void interval(Vector source, int row, ChunkEncoder out) {
        Interval value = Interval.read((BytesVector) source, row);
        if (value.micros() % 1000 != 0
                || (value.micros() / 1000) >>> Integer.SIZE != 0
                || value.months() < 0
                || value.days() < 0) {
            throw SqlState.DATETIME_FIELD_OVERFLOW.error(
                    "Parquet's INTERVAL holds whole milliseconds and nothing negative; cast the column to text");
        }
        out.add(
                ByteBuffer.allocate(12)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putInt(value.months())
                        .putInt(value.days())
                        .putInt((int) (value.micros() / 1000))
                        .array(),
                0,
                12);
    }

    private static StoredType longs(SchemaElement element) {
        return new StoredType(element, (source, row, out) -> out.add(longAt(source, row)));
    }

    private static StoredType bytes(SchemaElement element) {
        return new StoredType(
                element,
                (source, row, out) -> out.add(
                        ((BytesVector) source).data(),
                        ((BytesVector) source).starts()[row],
                        ((BytesVector) source).lengths()[row]));
    }

    private static long longAt(Vector source, int row) {
        return ((LongVector) source).values()[row];
    }

    private static SchemaElement string() {
        return element(Type.BYTE_ARRAY, ConvertedType.UTF8, LogicalType.STRING(new StringType()));
    }

    private static SchemaElement element(Type type) {
        return new SchemaElement().setType(type);
    }

    private static SchemaElement element(Type type, ConvertedType converted, LogicalType logical) {
        return element(type).setConverted_type(converted).setLogicalType(logical);
    }
}
