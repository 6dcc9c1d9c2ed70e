package io.skein.exec.client.jdbc.result;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.TimeZone;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LegacyClockTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"America/New_York", "Pacific/Apia", "Australia/Lord_Howe", "Europe/Amsterdam", "Asia/Manila"})
    void agreesWithACalendarAroundEveryChangeOfOffset(String name) {
        Calendar calendar = new GregorianCalendar(TimeZone.getTimeZone(name));
        LegacyClock clock = new LegacyClock(calendar);
        for (ZoneOffsetTransition change : ZoneId.of(name).getRules().getTransitions()) {
            for (int minutes = -3000; minutes <= 3000; minutes += 30) {
                LocalDateTime local = change.getDateTimeBefore().plusMinutes(minutes);
                calendar.clear();
                calendar.set(
                        local.getYear(),
                        local.getMonthValue() - 1,
                        local.getDayOfMonth(),
                        local.getHour(),
                        local.getMinute(),
                        local.getSecond());
                long millis = calendar.getTimeInMillis();
                assertEquals(millis, clock.millisAt(local), local::toString);

                calendar.setTimeInMillis(millis + 1);
                LocalDateTime shown = clock.show(millis + 1).toLocalDateTime();
                assertEquals(calendar.get(Calendar.DAY_OF_YEAR), shown.getDayOfYear(), local::toString);
                assertEquals(calendar.get(Calendar.HOUR_OF_DAY), shown.getHour(), local::toString);
                assertEquals(calendar.get(Calendar.MINUTE), shown.getMinute(), local::toString);
            }
        }
    }
}
