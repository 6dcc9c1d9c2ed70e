package io.skein.core.function.format;

import static io.skein.core.function.format.TimeKeyword.CENTURY;
import static io.skein.core.function.format.TimeKeyword.DAY;
import static io.skein.core.function.format.TimeKeyword.DAY_OF_WEEK;
import static io.skein.core.function.format.TimeKeyword.DAY_OF_YEAR;
import static io.skein.core.function.format.TimeKeyword.JULIAN_DAY;
import static io.skein.core.function.format.TimeKeyword.MERIDIEM;
import static io.skein.core.function.format.TimeKeyword.MONTH;
import static io.skein.core.function.format.TimeKeyword.WEEK_OF_MONTH;
import static io.skein.core.function.format.TimeKeyword.WEEK_OF_YEAR;
import static io.skein.core.function.format.TimeKeyword.YEAR;

import io.skein.core.error.SqlState;
import io.skein.core.type.value.BadInput;
import io.skein.core.type.value.Calendar;
import io.skein.core.type.zone.Zone;
import java.util.List;
import java.util.Map;

/** Makes a date and a time of the fields that a template finds in text. Those it does not find are at their least. */
final class TimeReader {
    private static final int GREATEST_YEAR = 6_000_000;

    private final String text;
    private final TimeScanner scanner;
    private final Map<TimeKeyword, Integer> fields;
    private final long time;

    TimeReader(List<TimeToken> template, String text, Zone sessionZone) {
        this.text = text;
        this.scanner = new TimeScanner(text, sessionZone);
        this.fields = scanner.scan(template);
        this.time = time();
    }

    long date() {
        return Calendar.checkDate(uncheckedDate());
    }

    long timestamp() {
        return Calendar.round(Calendar.fromLocal(uncheckedDate(), time, scanner.zone()), scanner.precision());
    }

    /** A century counts unless the year has more than two digits. */
    private int year() {
        int era = get(TimeKeyword.ERA) == 1 ? -1 : 1;
        long year = (long) era * get(YEAR);
        long century = (long) era * get(CENTURY);
        if (century != 0 && (year == 0 || scanner.hasShortYear())) {
            long ofCentury = year == 0 ? (century > 0 ? 1 : 100) : get(YEAR) % 100 == 0 ? 100 : get(YEAR) % 100;
            year = century > 0 ? 100 * (century - 1) + ofCentury : 100 * (century + 1) - ofCentury;
        }
        requireInRange(Math.abs(year) <= GREATEST_YEAR);
        return (int) (year < 0 ? year + 1 : year);
    }

    /** A Julian day or an ISO week gives a whole date, of which a month or a day that is also given replaces its part. */
    private long uncheckedDate() {
        long start = get(JULIAN_DAY) != 0 ? get(JULIAN_DAY) - Calendar.EPOCH_JULIAN_DAY : Calendar.date(year(), 1, 1);
        requireInRange(Math.abs(start) < 366L * GREATEST_YEAR);
        int year = Calendar.year(Calendar.civil(start));
        long dayOfYear = get(WEEK_OF_YEAR) != 0 ? 7L * get(WEEK_OF_YEAR) - 6 : get(DAY_OF_YEAR);
        if (scanner.countsIsoWeeks() && get(WEEK_OF_YEAR) != 0) {
            int weekday = get(DAY_OF_WEEK);
            return Calendar.isoYearStart(year) + dayOfYear - 1 + (weekday == 0 ? 0 : weekday > 1 ? weekday - 2 : 6);
        }
        long month = get(MONTH) != 0 ? get(MONTH) : Calendar.month(Calendar.civil(start));
        long day = get(WEEK_OF_MONTH) != 0
                ? 7L * get(WEEK_OF_MONTH) - 6
                : get(DAY) != 0 ? get(DAY) : Calendar.day(Calendar.civil(start));
        if (dayOfYear != 0 && (month <= 1 || day <= 1)) {
            if (year == 0 && get(TimeKeyword.ERA) == 0) {
                throw SqlState.INVALID_DATETIME_FORMAT.error("cannot calculate day of year without year information");
            }
            if (scanner.countsIsoWeeks()) {
                return Calendar.isoYearStart(year) + dayOfYear - 1;
            }
            long counted = Calendar.civil(Calendar.date(year, 1, dayOfYear));
            requireInRange(Calendar.year(counted) == year);
            month = month <= 1 ? Calendar.month(counted) : month;
            day = day <= 1 ? Calendar.day(counted) : day;
        }
        requireInRange(Calendar.isValid(year, month, day));
        return Calendar.date(year, (int) month, day);
    }

    private long time() {
        int ofDay = get(TimeKeyword.SECOND_OF_DAY);
        int hour = getOr(TimeKeyword.HOUR, ofDay / 3600);
        int minute = getOr(TimeKeyword.MINUTE, ofDay / 60 % 60);
        int second = getOr(TimeKeyword.SECOND, ofDay % 60);
        long micros = scanner.micros();
        if (scanner.countsHalfDays()) {
            if (hour < 1 || hour > 12) {
                throw SqlState.INVALID_DATETIME_FORMAT.error("hour \"%d\" is invalid for the 12-hour clock", hour);
            }
            hour = hour % 12 + 12 * get(MERIDIEM);
        }
        requireInRange((hour | minute | second | micros) >= 0 && hour < 24 && minute < 60 && second < 60);
        requireInRange(micros < Calendar.MICROS_PER_SECOND);
        return (hour * 3600L + minute * 60L + second) * Calendar.MICROS_PER_SECOND + micros;
    }

    /** A field that is zero counts as missing. */
    private int getOr(TimeKeyword keyword, int otherwise) {
        return get(keyword) != 0 ? get(keyword) : otherwise;
    }

    private int get(TimeKeyword keyword) {
        return fields.getOrDefault(keyword, 0);
    }

    private void requireInRange(boolean inRange) {
        if (!inRange) {
            throw BadInput.fieldOverflow(text);
        }
    }
}
