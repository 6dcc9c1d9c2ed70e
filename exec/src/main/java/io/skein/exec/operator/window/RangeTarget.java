package io.skein.exec.operator.window;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.ValueOrder;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.Calendar;
import io.skein.core.type.value.Interval;
import io.skein.core.type.value.Numerics;
import io.skein.core.type.value.Timestamps;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.Vector;
import java.util.function.LongUnaryOperator;

/** The value at a RANGE offset from a row's own: where a frame's edge lies. */
interface RangeTarget {
    /** Aims from a value that is not NULL. */
    void aim(Vector values, int row);

    /** Compares a value that is not NULL with the target. */
    int compare(Vector values, int row);

    /** For a column of this type. The offset is added, or subtracted if the sign is negative. */
    static RangeTarget of(SqlType type, Object offset, int sign, Zone zone) {
        LongUnaryOperator distance = type.withoutModifiers().clockDistance();
        if (distance != null) {
            return new OfIntegers(
                    distance.applyAsLong(Interval.read((Bytes) offset).micros()), sign);
        }
        return switch (type.kind()) {
            case SMALLINT, INTEGER, BIGINT -> new OfIntegers((Long) offset, sign);
            case REAL, DOUBLE -> new OfFloats((Double) offset, sign);
            case NUMERIC -> new OfNumerics((Numeric) offset, sign);
            case INTERVAL -> new OfIntervals(Interval.read((Bytes) offset), sign);
            case DATE, TIMESTAMP, TIMESTAMPTZ -> new OfMoments(type.kind(), Interval.read((Bytes) offset), sign, zone);
            default -> throw SqlError.unsupported("RANGE with an offset for a column of type " + type);
        };
    }

    private static void requireValid(boolean valid) {
        if (!valid) {
            throw SqlState.INVALID_PRECEDING_OR_FOLLOWING_SIZE.error(
                    "invalid preceding or following size in window function");
        }
    }

    /** A target that overflows lies beyond every value. */
    final class OfIntegers implements RangeTarget {
        private final long offset;
        private final int sign;
        private long target;
        private boolean beyond;

        OfIntegers(long offset, int sign) {
            this.offset = offset;
            this.sign = sign;
        }

        @Override
        public void aim(Vector values, int row) {
            requireValid(offset >= 0);
            long base = ((LongVector) values).values()[row];
            target = base + sign * offset;
            beyond = sign > 0 ? target < base : target > base;
        }

        @Override
        public int compare(Vector values, int row) {
            return beyond ? -sign : Long.compare(((LongVector) values).values()[row], target);
        }
    }

    /** Here and below, going an infinite way back from an infinity reaches every value but NaN. */
    final class OfFloats implements RangeTarget {
        private final double offset;
        private final int sign;
        private double target;
        private boolean everywhere;

        OfFloats(double offset, int sign) {
            this.offset = offset;
            this.sign = sign;
        }

        @Override
        public void aim(Vector values, int row) {
            requireValid(offset >= 0);
            double base = ((DoubleVector) values).values()[row];
            target = base + sign * offset;
            everywhere = Double.isNaN(target) && !Double.isNaN(base);
        }

        @Override
        public int compare(Vector values, int row) {
            double value = ((DoubleVector) values).values()[row];
            if (everywhere) {
                return Double.isNaN(value) ? 1 : 0;
            }
            return value == target ? 0 : Double.compare(value, target);
        }
    }

    final class OfNumerics implements RangeTarget {
        private final ValueOrder order = BuiltinTypes.NUMERIC.order();
        private final DecimalVector target = new DecimalVector();
        private final Numeric step;
        private final boolean valid;
        private boolean everywhere;

        OfNumerics(Numeric offset, int sign) {
            step = sign > 0 ? offset : Numerics.negate(offset);
            valid = !Numerics.isNaN(offset) && Numerics.signum(offset) >= 0;
        }

        @Override
        public void aim(Vector values, int row) {
            requireValid(valid);
            Numeric base = ((DecimalVector) values).numeric(row);
            Numeric sum = Numerics.add(base, step);
            everywhere = Numerics.isNaN(sum) && !Numerics.isNaN(base);
            target.fill(sum, 1);
        }

        @Override
        public int compare(Vector values, int row) {
            if (everywhere) {
                return Numerics.isNaN(((DecimalVector) values).numeric(row)) ? 1 : 0;
            }
            return order.compare(values, row, target, 0);
        }
    }

    final class OfIntervals implements RangeTarget {
        private final byte[] target = new byte[Interval.BYTES];
        private final Interval offset;
        private final int sign;
        private boolean everywhere;

        OfIntervals(Interval offset, int sign) {
            this.offset = offset;
            this.sign = sign;
        }

        @Override
        public void aim(Vector values, int row) {
            requireValid(offset.signum() >= 0);
            Interval base = Interval.read((BytesVector) values, row);
            everywhere = !offset.isFinite() && base.equals(Interval.infinity(-sign));
            if (!everywhere) {
                (sign > 0 ? base.plus(offset) : base.minus(offset)).write(target, 0);
            }
        }

        @Override
        public int compare(Vector values, int row) {
            BytesVector intervals = (BytesVector) values;
            return everywhere ? 0 : Interval.compare(intervals.data(), intervals.starts()[row], target, 0);
        }
    }

    /** Dates, as their midnights, and timestamps. */
    final class OfMoments implements RangeTarget {
        private final TypeKind kind;
        private final Interval step;
        private final int sign;
        private final Zone zone;
        private long target;
        private boolean everywhere;

        OfMoments(TypeKind kind, Interval offset, int sign, Zone zone) {
            this.kind = kind;
            this.step = sign > 0 ? offset : offset.negate();
            this.sign = sign;
            this.zone = kind == TypeKind.TIMESTAMPTZ ? zone : Zone.UTC;
        }

        @Override
        public void aim(Vector values, int row) {
            requireValid(step.signum() * sign >= 0);
            long base = moment(values, row);
            everywhere = !step.isFinite() && !Calendar.isFinite(base) && Long.signum(base) != sign;
            target = everywhere ? base : Timestamps.plus(base, step, zone);
        }

        @Override
        public int compare(Vector values, int row) {
            return everywhere ? 0 : Long.compare(moment(values, row), target);
        }

        private long moment(Vector values, int row) {
            long value = ((LongVector) values).values()[row];
            return kind == TypeKind.DATE ? Calendar.midnight(value) : value;
        }
    }
}
