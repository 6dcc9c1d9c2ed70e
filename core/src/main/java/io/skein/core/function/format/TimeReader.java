package io.skein.core.function.format;

import static io.skein.core.function.format.TimeKeyword.CENTURY;
import static io.skein.core.function.format.TimeKeyword.DAY;
import static io.skein.core.function.format.TimeKeyword.DAY_OF_WEEK;
import static io.skein.core.function.format.TimeKeyword.DAY_OF_YEAR;
import static io.skein.core.function.format.TimeKeyword.HOUR_OF_HALF_DAY;
import static io.skein.core.function.format.TimeKeyword.ISO_DAY_OF_WEEK;
import static io.skein.core.function.format.TimeKeyword.ISO_DAY_OF_YEAR;
import static io.skein.core.function.format.TimeKeyword.ISO_WEEK;
import static io.skein.core.function.format.TimeKeyword.ISO_YEAR;
import static io.skein.core.function.format.TimeKeyword.JULIAN_DAY;
import static io.skein.core.function.format.TimeKeyword.MERIDIEM;
import static io.skein.core.function.format.TimeKeyword.MONTH;
import static io.skein.core.function.format.TimeKeyword.WEEK_OF_MONTH;
import static io.skein.core.function.format.TimeKeyword.WEEK_OF_YEAR;
import static io.skein.core.function.format.TimeKeyword.YEAR;

import io.skein.core.error.SqlState;
import io.skein.core.value.Calendar;
import io.skein.core.value.zone.Zone;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Makes a date and a time of the fields that a template finds in text. Those it does not find are at their least. */
final class TimeReader {
    private static final int GREATEST_YEAR = 6_000_000;

    private final String text;
    private final Map<TimeKeyword, Integer> fields;
    private final long time;

    TimeReader(List<TimeToken> template, String text) {
        this.text = text;
        this.fields = new TimeScanner(text).scan(template);
        this.time = time();
    }

    long date() {
        boolean iso = has(ISO_YEAR, ISO_WEEK, ISO_DAY_OF_WEEK, ISO_DAY_OF_YEAR);
        if (iso && has(YEAR, MONTH, DAY, DAY_OF_YEAR, WEEK_OF_YEAR, WEEK_OF_MONTH)) {
            throw SqlState.INVALID_DATETIME_FORMAT.error("a template must not mix Gregorian and ISO week dates");
        }
        if (has(JULIAN_DAY)) {
            return Calendar.checkDate(get(JULIAN_DAY) - Calendar.EPOCH_JULIAN_DAY);
        }
        int year = year();
        return Calendar.checkDate(has(ISO_WEEK, ISO_DAY_OF_YEAR) ? isoDate(year) : gregorianDate(year));
    }

    long timestamp(Zone sessionZone) {
        Zone zone = has(TimeKeyword.OFFSET) ? Zone.ofOffset(get(TimeKeyword.OFFSET)) : sessionZone;
        return Calendar.fromLocal(Calendar.timestamp(date(), time), zone);
    }

    private int year() {
        long year = get(has(YEAR) ? YEAR : ISO_YEAR);
        if (has(CENTURY)) {
            year = 100 * (get(CENTURY) - 1L) + (has(YEAR, ISO_YEAR) ? Math.floorMod(year - 1, 100) + 1 : 1);
        }
        requireInRange(Math.abs(year) <= GREATEST_YEAR);
        int signed = (int) (get(TimeKeyword.ERA) == 1 ? -year : year);
        return signed < 0 ? signed + 1 : signed;
    }

    private long isoDate(int year) {
        int weekday = has(DAY_OF_WEEK) ? (get(DAY_OF_WEEK) + 5) % 7 + 1 : Math.max(get(ISO_DAY_OF_WEEK), 1);
        long day = has(ISO_WEEK) ? 7 * (get(ISO_WEEK) - 1L) + weekday : get(ISO_DAY_OF_YEAR);
        return Calendar.isoYearStart(year) + day - 1;
    }

    private long gregorianDate(int year) {
        long dayOfYear = has(WEEK_OF_YEAR) ? 7L * get(WEEK_OF_YEAR) - 6 : get(DAY_OF_YEAR);
        if (dayOfYear != 0 && !has(MONTH, DAY)) {
            long date = Calendar.date(year, 1, dayOfYear);
            requireInRange(dayOfYear > 0 && date < Calendar.date(year + 1L, 1, 1));
            return date;
        }
        int month = get(MONTH) == 0 ? 1 : get(MONTH);
        long day = has(WEEK_OF_MONTH) ? 7L * get(WEEK_OF_MONTH) - 6 : get(DAY) == 0 ? 1 : get(DAY);
        requireInRange(Calendar.isValid(year, month, day));
        return Calendar.date(year, month, day);
    }

    private long time() {
        int ofDay = get(TimeKeyword.SECOND_OF_DAY);
        int hour = fields.getOrDefault(TimeKeyword.HOUR, fields.getOrDefault(HOUR_OF_HALF_DAY, ofDay / 3600));
        int minute = fields.getOrDefault(TimeKeyword.MINUTE, ofDay / 60 % 60);
        int second = fields.getOrDefault(TimeKeyword.SECOND, ofDay % 60);
        int micros = get(TimeKeyword.FRACTION);
        if (has(HOUR_OF_HALF_DAY, MERIDIEM)) {
            if (hour < 1 || hour > 12) {
                throw SqlState.INVALID_DATETIME_FORMAT.error("hour \"%d\" is invalid for the 12-hour clock", hour);
            }
            hour = hour % 12 + 12 * get(MERIDIEM);
        }
        requireInRange((hour | minute | second | micros) >= 0 && hour < 24 && minute < 60 && second < 60);
        requireInRange(micros < Calendar.MICROS_PER_SECOND);
        return (hour * 3600L + minute * 60L + second) * Calendar.MICROS_PER_SECOND + micros;
    }

    /** Whether any of these was found. */
    private boolean has(TimeKeyword... keywords) {
        return Arrays.stream(keywords).anyMatch(fields::containsKey);
    }

    private int get(TimeKeyword keyword) {
        return fields.getOrDefault(keyword, 0);
    }

    private void requireInRange(boolean inRange) {
        if (!inRange) {
            throw SqlState.DATETIME_FIELD_OVERFLOW.error("date/time field value out of range: \"%s\"", text);
        }
    }
}
