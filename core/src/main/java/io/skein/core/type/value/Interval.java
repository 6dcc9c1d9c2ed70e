package io.skein.core.type.value;

import static io.skein.core.type.value.Calendar.MICROS_PER_DAY;
import static io.skein.core.type.value.Calendar.MICROS_PER_SECOND;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Words;

/**
 * A value of type {@code interval}. Intervals are ordered by length, with a month of 30 days and a day of 24 hours, so
 * unequal records may compare as equal: {@link #wholeDays} and then {@link #microsOfDay} are the key.
 */
public record Interval(int months, int days, long micros) {
    public static final int BYTES = 16;
    public static final int DAYS_PER_MONTH = 30;

    public static final Interval POSITIVE_INFINITY = new Interval(Integer.MAX_VALUE, Integer.MAX_VALUE, Long.MAX_VALUE);
    public static final Interval NEGATIVE_INFINITY = new Interval(Integer.MIN_VALUE, Integer.MIN_VALUE, Long.MIN_VALUE);

    /** A finite interval; fails if a field does not fit. */
    public static Interval of(long months, long days, long micros) {
        Interval interval = new Interval((int) months, (int) days, micros);
        if (interval.months != months || interval.days != days || !interval.isFinite()) {
            throw outOfRange();
        }
        return interval;
    }

    /** The infinity of this sign. */
    public static Interval infinity(int sign) {
        return sign < 0 ? NEGATIVE_INFINITY : POSITIVE_INFINITY;
    }

    public static Interval read(byte[] data, int start) {
        return new Interval(Words.getInt(data, start + 12), Words.getInt(data, start + 8), Words.getLong(data, start));
    }

    public static Interval read(BytesVector source, int row) {
        return read(source.data(), source.starts()[row]);
    }

    public static Interval read(Bytes datum) {
        return read(datum.array(), 0);
    }

    /** The length in days, rounded down. */
    public static long wholeDays(byte[] data, int start) {
        return read(data, start).wholeDays();
    }

    /** What {@link #wholeDays} leaves of the length. */
    public static long microsOfDay(byte[] data, int start) {
        return Math.floorMod(Words.getLong(data, start), MICROS_PER_DAY);
    }

    public static int compare(byte[] left, int leftStart, byte[] right, int rightStart) {
        int order = Long.compare(wholeDays(left, leftStart), wholeDays(right, rightStart));
        return order != 0 ? order : Long.compare(microsOfDay(left, leftStart), microsOfDay(right, rightStart));
    }

    public static SqlError outOfRange() {
        return SqlState.DATETIME_FIELD_OVERFLOW.error("interval out of range");
    }

    public void write(byte[] data, int start) {
        Words.putLong(data, start, micros);
        Words.putInt(data, start + 8, days);
        Words.putInt(data, start + 12, months);
    }

    public void write(BytesVector target, int row) {
        int start = target.allocate(row, BYTES);
        write(target.data(), start);
    }

    public Bytes toBytes() {
        byte[] data = new byte[BYTES];
        write(data, 0);
        return Bytes.wrap(data);
    }

    public boolean isFinite() {
        boolean extreme = micros == Long.MAX_VALUE || micros == Long.MIN_VALUE;
        return !extreme || (!equals(POSITIVE_INFINITY) && !equals(NEGATIVE_INFINITY));
    }

    /** The sign of the length. */
    public int signum() {
        long whole = wholeDays();
        return whole != 0 ? Long.signum(whole) : Long.signum(Math.floorMod(micros, MICROS_PER_DAY));
    }

    public Interval negate() {
        if (!isFinite()) {
            return infinity(-signum());
        }
        if (micros == Long.MIN_VALUE) {
            throw outOfRange();
        }
        return of(-(long) months, -(long) days, -micros);
    }

    public Interval plus(Interval other) {
        if (!isFinite() || !other.isFinite()) {
            if (!isFinite() && !other.isFinite() && !equals(other)) {
                throw outOfRange();
            }
            return isFinite() ? other : this;
        }
        return of((long) months + other.months, (long) days + other.days, addMicros(micros, other.micros));
    }

    public Interval minus(Interval other) {
        return plus(other.negate());
    }

    public Interval times(double factor) {
        if (Double.isNaN(factor)) {
            throw outOfRange();
        }
        if (!isFinite() || Double.isInfinite(factor)) {
            return infiniteResult(factor);
        }
        return ofFractions(months * factor, days * factor, (double) micros * factor);
    }

    public Interval dividedBy(double divisor) {
        if (divisor == 0) {
            throw Numerics.divisionByZero();
        }
        if (Double.isNaN(divisor) || (!isFinite() && Double.isInfinite(divisor))) {
            throw outOfRange();
        }
        return isFinite()
                ? ofFractions(months / divisor, days / divisor, (double) micros / divisor)
                : infiniteResult(divisor);
    }

    private long wholeDays() {
        return (long) months * DAYS_PER_MONTH + days + Math.floorDiv(micros, MICROS_PER_DAY);
    }

    private Interval infiniteResult(double factor) {
        int sign = signum() * (int) Math.signum(factor);
        if (sign == 0) {
            throw outOfRange();
        }
        return infinity(sign);
    }

    /** A fraction of a month spills into the days, and one of a day into the time; nothing is carried upwards. */
    private static Interval ofFractions(double months, double days, double micros) {
        if (months == (int) months && days == (int) days && Math.abs(micros) < 0x1p62) {
            return of((int) months, (int) days, (long) Math.rint(micros));
        }
        double secondsPerDay = 86_400;
        double spiltDays = toSixPlaces((months - (long) months) * DAYS_PER_MONTH);
        double spiltSeconds = toSixPlaces((days - (long) days + spiltDays - (long) spiltDays) * secondsPerDay);
        long carriedDays = (long) (spiltSeconds / secondsPerDay);
        double time = Math.rint(micros + (spiltSeconds - carriedDays * secondsPerDay) * MICROS_PER_SECOND);
        if (Math.abs(time) >= 0x1p63 || Math.abs(days) > 0x1p32) {
            throw outOfRange();
        }
        return of((long) months, (long) days + carriedDays + (long) spiltDays, (long) time);
    }

    private static double toSixPlaces(double value) {
        return Math.rint(value * 1e6) / 1e6;
    }

    private static long addMicros(long left, long right) {
        try {
            return Math.addExact(left, right);
        } catch (ArithmeticException e) {
            throw outOfRange();
        }
    }
}
