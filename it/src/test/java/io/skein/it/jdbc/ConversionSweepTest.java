package io.skein.it.jdbc;

import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.it.postgres.PostgresServer;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.sql.Array;
import java.sql.Connection;
import java.sql.Date;
import java.sql.DriverManager;
import java.sql.JDBCType;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import java.util.UUID;
import java.util.regex.Pattern;
import javax.sql.rowset.serial.SerialClob;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/**
 * Tries each setter and getter with each kind of value on Skein and on pgjdbc, in a JVM that is not in UTC. Where
 * pgjdbc gives a true value, Skein must give the same. {@link ConversionsTest} has the cases in which it does not.
 */
@Isolated
class ConversionSweepTest {
    /** pgjdbc prints an object's identity, or makes up a date for what has none. */
    private static final Pattern MADE_UP =
            Pattern.compile(".*(: .*@|LocalTime .* as DATE:|getDate .* of (time |ARRAY)).*");

    private static final List<String> TIME_TYPES = List.of("date", "time", "timestamp", "timestamptz", "text");

    private final TimeZone original = TimeZone.getDefault();
    private final List<String> differences = new ArrayList<>();
    private Connection skein;
    private Connection postgres;

    private interface Setter {
        void set(PreparedStatement statement) throws SQLException;
    }

    private interface Getter {
        Object get(ResultSet row) throws SQLException;
    }

    private interface Trial {
        String on(Connection connection) throws SQLException;
    }

    @BeforeEach
    void connect() throws SQLException {
        String url = PostgresServer.shared().createDatabase();
        TimeZone.setDefault(TimeZone.getTimeZone("America/New_York"));
        skein = DriverManager.getConnection("jdbc:skein:mem:");
        postgres = DriverManager.getConnection(url);
    }

    @AfterEach
    void disconnect() throws SQLException {
        TimeZone.setDefault(original);
        if (postgres != null) {
            postgres.close();
            skein.close();
        }
        assertEquals("", String.join("\n", differences));
    }

    @Test
    void legacyTimesAreBoundAlikeToEachType() {
        List<String> moments = List.of(
                "2024-01-31 22:30:00.1234567",
                "2024-03-10 03:30:00",
                "2024-11-03 01:30:00",
                "1969-12-31 23:59:59.9999999",
                "1850-06-01 12:00:00",
                "1000-02-03 04:05:06");
        for (String type : TIME_TYPES) {
            for (String moment : moments) {
                Timestamp timestamp = Timestamp.valueOf(moment);
                for (Calendar calendar : calendars()) {
                    String what = moment + " in " + zoneOf(calendar) + " to " + type;
                    compare(
                            "setDate " + what,
                            bound(type, query -> query.setDate(1, new Date(timestamp.getTime()), calendar)));
                    compare(
                            "setTime " + what,
                            bound(type, query -> query.setTime(1, new Time(timestamp.getTime()), calendar)));
                    compare("setTimestamp " + what, bound(type, query -> query.setTimestamp(1, timestamp, calendar)));
                }
            }
        }
    }

    @Test
    void setObjectConvertsAlikeToEachTargetType() throws SQLException {
        for (Object value : values()) {
            compare("setObject " + shown(value), bound("text", query -> query.setObject(1, value)));
            for (JDBCType target : JDBCType.values()) {
                int code = target.getVendorTypeNumber();
                // For these pgjdbc makes large objects or XML.
                if (target != JDBCType.BLOB && target != JDBCType.CLOB && target != JDBCType.SQLXML) {
                    compare(
                            "setObject " + shown(value) + " as " + target,
                            bound("text", query -> query.setObject(1, value, code)));
                }
            }
            compare(
                    "setObject " + shown(value) + " with a scale",
                    bound("text", query -> query.setObject(1, value, JDBCType.NUMERIC.getVendorTypeNumber(), 1)));
        }
    }

