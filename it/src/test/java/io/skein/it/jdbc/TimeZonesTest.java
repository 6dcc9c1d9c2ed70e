package io.skein.it.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.Date;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.Calendar;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** Values come back as they went in, whatever the JVM's zone, around the hours that clocks skip or repeat. */
@Isolated
class TimeZonesTest extends LikePgjdbc {
    /** Berlin's two changes, a midnight that Sao Paulo skipped, Lord Howe's half hour, and the day before Apia's lost one. */
    private static final List<String> CHANGES = List.of(
            "2024-03-31T01:00:00Z",
            "2024-10-27T01:00:00Z",
            "2018-11-04T03:00:00Z",
            "2024-04-06T15:00:00Z",
            "2011-12-30T10:00:00Z");

    private static final List<String> ZONES =
            List.of("Europe/Berlin", "America/Sao_Paulo", "Australia/Lord_Howe", "Pacific/Apia");

    private final TimeZone original = TimeZone.getDefault();

    @AfterEach
    void restoreZone() {
        TimeZone.setDefault(original);
    }

    @Test
    void aSessionStartsInTheJvmsZoneAndResetGoesBackToIt() throws SQLException {
        for (String zone : List.of("America/New_York", "GMT+02:00", "GMT-03:30", "Etc/GMT+5", "EST")) {
            TimeZone.setDefault(TimeZone.getTimeZone(zone));
            reconnect(Map.of());
            Queries.execute(connection, "SET TimeZone = 'Asia/Tokyo'", "RESET TimeZone");
            ResultSet row = firstRow("SELECT to_timestamp(0)::timestamp");
            assertEquals(new Timestamp(0).toLocalDateTime(), row.getObject(1, LocalDateTime.class), zone);
        }
    }

    @Test
    void datesAndTimesKeepTheirValues() throws SQLException {
        for (String zone : ZONES) {
            TimeZone.setDefault(TimeZone.getTimeZone(zone));
            for (String change : CHANGES) {
                for (int minutes : new int[] {-20, 0, 20, 90}) {
                    Instant moment =
                            Instant.parse(change).plusSeconds(60L * minutes).plusNanos(123_456_000);
                    checkJavaTime(moment);
                    checkLegacyTypes(moment);
                }
            }
        }
    }

    private void checkJavaTime(Instant moment) throws SQLException {
        OffsetDateTime zoned = moment.atZone(ZoneId.systemDefault()).toOffsetDateTime();
        // Read in UTC, some of these are times that the JVM's clock never shows.
        LocalDateTime local = LocalDateTime.ofInstant(moment, ZoneId.of("UTC"));
        try (PreparedStatement query = connection.prepareStatement("SELECT ?::timestamptz, ?::timestamp, ?::date")) {
            query.setObject(1, zoned);
            query.setObject(2, local);
            query.setObject(3, local.toLocalDate());
            ResultSet row = query.executeQuery();
            row.next();
            assertEquals(moment, row.getObject(1, OffsetDateTime.class).toInstant());
            assertEquals(local, row.getObject(2, LocalDateTime.class));
            assertEquals(local.toLocalDate(), row.getObject(3, LocalDate.class));
        }
    }

    private void checkLegacyTypes(Instant moment) throws SQLException {
        Timestamp timestamp = Timestamp.from(moment);
        LocalDateTime shown = timestamp.toLocalDateTime();
        Calendar kathmandu = Calendar.getInstance(TimeZone.getTimeZone("Asia/Kathmandu"));
        try (PreparedStatement query =
                connection.prepareStatement("SELECT ?::timestamptz, ?::timestamp, ?::timestamp, ?::date, ?::time")) {
            query.setTimestamp(1, timestamp);
            query.setTimestamp(2, timestamp);
            query.setTimestamp(3, timestamp, kathmandu);
            query.setDate(4, Date.valueOf(shown.toLocalDate()));
            query.setTime(5, Time.valueOf(shown.toLocalTime()));
            ResultSet row = query.executeQuery();
            row.next();
            assertEquals(moment, row.getTimestamp(1).toInstant());
            assertEquals(shown, row.getObject(2, LocalDateTime.class));
            assertEquals(shown, row.getTimestamp(2).toLocalDateTime());
            assertEquals(moment, row.getTimestamp(3, kathmandu).toInstant());
            assertEquals(shown.toLocalDate(), row.getDate(4).toLocalDate());
            assertEquals(shown.toLocalTime().withNano(0), row.getTime(5).toLocalTime());
        }
    }
}
