package io.skein.core.type.value;

/** The amounts that an interval's text has given so far. Each method throws an {@link ArithmeticException} on overflow. */
final class IntervalAmounts {
    private int years;
    private int months;
    private int days;
    private long micros;

    /** A fraction of a year is rounded to months; that of a month, a week or a day spills into the smaller fields. */
    void add(long whole, double fraction, TimeField unit) {
        if (unit.micros() != 0) {
            addMicros(Math.multiplyExact(whole, unit.micros()), fraction * (double) unit.micros());
        } else if (unit == TimeField.MONTH) {
            months = Math.addExact(months, Math.toIntExact(whole));
            addDays(0, fraction * Interval.DAYS_PER_MONTH);
        } else if (unit.months() != 0) {
            years = Math.addExact(years, Math.toIntExact(Math.multiplyExact(whole, unit.months() / 12)));
            months = Math.addExact(months, (int) Math.rint(fraction * unit.months()));
        } else {
            int length = unit == TimeField.WEEK ? 7 : 1;
            addDays(Math.multiplyExact(whole, length), fraction * length);
        }
    }

    /** As in PostgreSQL, a time with colons replaces what fractions of days have left in the time. */
    void setTime(long value) {
        micros = value;
    }

    void negate() {
        years = Math.negateExact(years);
        months = Math.negateExact(months);
        days = Math.negateExact(days);
        micros = Math.negateExact(micros);
    }

    Interval total() {
        return Interval.of(12L * years + months, days, micros);
    }

    private void addDays(long whole, double fraction) {
        days = Math.addExact(Math.addExact(days, Math.toIntExact(whole)), (int) fraction);
        addMicros(0, (fraction - (long) fraction) * (double) Calendar.MICROS_PER_DAY);
    }

    /** Halves are rounded toward zero. */
    private void addMicros(long whole, double fraction) {
        long rounded = (long) Math.copySign(Math.ceil(Math.abs(fraction) - 0.5), fraction);
        micros = Math.addExact(Math.addExact(micros, whole), rounded);
    }
}