    @Test
    void createArrayOfConvertsAlikeToEachElementType() throws SQLException {
        for (String type : List.of(
                "int2",
                "int4",
                "int8",
                "float4",
                "float8",
                "numeric",
                "bool",
                "text",
                "uuid",
                "date",
                "timestamp",
                "timestamptz")) {
            for (Object value : values()) {
                compare(
                        shown(value) + " in " + type + "[]",
                        bound(
                                "text",
                                query -> query.setArray(
                                        1, query.getConnection().createArrayOf(type, new Object[] {value, null}))));
            }
        }
    }

    @Test
    void gettersReadEachTypeAlike() {
        List<String> values = List.of(
                "true",
                "1::int2",
                "300",
                "3000000000",
                "9007199254740993",
                "2.75",
                "-2.75",
                "2.00",
                "1e30",
                "'NaN'::numeric",
                "0.1::real",
                "0.1::float8",
                "1e300::float8",
                "'-Infinity'::float8",
                "'7'::text",
                "' 2.5 '::text",
                "'yes'::text",
                "'x'::char(3)",
                "'\\x01'::bytea",
                "date '2024-03-10'",
                "date '0044-03-15 BC'",
                "date 'infinity'",
                "time '22:30:00.123456'",
                "time '24:00'",
                "timestamp '2024-01-31 22:30:00.123456'",
                "timestamp '2024-11-03 01:30'",
                "timestamp '1500-06-01 12:00'",
                "timestamp '-infinity'",
                "timestamptz '2024-01-31 22:30:00.5-05'",
                "timestamptz '2024-07-01 00:30-04'",
                "timestamptz '1850-01-01 00:00+00'",
                "timestamptz '1500-06-01 12:00+00'",
                "timestamptz 'infinity'",
                "'2024-01-31'::text",
                "'22:30:00'::text",
                "'2024-01-31 22:30:00.25'::text",
                "'2024-01-31 23:30:00-09:30'::text",
                "'22:30:00+02'::text",
                "'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'::uuid",
                "ARRAY[1, NULL]",
                "ARRAY[2.50]",
                "ARRAY[0.1::real]",
                "ARRAY['a', '']",
                "ARRAY[date '2024-01-31']",
                "ARRAY[time '22:30']",
                "ARRAY[timestamp '2024-01-31 22:30']",
                "ARRAY[timestamptz '2024-01-31 22:30+02']",
                "NULL::int",
                "NULL::timestamp");
        for (String value : values) {
            getters()
                    .forEach((name, getter) -> compare(name + " of " + value, connection -> {
                        try (PreparedStatement query = connection.prepareStatement("SELECT " + value);
                                ResultSet row = query.executeQuery()) {
                            row.next();
                            return shown(getter.get(row)) + (row.wasNull() ? " was null" : "");
                        }
                    }));
        }
    }

    private static List<Object> values() throws SQLException {
        return List.of(
                true,
                (byte) 1,
                (short) -7,
                0,
                40_000,
                3_000_000_000L,
                0.1f,
                1.0,
                -2.75,
                1e10,
                1.25e-7,
                Double.NaN,
                new BigDecimal("1.250"),
                new BigDecimal("1E+3"),
                new BigInteger("123456789012345678901234567890"),
                'y',
                "7",
                "2.75",
                "true",
                "a\\001",
                "",
                "2024-01-31",
                "22:30:00",
                "2024-01-31 22:30:00.5",
                "2024-01-31 23:30:00-09",
                new SerialClob("12".toCharArray()),
                DayOfWeek.MONDAY,
                URI.create("a:b"),
                new UUID(1, 2),
                Date.valueOf("2024-01-31"),
                Time.valueOf("22:30:00"),
                Timestamp.valueOf("2024-01-31 22:30:00.123456"),
                LocalDate.of(2024, 1, 31),
                LocalTime.of(22, 30, 1, 999_999_500),
                LocalDateTime.of(2024, 3, 10, 2, 30, 1),
                OffsetDateTime.parse("2024-01-31T22:30:01+02:00"),
                new byte[] {1, 2},
                new int[] {1, 2},
                new String[] {"a,b", null},
                new Double[] {0.1});
    }

