package io.skein.core.type.value;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.LocalDate;
import java.time.temporal.IsoFields;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class CalendarTest {
    @Test
    void agreesWithJavaTimeOverTheWholeRangeOfDates() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 50_000; i++) {
            long date = i < 3000
                    ? i - 1500
                    : random.nextLong(-Calendar.EPOCH_JULIAN_DAY, i % 2 == 0 ? 200_000 : 2_145_000_000);
            LocalDate expected = LocalDate.ofEpochDay(date + Calendar.EPOCH_DAY);
            long civil = Calendar.civil(date);
            assertEquals(expected, LocalDate.of(Calendar.year(civil), Calendar.month(civil), Calendar.day(civil)));
            assertEquals(date, Calendar.date(expected.getYear(), expected.getMonthValue(), expected.getDayOfMonth()));
            assertEquals(expected.getDayOfWeek().getValue(), Calendar.isoDayOfWeek(date));
            assertEquals(expected.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR), Calendar.isoWeek(date));
            assertEquals(
                    expected.plusMonths(i % 40 - 20).toEpochDay(),
                    Calendar.plusMonths(date, i % 40 - 20) + Calendar.EPOCH_DAY);
        }
    }
}
