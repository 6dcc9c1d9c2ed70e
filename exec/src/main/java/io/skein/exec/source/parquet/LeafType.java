package io.skein.exec.source.parquet;

import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.Calendar;
import io.skein.core.type.value.Interval;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.value.Utf8;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.Vector;
import io.skein.core.vector.Words;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.Type;
import org.jspecify.annotations.Nullable;

/**
 * The SQL type of a leaf, and how stored values become values of it.
 *
 * @param converter takes integers and booleans as longs, floats as doubles, and all else as bytes
 */
record LeafType(SqlType sqlType, Converter converter) {
    static final long EPOCH_MICROS = Calendar.EPOCH_SECOND * Calendar.MICROS_PER_SECOND;
    private static final int MOST_DIGITS = 1000;

    interface Converter {
        /** Returns the stored vector, which it may have changed, or else the spare one, which was just reset. */
        Vector convert(Vector stored, int count, Vector spare);
    }

    private interface RowConverter {
        void convert(BytesVector stored, int row, Vector target);
    }

    static LeafType of(SchemaElement element) {
        Damage.require(element.type != null, "a column has no type");
        LogicalType logical = element.isSetLogicalType() ? element.logicalType : new LogicalType();
        if (logical.isSetDECIMAL() || element.converted_type == ConvertedType.DECIMAL) {
            return logical.isSetDECIMAL()
                    ? decimal(logical.getDECIMAL().precision, logical.getDECIMAL().scale)
                    : decimal(element.precision, element.scale);
        }
        String converted = String.valueOf(element.converted_type);
        return switch (element.type) {
            case BOOLEAN -> asStored(BuiltinTypes.BOOLEAN);
            case FLOAT -> asStored(BuiltinTypes.REAL);
            case DOUBLE -> asStored(BuiltinTypes.DOUBLE);
            case INT32, INT64 -> ofInteger(element.type == Type.INT64, logical, converted);
            case INT96 -> ofBytes(BuiltinTypes.TIMESTAMP, LeafType::julianTimestamp);
            case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY ->
                ofBinary(element.type == Type.BYTE_ARRAY ? -1 : element.type_length, logical, converted);
        };
    }

    private static LeafType ofInteger(boolean wide, LogicalType logical, String converted) {
        if (logical.isSetDATE() || converted.equals("DATE")) {
            return ofLongs(
                    BuiltinTypes.DATE,
                    days -> Math.abs(days) >= Integer.MAX_VALUE
                            ? (days < 0 ? Calendar.DATE_NEGATIVE_INFINITY : days)
                            : Calendar.checkDate(days - Calendar.EPOCH_DAY));
        } else if (logical.isSetTIMESTAMP() || converted.startsWith("TIMESTAMP")) {
            LongUnaryOperator micros =
                    toMicros(logical.isSetTIMESTAMP() ? logical.getTIMESTAMP().unit : null, converted);
            return ofLongs(
                    logical.isSetTIMESTAMP() && logical.getTIMESTAMP().isAdjustedToUTC
                            ? BuiltinTypes.TIMESTAMPTZ
                            : BuiltinTypes.TIMESTAMP,
                    time -> time == Long.MAX_VALUE
                            ? time
                            : time <= -Long.MAX_VALUE
                                    ? Long.MIN_VALUE
                                    : Calendar.plusMicros(-EPOCH_MICROS, micros.applyAsLong(time)));
        } else if (logical.isSetTIME() || converted.startsWith("TIME")) {
            return ofLongs(
                    BuiltinTypes.TIME,
                    toMicros(logical.isSetTIME() ? logical.getTIME().unit : null, converted)
                            .andThen(time -> Objects.checkIndex(time, Calendar.MICROS_PER_DAY + 1)));
        }
        boolean unsigned = logical.isSetINTEGER() ? !logical.getINTEGER().isSigned : converted.startsWith("UINT");
        int bits = logical.isSetINTEGER()
                ? logical.getINTEGER().bitWidth
                : converted.contains("INT_") ? Integer.parseInt(converted.replaceAll("\\D", "")) : Integer.SIZE;
        if (wide) {
            return !unsigned
                    ? asStored(BuiltinTypes.BIGINT)
                    : new LeafType(BuiltinTypes.NUMERIC.withModifiers(List.of(20, 0)), (stored, count, spare) -> {
                        for (int row = 0; row < count; row++) {
                            ((DecimalVector) spare).setTwoWords(row, 0, ((LongVector) stored).values()[row], 0);
                        }
                        return spare;
                    });
        } else if (bits + (unsigned ? 1 : 0) <= Short.SIZE) {
            return ofLongs(BuiltinTypes.SMALLINT, value -> (short) value);
        }
        return (unsigned && bits == Integer.SIZE)
                ? ofLongs(BuiltinTypes.BIGINT, value -> value & 0xFFFF_FFFFL)
                : asStored(BuiltinTypes.INTEGER);
    }

    private static LongUnaryOperator toMicros(@Nullable TimeUnit unit, String converted) {
        if (unit == null ? converted.endsWith("MILLIS") : unit.isSetMILLIS()) {
            return millis -> Math.multiplyExact(millis, 1000);
        }
        return (unit != null && unit.isSetNANOS()) ? nanos -> Math.floorDiv(nanos, 1000) : micros -> micros;
    }