    private static Map<String, Getter> getters() {
        Map<String, Getter> getters = new LinkedHashMap<>();
        getters.put("getBoolean", row -> row.getBoolean(1));
        getters.put("getByte", row -> row.getByte(1));
        getters.put("getShort", row -> row.getShort(1));
        getters.put("getInt", row -> row.getInt(1));
        getters.put("getLong", row -> row.getLong(1));
        getters.put("getFloat", row -> row.getFloat(1));
        getters.put("getDouble", row -> row.getDouble(1));
        getters.put("getBigDecimal", row -> row.getBigDecimal(1));
        getters.put("getString", row -> row.getString(1));
        getters.put("getBytes", row -> row.getBytes(1));
        getters.put("getObject", row -> row.getObject(1));
        for (Calendar calendar : calendars()) {
            getters.put("getDate in " + zoneOf(calendar), row -> row.getDate(1, calendar));
            getters.put("getTime in " + zoneOf(calendar), row -> row.getTime(1, calendar));
            getters.put("getTimestamp in " + zoneOf(calendar), row -> row.getTimestamp(1, calendar));
        }
        for (Class<?> type : List.of(
                Boolean.class,
                Short.class,
                Integer.class,
                Long.class,
                Float.class,
                Double.class,
                BigDecimal.class,
                BigInteger.class,
                Date.class,
                Time.class,
                Timestamp.class,
                java.util.Date.class,
                Calendar.class,
                LocalDate.class,
                LocalTime.class,
                LocalDateTime.class,
                OffsetDateTime.class,
                UUID.class)) {
            getters.put("getObject as " + type.getName(), row -> row.getObject(1, type));
        }
        return getters;
    }

    private static List<Calendar> calendars() {
        return Arrays.asList(null, Calendar.getInstance(TimeZone.getTimeZone("Asia/Kolkata")));
    }

    private static String zoneOf(Calendar calendar) {
        return calendar == null ? "the JVM's zone" : calendar.getTimeZone().getID();
    }

    private static Trial bound(String type, Setter setter) {
        return connection -> {
            try (PreparedStatement query = connection.prepareStatement("SELECT ?::" + type + "::text")) {
                setter.set(query);
                return rows(query.executeQuery()).toString();
            }
        };
    }

    private void compare(String what, Trial trial) {
        String expected;
        try {
            expected = trial.on(postgres);
        } catch (SQLException | RuntimeException refusal) {
            return;
        }
        String actual;
        try {
            actual = trial.on(skein);
        } catch (SQLException refusal) {
            // pgjdbc lets a number that is too large wrap around, and makes 0 of NaN.
            actual = refusal.getSQLState().equals("22003") || what.contains("[NaN] as") ? expected : refusal.toString();
        }
        if (!actual.equals(expected) && !MADE_UP.matcher(what + ": " + expected).matches()) {
            differences.add(what + ": expected " + expected + ", but got " + actual);
        }
    }

    private static String shown(Object value) throws SQLException {
        if (value instanceof Array array) {
            return shown(array.getArray());
        } else if (value instanceof Object[] elements) {
            List<String> all = new ArrayList<>();
            for (Object element : elements) {
                all.add(shown(element));
            }
            return value.getClass().getSimpleName() + all;
        } else if (value instanceof Calendar calendar) {
            return calendar.getTimeInMillis() + " " + zoneOf(calendar);
        } else if (value instanceof java.util.Date date) {
            return value.getClass().getSimpleName() + " " + date + " at " + date.getTime();
        }
        return value == null
                ? "null"
                : value.getClass().getSimpleName() + " " + Arrays.deepToString(new Object[] {value});
    }
}