    private static LeafType ofBinary(int length, LogicalType logical, String converted) {
        if (logical.isSetSTRING() || logical.isSetENUM() || converted.equals("UTF8") || converted.equals("ENUM")) {
            return new LeafType(BuiltinTypes.TEXT, (stored, count, spare) -> validated((BytesVector) stored, count));
        } else if (logical.isSetJSON() || converted.equals("JSON")) {
            return ofBytes(BuiltinTypes.JSONB, (stored, row, target) -> {
                Utf8.validate(stored.data(), stored.starts()[row], stored.lengths()[row]);
                TextForm.of(BuiltinTypes.JSONB, Zone.UTC)
                        .parse(stored.data(), stored.starts()[row], stored.lengths()[row], target, row);
            });
        } else if (logical.isSetUUID() && length == 16) {
            return asStored(BuiltinTypes.UUID);
        } else if (logical.isSetFLOAT16() && length == 2) {
            return ofBytes(
                    BuiltinTypes.REAL,
                    (stored, row, target) -> ((DoubleVector) target).values()[row] =
                            halfFloat((short) stored.word(stored.starts()[row])));
        } else if (converted.equals("INTERVAL") && length == 12) {
            return ofBytes(BuiltinTypes.INTERVAL, (stored, row, target) -> {
                int start = stored.starts()[row];
                Interval.of(
                                Words.getInt(stored.data(), start),
                                Words.getInt(stored.data(), start + Integer.BYTES),
                                1000 * Integer.toUnsignedLong(Words.getInt(stored.data(), start + Long.BYTES)))
                        .write((BytesVector) target, row);
            });
        }
        return asStored(BuiltinTypes.BYTEA);
    }

    private static Vector validated(BytesVector texts, int count) {
        for (int row = 0; row < count; row++) {
            Utf8.validate(texts.data(), texts.starts()[row], texts.lengths()[row]);
        }
        return texts;
    }

    private static LeafType decimal(int precision, int scale) {
        Damage.require(
                precision > 0 && precision <= MOST_DIGITS && scale >= 0 && scale <= precision,
                "a decimal has an impossible precision or scale");
        return new LeafType(BuiltinTypes.NUMERIC.withModifiers(List.of(precision, scale)), (stored, count, spare) -> {
            DecimalVector decimals = (DecimalVector) spare;
            if (stored instanceof LongVector longs && scale <= DecimalVector.MAX_SCALE) {
                System.arraycopy(longs.values(), 0, decimals.unscaled(), 0, count);
                decimals.setUniformScale(scale);
                return decimals;
            } else if (!(stored instanceof BytesVector bytes)) {
                throw Damage.of("a decimal is stored as a type that cannot hold it");
            } else {
                for (int row = 0; row < count; row++) {
                    setDecimal(bytes, row, scale, decimals);
                }
                return decimals;
            }
        });
    }

    private static void setDecimal(BytesVector stored, int row, int scale, DecimalVector target) {
        int start = stored.starts()[row];
        int length = stored.lengths()[row];
        if (length > 0 && length <= Long.BYTES && scale <= DecimalVector.MAX_SCALE) {
            target.setScaled(row, Words.getBigEndian(stored.data(), start) >> (Long.SIZE - Byte.SIZE * length), scale);
        } else {
            target.setNumeric(row, Numeric.of(new BigDecimal(new BigInteger(stored.data(), start, length), scale)));
        }
    }

    /** Spark lets the day overflow for distant years, and the same arithmetic undoes that. */
    private static void julianTimestamp(BytesVector stored, int row, Vector target) {
        long day = Words.getInt(stored.data(), stored.starts()[row] + Long.BYTES) - Calendar.EPOCH_JULIAN_DAY;
        ((LongVector) target).values()[row] =
                Calendar.plusMicros(0, day * Calendar.MICROS_PER_DAY + stored.word(stored.starts()[row]) / 1000);
    }

    private static double halfFloat(short bits) {
        int exponent = (bits >> 10) & 0x1F;
        int fraction = bits & 0x3FF;
        double size = exponent == 0x1F
                ? (fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN)
                : Math.scalb((double) (exponent == 0 ? 2 * fraction : 0x400 + fraction), exponent - 25);
        return bits < 0 ? -size : size;
    }

    private static LeafType asStored(SqlType type) {
        return new LeafType(type, (stored, count, spare) -> stored);
    }

    private static LeafType ofLongs(SqlType type, LongUnaryOperator conversion) {
        return new LeafType(type, (stored, count, spare) -> {
            long[] values = ((LongVector) stored).values();
            for (int row = 0; row < count; row++) {
                values[row] = conversion.applyAsLong(values[row]);
            }
            return stored;
        });
    }

    private static LeafType ofBytes(SqlType type, RowConverter conversion) {
        return new LeafType(type, (stored, count, spare) -> {
            for (int row = 0; row < count; row++) {
                conversion.convert((BytesVector) stored, row, spare);
            }
            return spare;
        });
    }
}
